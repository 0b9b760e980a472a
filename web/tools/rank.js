// Names a program's functions so that sorting them by name puts like code together, since gzip
// only sees what is close by.
//
// Usage: node rank.js PROGRAM

import { Program } from "./program.js";

/** Functions are alike if they share runs of so many bytes. */
const RUN = 6;
/** A run that more functions have says nothing of them. */
const MOST_OWNERS = 200;
/** The bytes of code just placed that the next function should be like. */
const WINDOW = 12_000;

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

const program = new Program(process.argv[2]);
for (const [rank, index] of order(program.bodies).entries()) {
  program.names[index] = `f${String(rank).padStart(8, "0")}`;
}
program.save();
