// Names a program's functions so that sorting them by name puts like code together, since gzip
// only sees what is close by.
//
// Usage: node rank.js PROGRAM

import { readFileSync, writeFileSync } from "node:fs";

const [CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [0, 10, 1];
/** Functions are alike if they share runs of so many bytes. */
const RUN = 6;
/** A run that more functions have says nothing of them. */
const MOST_OWNERS = 200;
/** The bytes of code just placed that the next function should be like. */
const WINDOW = 12_000;

/** Reads WebAssembly's numbers, and the byte strings that follow their lengths. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.rest[0];
    this.rest = this.rest.subarray(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** @returns {Buffer} */
  bytes() {
    const length = this.number();
    const bytes = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return bytes;
  }

  /** @returns {[number, Buffer][]} */
  sections() {
    /** @type {[number, Buffer][]} */
    const sections = [];
    while (this.rest.length > 0) sections.push([this.number(), this.bytes()]);
    return sections;
  }
}

/** @type {(value: number) => Buffer} */
const number = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of((value % 128) + 128), number(value >> 7)]);
/** @type {(bytes: Buffer) => Buffer} */
const sized = (bytes) => Buffer.concat([number(bytes.length), bytes]);
/** @type {(section: [number, Buffer]) => Buffer} */
const written = ([id, bytes]) => Buffer.concat([number(id), sized(bytes)]);

/**
 * The hashes of a quarter of a function's runs. Every function leaves out the same ones.
 * @param {Buffer} body
 * @returns {number[]}
 */
function runsOf(body) {
  const runs = new Set();
  for (let at = 0; at + RUN <= body.length; at++) {
    let hash = 0;
    for (let byte = at; byte < at + RUN; byte++) hash = Math.imul(hash, 0x01000193) ^ body[byte];
    hash = Math.imul(hash, 0x9e3779b1) >>> 0;
    if (hash < 2 ** 30) runs.add(hash);
  }
  return [...runs];
}

/**
 * The functions' indices in an order where each has the most in common with those just before it.
 * @param {Buffer[]} bodies
 * @returns {number[]}
 */
function order(bodies) {
  const runs = bodies.map(runsOf);
  /** @type {Map<number, {owners: number[], inWindow: number}>} */
  const known = new Map();
  const shared = runs.map((own, index) =>
    own.map((hash) => {
      const run = known.get(hash) ?? { owners: [], inWindow: 0 };
      run.owners.push(index);
      known.set(hash, run);
      return run;
    }),
  );
  const waiting = new Set([...bodies.keys()].sort((a, b) => bodies[a].compare(bodies[b])));
  /** @type {Map<number, number>} How many of a waiting function's runs are in the window. */
  const overlaps = new Map();
  /** @type {(index: number, change: 1 | -1) => void} */
  const slide = (index, change) => {
    for (const run of shared[index].filter(({ owners }) => owners.length <= MOST_OWNERS)) {
      run.inWindow += change;
      const hasComeOrGone = run.inWindow === Math.max(change, 0);
      for (const owner of hasComeOrGone ? run.owners.filter((owner) => waiting.has(owner)) : []) {
        const overlap = (overlaps.get(owner) ?? 0) + change;
        if (overlap > 0) overlaps.set(owner, overlap);
        else overlaps.delete(owner);
      }
    }
  };
  const placed = [];
  for (let [start, size] = [0, 0]; waiting.size > 0; ) {
    let [[next], best] = [waiting, 0];
    for (const [index, overlap] of overlaps) {
      const likeness = overlap / Math.sqrt(runs[index].length + 4);
      if (likeness > best) [next, best] = [index, likeness];
    }
    waiting.delete(next);
    overlaps.delete(next);
    placed.push(next);
    slide(next, 1);
    for (size += bodies[next].length; size > WINDOW && start < placed.length - 1; start++) {
      slide(placed[start], -1);
      size -= bodies[placed[start]].length;
    }
  }
  return placed;
}

const program = readFileSync(process.argv[2]);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(program));
const imported = imports.filter(({ kind }) => kind === "function").length;
const sections = new Reader(program.subarray(8)).sections().filter(([id]) => id !== CUSTOM_SECTION);
const code = new Reader(sections.filter(([id]) => id === CODE_SECTION)[0][1]);
const bodies = Array.from({ length: code.number() }, () => code.bytes());

const ranked = [...order(bodies).entries()].sort(([, a], [, b]) => a - b);
const names = ranked.flatMap(([rank, index]) => [
  number(imported + index),
  sized(Buffer.from(`f${String(rank).padStart(8, "0")}`)),
]);
const naming = written([FUNCTION_NAMES, Buffer.concat([number(ranked.length), ...names])]);
sections.push([CUSTOM_SECTION, Buffer.concat([sized(Buffer.from("name")), naming])]);
writeFileSync(process.argv[2], Buffer.concat([program.subarray(0, 8), ...sections.map(written)]));
