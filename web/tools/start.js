// Starts the built app once, with no browser, so that a tool that has spoilt it fails the build.
//
// Usage: node start.js APP WEIGHTS

import { readFileSync } from "node:fs";
import { initSync, supply, warmUp } from "../build/cangua_web.js";

// The app takes this for a worker, where Slint asks for the languages.
const worker = { self: globalThis, WorkerGlobalScope: Object, navigator: { languages: ["vi"] } };
for (const [name, value] of Object.entries(worker)) Object.defineProperty(globalThis, name, { value });

const [app, weights] = process.argv.slice(2).map((path) => readFileSync(path));
initSync({ module: app });
supply(weights);
if (!warmUp()) throw new Error("the home screen could not be laid out");
