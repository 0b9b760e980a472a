// It is sent the compiled app, then its weights, and then jobs. One that index.html starts early
// compiles the app itself, and sends it to the page.

import { initSync, supply, warmUp, work } from "./cangua_web.js";
import { APP } from "./variant.js";

/** @param {WebAssembly.Module} module */
function start(module) {
  initSync({ module });
  warmUp();
}

async function compileOfflineCopy() {
  const copy = await caches.match(new URL(APP, import.meta.url), { ignoreVary: true });
  const module = await WebAssembly.compileStreaming(copy ?? Response.error());
  postMessage(module);
  return module;
}

if (self.name === "early") compileOfflineCopy().then(start, () => postMessage(null));

addEventListener(
  "message",
  (/** @type {MessageEvent<WebAssembly.Module | Uint8Array | string>} */ { data }) => {
    if (typeof data === "string") postMessage(work(data));
    else if (data instanceof Uint8Array) supply(data);
    else start(data);
  },
);
