// How long a step takes to reach the disk, in a game that is played beside a long history.
//
// Usage: node saving.js

import { open, tap } from "../tests/phone.js";
import { Profile } from "../tests/profile.js";
import { serve } from "../tests/site.js";
import { GAMES, importGames } from "./history.js";

const SAVES = 300;

/** Fills `window.saves` with the milliseconds from the start of each save of a game to its end. */
function watch() {
  /** @type {number[]} */
  const saves = [];
  Object.assign(window, { saves });
  const began = new WeakMap();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...what) {
    const [start, own] = [performance.now(), transaction.apply(this, what)];
    began.set(own, start);
    return own;
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (text, name) {
    const done = () => saves.push(performance.now() - began.get(this.transaction));
    if (String(name).startsWith("playing/")) this.transaction.addEventListener("complete", done);
    return put.call(this, text, name);
  };
}

/** @type {(() => unknown)[]} */
const cleanUps = [];
const bench = { after: (/** @type {() => unknown} */ cleanUp) => void cleanUps.push(cleanUp) };
const [site, profile] = [await serve(bench), new Profile(bench, { deviceScaleFactor: 1 })];
const first = await profile.start();
const seconds = await importGames(first, site.url);
await first.close();

/** Frames are laid out as usual, but not painted. */
function skipPainting() {
  Object.assign(WebGL2RenderingContext.prototype, { clear() {}, drawArrays() {} });
}

/** @param {boolean} paints */
async function measure(paints) {
  const phone = await profile.start();
  await phone.addInitScript(watch);
  if (!paints) await phone.addInitScript(skipPainting);
  const page = await open(phone, site.url);
  await tap(page, "Settings", "Gallop", "Back", "Play here", "Red seat", "Easy computer", "Start");
  await page.waitForFunction(`saves.length >= ${SAVES}`, null, { polling: 1000, timeout: 900_000 });
  /** @type {number[]} */
  const saves = await page.evaluate("saves.toSorted((a, b) => a - b)");
  await phone.close();
  const at = (/** @type {number} */ share) => saves[Math.ceil(saves.length * share) - 1].toFixed(1);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`;
}

console.log(`Importing ${GAMES} games: ${seconds.toFixed(0)} s`);
console.log(`Saving a step: ${await measure(false)}`);
// With no GPU, painting holds the page up, and word of a finished save waits behind it.
console.log(`The same while frames are painted: ${await measure(true)}`);
for (const cleanUp of cleanUps) await cleanUp();
