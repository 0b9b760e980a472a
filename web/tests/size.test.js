import assert from "node:assert/strict";
import test from "node:test";
import { brotliDecompressSync, gzipSync } from "node:zlib";
import { newPhone, until } from "./phone.js";
import { builtFiles, serve } from "./site.js";

/**
 * Plain gzip, since GitHub Pages offers nothing tighter.
 * @param {Iterable<Buffer | undefined>} files
 */
const gzipped = (files) => [...files].reduce((sum, file) => sum + gzipSync(file ?? "").length, 0);

test("at most 2.6 MB come before the first screen, and 4.5 MB in all", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const page = await phone.newPage();
  // What the browser asks for up to the first frame is all that it is ever given.
  await page.addInitScript(() => {
    const cover = () => document.getElementById("cover");
    const real = fetch;
    window.fetch = (...request) => (cover()?.hidden ? new Promise(() => {}) : real(...request));
  });
  await page.goto(site.url);
  await until("the first screen", () => page.getByRole("button", { name: "Play here" }).isVisible());
  assert.ok(site.requests.some((path) => path.endsWith(".wasm")));
  const first = gzipped(site.requests.map((path) => site.files.get(path)));
  // No browser downloads both variants.
  const all = gzipped(
    [...site.files].filter(([path]) => !/\.br$|-scalar/.test(path)).map(([, file]) => file),
  );
  t.diagnostic(`${first} bytes before the first screen (${site.requests.join(" ")}), ${all} in all`);
  assert.ok(first <= 2_600_000 && all <= 4_500_000, `${first} and ${all} bytes`);
});

test("every file but the pictures has a brotli copy", () => {
  const files = builtFiles();
  for (const [path, file] of files) {
    if (/\.(br|png)$/.test(path)) continue;
    assert.ok(brotliDecompressSync(files.get(`${path}.br`) ?? assert.fail(path)).equals(file), path);
  }
});
