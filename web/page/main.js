// Loads the app and ties it to the page.

import { startSoundOnGestures } from "./audio.js";
import { catchBack } from "./back.js";
import init, { Game } from "./cangua_web.js";
import * as cover from "./cover.js";
import { element } from "./element.js";
import { Host } from "./host.js";
import { keepForOffline, setAside } from "./offline.js";
import { Store } from "./store.js";

/** @type {Game | undefined} */
let game;
let stopped = false;

start().catch(crash);

async function start() {
  if (!window.WebAssembly) return cover.stop("tooOld");
  if (!hasWebGl()) return cover.stop("noWebGl");
  const store = await openStore();

  let module;
  try {
    module = await download();
  } catch (error) {
    console.error(error);
    return cover.stop(error instanceof WebAssembly.CompileError ? "tooOld" : "noDownload");
  }
  await init({ module_or_path: module });
  if (stopped) return;

  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  startSoundOnGestures();
  addEventListener("keydown", leaveShortcutsAlone, { capture: true });
  const started = new Game(new Host(module), store);
  game = started;
  run(started);
  const followVisibility = () => stopped || started.setActive(!document.hidden);
  document.addEventListener("visibilitychange", followVisibility);
  if (document.hidden) followVisibility();
  catchBack(() => !stopped && started.back());

  element("canvas", HTMLElement).focus();
  requestAnimationFrame(cover.lift);
  keepForOffline();
}

/**
 * The canvas would otherwise take every key from the browser.
 * @param {KeyboardEvent} key
 */
function leaveShortcutsAlone(key) {
  if (key.ctrlKey || key.metaKey || key.altKey || /^F\d+$/.test(key.key)) key.stopPropagation();
}

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function openStore() {
  try {
    return new Store(giveWay);
  } catch {
    await cover.tell("noStorage", "playAnyway");
    return undefined;
  }
}

function giveWay() {
  if (stopped) return;
  stopped = true;
  game?.setActive(false);
  cover.stop("otherTab", "playHere");
}

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  stopped = true;
  cover.stop("crashed");
}

/** Compiles the app as it arrives. */
async function download() {
  const response = await fetch(new URL("cangua_web_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  setAside(response);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      cover.advance(chunk.length);
      next.enqueue(chunk);
    },
  });
  // Not every server knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @param {Game} game */
function run(game) {
  try {
    game.run();
  } catch (error) {
    // This is how winit hands its event loop over to the browser.
    if (!String(error).includes("Using exceptions for control flow")) throw error;
  }
}
