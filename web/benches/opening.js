// How long two builds take to show their first screen on a slow phone, taking turns.
//
// Usage: node opening.js OLD_SITE NEW_SITE

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { PIXEL_RATIO, UPRIGHT } from "../tests/phone.js";
import { serve } from "../tests/site.js";

const LINK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const SLOWDOWN = 4;
const PHONES = 5;
const RETURNS = 3;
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
 * @param {string} profile
 * @param {string} url
 * @returns {Promise<number>}
 */
async function visit(profile, url) {
  const phone = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM,
    // The first release draws at the right size only with this flag.
    args: [`--force-device-scale-factor=${PIXEL_RATIO}`, "--enable-unsafe-swiftshader"],
    viewport: UPRIGHT,
    deviceScaleFactor: PIXEL_RATIO,
    isMobile: true,
    hasTouch: true,
  });
  try {
    const [page] = phone.pages();
    const browser = await phone.newCDPSession(page);
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", LINK);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.addInitScript(watch);
    // The browser's own start is over by then.
    await sleep(1000);
    await page.goto(url, { waitUntil: "commit" });
    const time = await page.evaluate("shown");
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
    await sleep(STAY);
    return Number(time);
  } finally {
    await phone.close();
  }
}

/** @param {string} folder */
async function build(folder) {
  const site = await serve({ after() {} }, folder);
  const packed = new Map([...site.files].map(([path, file]) => [path, gzipSync(file)]));
  site.encoding = "gzip";
  site.send = (path, _, response) => void response.end(packed.get(path));
  return { site, first: /** @type {number[]} */ ([]), again: /** @type {number[]} */ ([]) };
}

const builds = await Promise.all(process.argv.slice(2, 4).map(build));
for (let phone = 0; phone < PHONES; phone++) {
  for (const { site, first, again } of builds) {
    const profile = mkdtempSync(join(tmpdir(), "cangua-"));
    first.push(await visit(profile, site.url));
    for (let count = 0; count < RETURNS; count++) again.push(await visit(profile, site.url));
    rmSync(profile, { recursive: true });
  }
}
for (const { site } of builds) site.stop();

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1] / 1000;
for (const [name, kind] of /** @type {const} */ ([
  ["First visit", "first"],
  ["Return visit", "again"],
])) {
  const [old, now] = builds.map((each) => median(each[kind]));
  const ratio = (now / old).toFixed(2);
  console.log(`${name}: ${now.toFixed(2)} s against the first release's ${old.toFixed(2)} s: ${ratio} of it`);
}
