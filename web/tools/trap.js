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
program.save();
