// How long the first screen takes to show on a slow phone: at a first visit, and at a return with
// no games and with a long history, taking turns. Other builds that are named take turns too.
//
// Usage: node opening.js [FOLDER...]

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Profile } from "../tests/profile.js";
import { BUILT, serve } from "../tests/site.js";
import { GAMES, importGames } from "./history.js";

const LINK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const SLOWDOWN = 4;
const PHONES = 5;
const RETURNS = 11;
/** Milliseconds on the home screen. */
const STAY = 2000;

/**
 * Sets `window.shown` to the times of two frames: the first with a home screen that takes a tap,
 * be it the page's copy, and the first after the game has drawn, uncovered.
 */
function watch() {
  let hasDrawn = false;
  const draw = WebGL2RenderingContext.prototype.drawArrays;
  WebGL2RenderingContext.prototype.drawArrays = function (...what) {
    hasDrawn = true;
    draw.apply(this, what);
  };
  /** @type {(isThere: () => unknown) => Promise<number>} */
  const frameWith = async (isThere) => {
    do await new Promise(requestAnimationFrame);
    while (!isThere());
    return performance.now();
  };
  const game = frameWith(() => hasDrawn && document.getElementById("cover")?.hidden);
  const home = Promise.race([game, frameWith(() => document.getElementById("home")?.hidden === false)]);
  Object.assign(window, { shown: Promise.all([home, game]) });
}

/**
 * Starts the browser afresh on a profile, as a phone does that has been used for other things.
 * @param {Profile} profile
 * @param {string} url
 */
async function visit(profile, url) {
  const phone = await profile.start();
  const [page] = phone.pages();
  const browser = await phone.newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", LINK);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(watch);
  // The browser's own start is over by then.
  await sleep(1000);
  await page.goto(url, { waitUntil: "commit" });
  const [home, game] = /** @type {number[]} */ (await page.evaluate("shown"));
  const painted = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
  await sleep(STAY);
  await phone.close();
  return { home: Math.max(home, painted), game };
}

/** @type {(() => unknown)[]} */
const cleanUps = [];
const bench = { after: (/** @type {() => unknown} */ cleanUp) => void cleanUps.push(cleanUp) };
/** @typedef {{ name: string, url: string, profile: Profile, times: Awaited<ReturnType<typeof visit>>[] }} Case */

/** @param {Case[]} cases */
function report(cases) {
  for (const { name, times } of cases) {
    const [home, game] = /** @type {const} */ (["home", "game"]).map((mark) => {
      const sorted = times.map((time) => time[mark]).sort((a, b) => a - b);
      return (sorted[sorted.length >> 1] / 1000).toFixed(2);
    });
    console.log(`${name}: takes a tap at ${home} s, and the game runs at ${game} s`);
  }
}

const newProfile = () => new Profile(bench, { reducedMotion: null });
/** @type {Case[]} */
const firsts = [];
for (const name of [BUILT, ...process.argv.slice(2)]) {
  const site = await serve(bench, name);
  const packed = new Map([...site.files].map(([path, file]) => [path, gzipSync(file)]));
  site.encoding = "gzip";
  site.send = (path, _, response) => void response.end(packed.get(path));
  firsts.push({ name: `First visit to ${name}`, url: site.url, profile: newProfile(), times: [] });
}
for (let count = 0; count < PHONES; count++) {
  for (const first of firsts) {
    first.profile = newProfile();
    first.times.push(await visit(first.profile, first.url));
  }
}
report(firsts);

const full = { ...firsts[0], name: `Return with ${GAMES} games`, profile: newProfile() };
await visit(full.profile, full.url);
const phone = await full.profile.start();
await importGames(phone, full.url);
await phone.close();
/** @type {Case[]} */
const returns = [...firsts, full].map((it) => ({
  ...it,
  name: it.name.replace("First visit", "Return"),
  times: [],
}));
for (let count = 0; count < RETURNS; count++) {
  for (const { profile, url, times } of returns) times.push(await visit(profile, url));
}
report(returns);
for (const cleanUp of cleanUps) await cleanUp();
