// A phone in Chromium, and a finger that finds the game's controls by their names.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { readDatabase } from "./database.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ id: string, turns: string, pending?: unknown, sitters: unknown }} SavedGame */

export const UPRIGHT = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
export const PIXEL_RATIO = 2;
export const NAME = "Nguyễn Thị Ánh";
export const TWO_PEOPLE = ["Green seat", "Guest", "Yellow seat", "Empty", "Blue seat", "Empty"];
/** Red has a horse on 3, and a 6 to run or launch with. */
export const CHOICE = {
  version: 1,
  id: "00000000000000c1",
  started: 1,
  played: 2,
  setup: { seats: ["red", "yellow"], first: "red" },
  sitters: { red: { person: null }, yellow: { person: null } },
  seed: "0000000000000001",
  turns: "fu2",
  pending: [6],
};
export const AT_A_CHOICE = { [`playing/${CHOICE.id}.json`]: CHOICE };
/** Only stops a broken test from hanging: nothing is asserted about speed. */
export const PATIENCE = 120_000;
/** The app ignores a tap that follows another by less than 300 ms. */
export const BETWEEN_TAPS = 400;

/** @type {import("playwright-core").BrowserContextOptions} */
export const PHONE = {
  viewport: UPRIGHT,
  deviceScaleFactor: PIXEL_RATIO,
  isMobile: true,
  hasTouch: true,
  locale: "en-US",
  reducedMotion: "reduce",
};

/**
 * A phone with a new browser on it, until the test ends.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions & { flags?: string[] }} options
 */
export async function newPhone(test, { flags = [], ...options } = {}) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader", ...flags],
  });
  test.after(() => browser.close());
  // The processor paints each frame here, so more pixels would only slow the tests.
  const deviceScaleFactor = process.env.SCREENSHOTS ? PIXEL_RATIO : 1;
  const phone = await browser.newContext({ ...PHONE, deviceScaleFactor, ...options });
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
  await page.getByRole("button").first().waitFor();
  await settle(page);
}

/**
 * Runs in a page, and returns once that has run for so many milliseconds. The app's timers stand
 * still during a slow frame, so such a frame counts for little.
 * @param {number} time
 */
export async function runFor(time) {
  for (let last = await new Promise(requestAnimationFrame), left = time; left > 0; ) {
    const now = await new Promise(requestAnimationFrame);
    left -= Math.min(now - last, 100);
    last = now;
  }
}

/**
 * Waits until the app will take another tap, and has drawn what the last one did.
 * @param {Page} page
 */
export function settle(page) {
  return page.evaluate(runFor, BETWEEN_TAPS);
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
 * What the game has stored, by name, without the spares.
 * @param {Page} page
 */
export async function entries(page) {
  const all = Object.entries(await page.evaluate(readDatabase));
  return Object.fromEntries(all.filter(([name]) => !name.startsWith("spare/")));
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
 * Leaves entries in `localStorage` before each page's scripts run. The game moves each in once.
 * @param {import("playwright-core").BrowserContext} phone
 * @param {Record<string, unknown>} documents
 */
export async function store(phone, documents) {
  await phone.addInitScript((documents) => {
    for (const [name, document] of Object.entries(documents)) {
      localStorage[`cangua/${name}`] ??= JSON.stringify(document);
    }
  }, documents);
}

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export function control(page, name) {
  const named = (/** @type {"button" | "radio"} */ role) => page.getByRole(role, { name, exact: true });
  return named("button").or(named("radio")).last();
}

/**
 * Taps these controls in turn.
 * @param {Page} page
 * @param {(string | RegExp)[]} names
 */
export async function tap(page, ...names) {
  for (const name of names) {
    await control(page, name).tap();
    await settle(page);
  }
}

/**
 * Opens an invitation in a tab, and gives a name on its page.
 * @param {import("playwright-core").BrowserContext} phone
 * @param {string} link
 * @param {string} name
 */
export async function accept(phone, link, name) {
  const page = await phone.newPage();
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join" }).tap();
  await ready(page);
  return page;
}

/**
 * What the table asks for: the first move on offer, or else the bowl.
 * @param {Page} page
 */
export function asked(page) {
  return page.getByRole("button", { name: /^(Roll$|A\. )/, disabled: false }).last();
}

/**
 * Does what the table next asks of the person, until the game has been saved further on.
 * @param {Page} page
 */
export async function takeAStep(page) {
  const before = await savedGame(page);
  await until("the next step", async () => {
    await asked(page).tap();
    await settle(page);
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
