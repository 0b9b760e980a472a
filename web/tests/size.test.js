import assert from "node:assert/strict";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { builtFiles } from "./site.js";

test("the whole site is at most 4 MB to download", (t) => {
  const files = builtFiles();
  assert.ok([...files.keys()].some((path) => path.endsWith(".wasm")));
  // Plain gzip, since GitHub Pages offers nothing tighter.
  const bytes = [...files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 4_000_000, `it is ${bytes} bytes`);
});
