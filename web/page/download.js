// The files of this build.

import { setAside } from "./offline.js";
import { APP } from "./variant.js";

/** A download that is silent for this long has failed. */
const PATIENCE = 30_000;

/** What index.html has begun, on a first visit. */
const begun = /** @type {{ begun?: { stall: AbortController, app: Promise<Response> } }} */ (window).begun;
const stall = begun?.stall ?? new AbortController();

/** @param {Response} response */
function accept(response) {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  setAside(response);
  return response;
}

/**
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
export async function download(name, signal) {
  return accept(await fetch(new URL(name, import.meta.url), { signal }));
}

/** Stops the download of an app that cannot be run. */
export function cancel() {
  stall.abort();
}

/** @param {string} name */
export async function downloadBytes(name) {
  return new Uint8Array(await (await download(name)).arrayBuffer());
}

/**
 * Compiles the app as it arrives.
 * @param {(bytes: number) => void} advance
 */
export async function compile(advance) {
  let timer = setTimeout(() => stall.abort(), PATIENCE);
  /** @param {ReadableStreamDefaultReader<Uint8Array>} reader */
  const follow = async (reader) => {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      advance(chunk.value.length);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), PATIENCE);
    }
  };
  try {
    const response = await (begun?.app.then(accept) ?? download(APP, stall.signal));
    const copy = response.clone().body;
    const followed = copy && follow(copy.getReader());
    // Not every server knows this type. Where one does, the browser may keep the compiled code.
    const headers = { "Content-Type": "application/wasm" };
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    const compiled = WebAssembly.compileStreaming(
      isTyped ? response : new Response(response.body, { headers }),
    );
    return (await Promise.all([compiled, followed]))[0];
  } finally {
    clearTimeout(timer);
  }
}
