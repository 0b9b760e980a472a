import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const BUILT = fileURLToPath(new URL("../../dist/web", import.meta.url));
const FOLDER = "/some/sub-path/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** What scripts/web has built, by path. */
export function builtFiles(folder = BUILT) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((file) => join(file.parentPath, file.name));
  return new Map(paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)]));
}

/**
 * Serves the build from a sub-path, with GitHub Pages' caching, until the test ends.
 * @param {{ after(stop: () => void): void }} test
 */
export async function serve(test, folder = BUILT) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", site.url);
    const path = pathname.slice(FOLDER.length) || "index.html";
    const file = pathname.startsWith(FOLDER) && site.files.get(path);
    site.requests.push(path);
    if (!file) return void response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, {
      "Cache-Control": "max-age=600",
      "Content-Type": type,
      "Content-Encoding": site.encoding,
    });
    site.send(path, file, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  const site = {
    url: `http://127.0.0.1:${port}${FOLDER}`,
    files: builtFiles(folder),
    /** @type {string[]} */
    requests: [],
    encoding: "identity",
    /** @type {(path: string, file: Buffer, response: import("node:http").ServerResponse) => void} */
    send: (_path, file, response) => void response.end(file),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  test.after(site.stop);
  return site;
}
