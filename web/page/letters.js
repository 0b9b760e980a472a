// A page cannot read the system's fonts, but it can draw with them. This draws each letter of
// some names, traces it, and packs the outlines as a font for the app. It is loaded only for a
// name that the game's own fonts cannot spell.

import { contours } from "d3-contour";
import * as opentype from "opentype.js";
import { downloadBytes } from "./download.js";

/** The size at which letters are drawn, and the font's units for each pixel of it. */
const PIXELS = 100;
const UNITS = 10;
const EMOJI = /(?![#*0-9])\p{Emoji}|\u20e3/u;
/** Letters of these scripts change shape with their neighbours, so whole words are traced too. */
const JOINED = /[\p{Script=Arabic}\p{Script=Syriac}\p{Script=Nko}\p{Script=Mongolian}\p{M}]{2,}/gu;

/** @type {Map<string, { path: opentype.Path, advanceWidth: number }>} */
const traced = new Map();
let hasEmoji = false;

/**
 * The font files that these names need and that have not been given before.
 * @param {string} names
 */
export async function fontsFor(names) {
  const clusters = [...new Intl.Segmenter().segment(names)].map(({ segment }) => segment);
  const letters = clusters.filter((cluster) => /\P{ASCII}/u.test(cluster) && !EMOJI.test(cluster));
  const fresh = new Set([...letters, ...(names.match(JOINED) ?? [])].filter((piece) => !traced.has(piece)));
  const files = [];
  if (!hasEmoji && EMOJI.test(names)) {
    files.push(await downloadBytes("emoji.ttf"));
    hasEmoji = true;
  }
  for (const piece of fresh) {
    for (const part of [piece, ...piece, ...shaped(piece)])
      if (!traced.has(part)) traced.set(part, trace(part));
  }
  return fresh.size > 0 ? [...files, pack()] : files;
}

/**
 * The characters as the app's shaper hands them to a font: it splits the Thai and Lao vowel AM
 * in two, and puts its ring before any tone mark.
 * @param {string} piece
 */
function shaped(piece) {
  const thai = piece.replace(/([\u0e48-\u0e4b]*)\u0e33/g, "\u0e4d$1\u0e32");
  return [...thai.replace(/([\u0ec8-\u0ecb]*)\u0eb3/g, "\u0ecd$1\u0eb2")];
}

/** @param {string} piece */
function trace(piece) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const font = `600 ${PIXELS}px system-ui, sans-serif`;
  pen.font = font;
  const advance = pen.measureText(piece).width;
  const [left, baseline] = [PIXELS / 2, PIXELS * 1.5];
  const [width, height] = [Math.ceil(advance) + PIXELS, PIXELS * 2.2].map(Math.round);
  Object.assign(canvas, { width, height });
  pen.font = font;
  pen.fillText(piece, left, baseline);
  const { data } = pen.getImageData(0, 0, width, height);
  const ink = Array.from({ length: width * height }, (_, pixel) => data[pixel * 4 + 3]);

  const path = new opentype.Path();
  for (const ring of contours().size([width, height]).contour(ink, 128).coordinates.flat()) {
    for (const [index, [x, y]] of ring.entries()) {
      path[index === 0 ? "moveTo" : "lineTo"](
        Math.round((x - left) * UNITS),
        Math.round((baseline - y) * UNITS),
      );
    }
    path.close();
  }
  return { path, advanceWidth: Math.round(advance * UNITS) };
}

/** One font of all that has been traced. A piece of several characters is a ligature. */
function pack() {
  const pieces = [...traced.keys()].sort((a, b) => shaped(b).length - shaped(a).length);
  const glyphs = pieces.map((piece, index) => {
    const unicode = [...piece].length === 1 ? piece.codePointAt(0) : undefined;
    return new opentype.Glyph({ name: `g${index}`, unicode, ...traced.get(piece) });
  });
  const font = new opentype.Font({
    // The app tells fonts apart by name, and prefers the latest.
    familyName: `Traced ${pieces.length}`,
    styleName: "Regular",
    unitsPerEm: PIXELS * UNITS,
    ascender: 950,
    descender: -250,
    glyphs: [new opentype.Glyph({ name: ".notdef", advanceWidth: 0, path: new opentype.Path() }), ...glyphs],
  });
  const numberOf = new Map(pieces.map((piece, index) => [piece, index + 1]));
  for (const piece of pieces.filter((piece) => shaped(piece).length > 1)) {
    const ligature = { sub: shaped(piece).map((part) => numberOf.get(part)), by: numberOf.get(piece) };
    // @ts-expect-error The library's published types lack this part of it.
    font.substitution.add("liga", ligature);
  }
  return new Uint8Array(font.toArrayBuffer());
}
