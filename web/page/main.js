// Loads the app and ties it to the page.

import { startSoundOnGestures } from "./audio.js";
import { catchBack } from "./back.js";
import { isForgetful, isInApp } from "./browser.js";
import init, { Game, openLibrary } from "./cangua_web.js";
import { context, reconcilePixels, reloadOnLostContext, takeInterrupted } from "./canvas.js";
import * as cover from "./cover.js";
import { cancel, compile, download } from "./download.js";
import { keptTap, offerToContinue } from "./home.js";
import { Host } from "./host.js";
import { invitation, suggestName, welcome } from "./invitation.js";
import { Jobs } from "./jobs.js";
import { recall, remember } from "./memory.js";
import { Mirror } from "./mirror.js";
import { updateReady } from "./offline.js";
import { linkShadersLate } from "./shaders.js";
import { WebSocketLink } from "./socket.js";
import { Store } from "./store.js";

/** In milliseconds. Each later wait is twice as long. */
const FIRST_RETRY = 2000;
const LONGEST_RETRY = 60_000;
/** How long a game's results are left in view before a warning covers them. */
const CELEBRATION = 4000;

/** @type {Game | undefined} */
let game;
let stopped = false;
const socket = new WebSocketLink();

start().catch(crash);

async function start() {
  const isTooOld = !window.WebAssembly?.compileStreaming || !window.HTMLDialogElement;
  if (isTooOld || !context) {
    cancel();
    return cover.stop(isTooOld ? "tooOld" : "noWebGl");
  }
  reloadOnLostContext(halt);
  const loading = load().catch((/** @type {Error} */ error) => {
    console.error(error);
    return error;
  });
  linkShadersLate(context, crash);
  // Someone who is invited is told about their history after the game, through any reload.
  if (invitation()) remember("invited", "yes", "sessionStorage");
  const rider = welcome();
  const store = await Store.open(giveWay).catch(doWithoutStorage);
  if (store) offerToContinue(store).catch(console.warn);
  if (store && !recall("invited", "sessionStorage")) await warnOnce("playHere");

  const app = await loading;
  if (stopped) return;
  if (app instanceof Error)
    return cover.stop(app instanceof WebAssembly.CompileError ? "tooOld" : "noDownload");
  await init({ module_or_path: app.module });
  const library = store && (await openLibrary(store).catch(doWithoutStorage));
  const warnSoon = () =>
    setTimeout(() => store && !stopped && warnOnce("close").then(cover.lift), CELEBRATION);
  if (!stopped) play(new Game(new Host(app.jobs, warnSoon), socket, library), rider);
}

async function load() {
  /** @typedef {{ worker: Worker, module: WebAssembly.Module }} Early What index.html has begun. */
  const early = await /** @type {{ early?: Promise<Early | undefined> }} */ (window).early;
  const jobs = new Jobs(early?.worker);
  if (early) return { jobs, module: early.module };
  const module = await compile(cover.advance);
  jobs.equip(module);
  return { jobs, module };
}

/**
 * @param {Game} started
 * @param {Promise<string | undefined>} rider The name with which the page's invitation is accepted.
 */
function play(started, rider) {
  game = started;
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  addEventListener("keydown", leaveShortcutsAlone, { capture: true });
  startSoundOnGestures();
  reconcilePixels();
  const interrupted = takeInterrupted();
  if (interrupted) started.goOnWith(interrupted);
  const followInvitation = (/** @type {string | undefined} */ name) => {
    const text = invitation();
    if (text && !stopped) started.join(text, name);
  };
  addEventListener("hashchange", () => followInvitation(undefined));

  const mirror = new Mirror(started);
  let isCovered = true;
  run(started, () => {
    if (stopped) return;
    // Moving the focus tells the app, which must not hear of it within a frame.
    if (isCovered) {
      queueMicrotask(() => suggestName(started.riderName()));
      rider.then((name) => {
        const tap = keptTap();
        if (tap !== undefined) started.pickOnHome(tap);
        followInvitation(name);
        updateReady.then(() => stopped || started.offerUpdate());
        cover.lift();
      });
      queueMicrotask(() => fetchArt(started, FIRST_RETRY));
    }
    isCovered = false;
    mirror.refreshSoon();
  });
  const followVisibility = () => stopped || started.setActive(!document.hidden);
  document.addEventListener("visibilitychange", followVisibility);
  if (document.hidden) followVisibility();
  catchBack(() => !stopped && started.back());
}

/**
 * The game can be played without these pictures, so nobody is told of a failure.
 * @param {Game} started
 * @param {number} retry
 */
async function fetchArt(started, retry) {
  try {
    const art = await (await download("art.json")).text();
    if (!stopped) started.supplyArt(art);
  } catch {
    if (!stopped) setTimeout(fetchArt, retry, started, Math.min(2 * retry, LONGEST_RETRY));
  }
}

/**
 * The canvas would otherwise take every key from the browser. Tab moves through the mirror.
 * @param {KeyboardEvent} key
 */
function leaveShortcutsAlone(key) {
  if (key.ctrlKey || key.metaKey || key.altKey || /^(F\d+|Tab)$/.test(key.key)) key.stopPropagation();
}

/** @param {unknown} cause */
async function doWithoutStorage(cause) {
  console.warn(cause);
  if (!stopped) await cover.tell("noStorage", "playAnyway");
  return undefined;
}

/** @param {"playHere" | "close"} action */
async function warnOnce(action) {
  if (!(isInApp || isForgetful) || recall("warned")) return;
  await cover.tell(isInApp ? "inApp" : "forgetful", action);
  remember("warned", "yes");
}

/** Stops the app for good, and returns the id of the game in hand. */
function halt() {
  if (stopped) return undefined;
  stopped = true;
  game?.setActive(false);
  socket.cut();
  return game?.inHand();
}

function giveWay() {
  if (stopped) return;
  halt();
  cover.stop("otherTab", "playHere");
}

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  stopped = true;
  cover.stop("crashed");
}

/**
 * @param {Game} game
 * @param {() => void} drawn
 */
function run(game, drawn) {
  try {
    game.run(drawn);
  } catch (error) {
    // This is how winit hands its event loop over to the browser.
    if (!String(error).includes("Using exceptions for control flow")) throw error;
  }
}
