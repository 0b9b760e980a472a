// How long the first screen takes to show on a slow phone: at a first visit, and at a return with
// no games and with a long history, taking turns.
//
// Usage: node opening.js

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Profile } from "../tests/profile.js";
import { serve } from "../tests/site.js";
import { GAMES, importGames } from "./history.js";

const LINK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const SLOWDOWN = 4;
const PHONES = 5;
const RETURNS = 11;
/** Milliseconds on the home screen. */
const STAY = 2000;

/** Sets `window.shown` to the time of the first frame after the game has drawn, uncovered. */
function watch() {
  let hasDrawn = false;
  const draw = WebGL2RenderingContext.prototype.drawArrays;
  WebGL2RenderingContext.prototype.drawArrays = function (...what) {
    hasDrawn = true;
    draw.apply(this, what);
  };
  const shown = new Promise((resolve) => {
    const look = () =>
      hasDrawn && document.getElementById("cover")?.hidden
        ? resolve(performance.now())
        : requestAnimationFrame(look);
    look();
  });
  Object.assign(window, { shown });
}

/**
 * Starts the browser afresh on a profile, as a phone does that has been used for other things.
 * @param {Profile} profile
 */
async function visit(profile) {
  const phone = await profile.start();
  const [page] = phone.pages();
  const browser = await phone.newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", LINK);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(watch);
  // The browser's own start is over by then.
  await sleep(1000);
  await page.goto(site.url, { waitUntil: "commit" });
  const time = Number(await page.evaluate("shown"));
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
  await sleep(STAY);
  await phone.close();
  return time;
}

/** @type {(() => unknown)[]} */
const cleanUps = [];
const bench = { after: (/** @type {() => unknown} */ cleanUp) => void cleanUps.push(cleanUp) };
const site = await serve(bench);
const packed = new Map([...site.files].map(([path, file]) => [path, gzipSync(file)]));
site.encoding = "gzip";
site.send = (path, _, response) => void response.end(packed.get(path));

const profiles = Array.from({ length: PHONES }, () => new Profile(bench, { reducedMotion: null }));
const [first, withNone, withMany] = /** @type {number[][]} */ ([[], [], []]);
for (const profile of profiles) first.push(await visit(profile));

const [empty, full] = profiles;
const phone = await full.start();
await importGames(phone, site.url);
await phone.close();
for (let count = 0; count < RETURNS; count++) {
  withNone.push(await visit(empty));
  withMany.push(await visit(full));
}
for (const cleanUp of cleanUps) await cleanUp();

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1] / 1000;
const [none, many] = [withNone, withMany].map(median);
console.log(`First visit: ${median(first).toFixed(2)} s`);
console.log(`Return visit: ${none.toFixed(2)} s`);
console.log(
  `Return visit with ${GAMES} games: ${many.toFixed(2)} s, which is ${(many / none).toFixed(2)} of that`,
);
