// The first message is the compiled app, and each later one is a job.

import { initSync, work } from "./cangua_web.js";

addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  if (typeof data === "string") postMessage(work(data));
  else initSync({ module: data });
});
