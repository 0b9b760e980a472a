// Makes every panic a bare trap, as nightly Rust's `immediate-abort` would. wasm-opt can then drop
// the code that builds their messages. Only functions that never return may be named here.
//
// Usage: node trap.js PROGRAM

import assert from "node:assert/strict";
import { Program } from "./program.js";

const PANICS = [
  /^core::panicking::/,
  /^std::panicking::(begin_panic|panic_handler|panic_with_hook)\b/,
  /^(core|alloc|std)::.*::(do_panic|\w+_fail|(assert|expect|unwrap)_failed)(::|$)/,
  /^core::cell::panic_already_/,
  /^alloc::.*::(capacity_overflow|handle_(alloc_)?error)(::|$)/,
];
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.of(0, 0, 11);

const program = new Program(process.argv[2]);
const panics = program.names.flatMap((name, index) => (PANICS.some((it) => it.test(name)) ? [index] : []));
assert.ok(panics.length > 0, "no function is named like a panic");
for (const index of panics) program.bodies[index] = TRAP;

// Nothing now reads where a panic would be: the address and length of a path, a line and a column.
const { segments } = program;
const memory = Buffer.alloc(Math.max(...segments.map(({ address, bytes }) => address + bytes.length)));
for (const { address, bytes } of segments) bytes.copy(memory, address);
/** @type {[number, number][]} */
const unread = [];
for (let at = 0; at + 16 <= memory.length; at += 4) {
  const [path, length, line, column] = [0, 4, 8, 12].map((field) => memory.readUInt32LE(at + field));
  const isLikely = length < 300 && line > 0 && line < 500_000 && column > 0 && column < 10_000;
  if (isLikely && /^[ -~]+\.rs\0$/.test(memory.toString("latin1", path, path + length + 1))) {
    unread.push([at, at + 16], [path, path + length]);
  }
}
for (const [from, to] of unread) memory.fill(0, from, to);
for (const { address, bytes } of segments) memory.copy(bytes, 0, address);
program.save();
