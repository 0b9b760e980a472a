// A phone in Chromium, and a finger that finds the game's controls by their labels.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ id: string, turns: string, pending?: unknown, sitters: unknown }} SavedGame */

export const UPRIGHT = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
export const PIXEL_RATIO = 1.75;
export const NAME = "Nguyễn Thị Ánh";
/** Only stops a broken test from hanging: nothing is asserted about speed. */
const PATIENCE = 120_000;
/** The app ignores a tap that follows another sooner than 300 ms. */
const BETWEEN_TAPS = 400;

/**
 * A phone with a new browser on it, until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {{ locale?: string, flags?: string[] }} options
 */
export async function newPhone(test, { locale = "en-US", flags = [] } = {}) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    // Without the first, emulated screens report their size in the wrong pixels.
    args: [`--force-device-scale-factor=${PIXEL_RATIO}`, "--enable-unsafe-swiftshader", ...flags],
  });
  test.after(() => browser.close());
  const phone = await browser.newContext({
    viewport: UPRIGHT,
    deviceScaleFactor: PIXEL_RATIO,
    isMobile: true,
    hasTouch: true,
    locale,
    reducedMotion: "reduce",
  });
  phone.setDefaultTimeout(PATIENCE);
  return phone;
}

/**
 * Opens a tab, and waits until the game shows.
 * @param {import("playwright-core").BrowserContext} phone
 * @param {string} url
 */
export async function open(phone, url) {
  const page = await phone.newPage();
  await page.goto(url);
  await ready(page);
  return page;
}

/** @param {Page} page */
export async function ready(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
  await settle(page);
}

/**
 * Waits until the app will take another tap, and has drawn what the last one did.
 * @param {Page} page
 */
export async function settle(page) {
  await page.evaluate(() =>
    new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)),
  );
  await sleep(BETWEEN_TAPS);
}

/**
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} find
 */
export async function until(what, find) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(100)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`still waiting for ${what}`);
}

/**
 * What the game has stored, by name.
 * @param {Page} page
 * @returns {Promise<Record<string, string>>}
 */
export async function entries(page) {
  const all = await page.evaluate(() => Object.entries(localStorage));
  const own = all.filter(([key]) => key.startsWith("cangua/"));
  return Object.fromEntries(own.map(([key, text]) => [key.slice("cangua/".length), text]));
}

/**
 * The one game in progress.
 * @param {Page} page
 * @returns {Promise<SavedGame>}
 */
export async function savedGame(page) {
  const games = Object.entries(await entries(page)).filter(([name]) => name.startsWith("playing/"));
  assert.equal(games.length, 1);
  return JSON.parse(games[0][1]);
}

/**
 * Where to tap, from the home screen on. examples/locate.rs says what the labels are.
 * @param {Page} page
 * @param {(string | null)[]} taps
 * @param {Record<string, string>} [stored] What is stored, if the page is not to be asked.
 */
export async function locate(page, taps, stored) {
  const { width, height } = page.viewportSize() ?? UPRIGHT;
  const locale = await page.evaluate(() => navigator.language);
  const request = { size: [width, height], locale, name: NAME, taps };
  const input = JSON.stringify({ ...request, entries: stored ?? (await entries(page)) });
  const lines = execFileSync(String(process.env.LOCATE), { input, encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => line.split(" ").map(Number));
}

/**
 * @param {Page} page
 * @param {number[][]} points
 */
export async function touch(page, ...points) {
  for (const [x, y] of points) {
    await page.touchscreen.tap(x, y);
    await settle(page);
  }
}

/**
 * Taps these controls in turn, from the home screen on.
 * @param {Page} page
 * @param {string[]} labels
 */
export async function tap(page, ...labels) {
  await touch(page, ...(await locate(page, labels)));
}

/**
 * Does what the table next asks of the person, until the game has been saved further on.
 * @param {Page} page
 */
export async function takeAStep(page) {
  const before = await savedGame(page);
  const [, point] = await locate(page, ["Continue", null]);
  await until("the next step", async () => {
    await touch(page, point);
    const { turns, pending } = await savedGame(page);
    return turns !== before.turns || String(pending) !== String(before.pending);
  });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function picture(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
}
