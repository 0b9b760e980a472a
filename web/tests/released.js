// A browser's `localStorage` as the last release to keep its games there left it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readDatabase } from "./database.js";

/** @type {Record<string, string>} */
const KEYS = JSON.parse(
  readFileSync(new URL("../../tests/fixtures/v2/browser.json", import.meta.url), "utf8"),
);
const PREFIX = "cangua/";
const own = Object.entries(KEYS).filter(([key]) => key.startsWith(PREFIX));
export const ENTRIES = Object.fromEntries(own.map(([key, text]) => [key.slice(PREFIX.length), text]));

/**
 * Returns how many entries that makes.
 * @param {import("playwright-core").Page} page
 */
export async function fillLocalStorage(page) {
  await page.evaluate((keys) => void Object.assign(localStorage, keys), KEYS);
  return own.length;
}

/**
 * Keeps the game from calling the server of the table that it has a seat at.
 * @param {import("playwright-core").BrowserContext} phone
 */
export const isolate = (phone) => phone.routeWebSocket(/./, (socket) => socket.close());

/** @param {import("playwright-core").Page} page */
export async function assertMoved(page) {
  const stored = await page.evaluate(readDatabase);
  for (const [name, text] of Object.entries(ENTRIES)) {
    // The game sits down at its table again at once.
    if (name === "table.json") assert.equal(JSON.parse(stored[name]).room, JSON.parse(text).room);
    else assert.equal(stored[name], text, name);
    if (!name.startsWith("damaged/")) assert.equal(stored[`spare/${name}`], stored[name], name);
  }
  const left = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    left.filter((key) => key.startsWith(PREFIX)),
    [],
  );
}
