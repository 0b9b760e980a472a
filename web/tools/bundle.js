// Bundles the page's scripts into the folder named, and prints its style sheet.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @param {string} path */
const inWeb = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @type {import("esbuild").BuildOptions} */
const options = { minify: true, charset: "utf8", target: ["es2020", "safari14.1"], logLevel: "warning" };

/** @type {(scripts: string[], variant: string) => Promise<unknown>} */
const bundle = (scripts, variant) =>
  build({
    ...options,
    entryPoints: scripts.map((name) => inWeb(`page/${name}.js`)),
    entryNames: `[name]${variant}`,
    outdir: process.argv[2],
    bundle: true,
    format: "esm",
    // The font library looks for these only when it runs outside a browser.
    external: ["./letters.js", "fs"],
    plugins: [
      {
        name: "what wasm-bindgen wrote",
        setup: (build) =>
          build.onResolve({ filter: /cangua_web\.js$/ }, () => ({
            path: inWeb(`build/cangua_web${variant}.js`),
          })),
      },
    ],
  });

await bundle(["main", "worker", "letters"], "");
await bundle(["main", "worker"], "-scalar");
const style = await build({
  ...options,
  entryPoints: [inWeb("page/style.css")],
  bundle: true,
  loader: { ".svg": "dataurl" },
  write: false,
});
process.stdout.write(style.outputFiles[0].text);
