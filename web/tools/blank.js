// Overwrites a file's copy inside a program with zeros, which take no time to download.
//
// Usage: node blank.js PROGRAM FILE

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";

const [program, file] = process.argv.slice(2, 4).map((path) => readFileSync(path));
const start = program.indexOf(file);
assert.ok(start >= 0, `${process.argv[3]} is not in the program`);
writeFileSync(process.argv[2], program.fill(0, start, start + file.length));
