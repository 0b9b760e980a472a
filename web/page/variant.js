// index.html starts one of two variants of this build: the usual one, or for a browser with no
// vector instructions the one whose files have "-scalar" in their names.

export const VARIANT = import.meta.url.endsWith("-scalar.js") ? "-scalar" : "";
export const APP = `cangua_web${VARIANT}_bg.wasm`;
