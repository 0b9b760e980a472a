// Starts the built app once, with no browser, so that a tool that has spoilt it fails the build.
//
// Usage: node start.js SCRIPT APP WEIGHTS

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// The app takes this for a worker, where Slint asks for the languages.
const worker = { self: globalThis, WorkerGlobalScope: Object, navigator: { languages: ["vi"] } };
for (const [name, value] of Object.entries(worker)) Object.defineProperty(globalThis, name, { value });

/** @type {typeof import("../build/cangua_web.js")} */
const { initSync, supply, warmUp } = await import(pathToFileURL(process.argv[2]).href);
const [app, weights] = process.argv.slice(3).map((path) => readFileSync(path));
initSync({ module: app });
supply(weights);
if (!warmUp()) throw new Error("the home screen could not be laid out");
