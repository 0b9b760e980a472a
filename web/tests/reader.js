// A person with a screen reader, who presses controls by name and never touches the canvas.

import { asked, control, settle, until } from "./phone.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string[]} names
 */
export async function press(page, ...names) {
  for (const name of names) {
    await control(page, name).dispatchEvent("click");
    await settle(page);
  }
}

/**
 * Keeps all that is announced from now on, and returns a way to read it.
 * @param {Page} page
 * @returns {Promise<() => Promise<string[]>>}
 */
export async function listen(page) {
  await page.locator("[aria-live]").evaluate((log) => {
    const heard = /** @type {(string | null)[]} */ ([]);
    Object.assign(window, { heard });
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((node) => node.textContent));
    }).observe(log, { childList: true });
  });
  return () => page.evaluate("heard");
}

/**
 * Does what the table asks until `goal` shows.
 * @param {Page} page
 * @param {import("playwright-core").Locator} goal
 */
export async function playUntil(page, goal) {
  for (let step = 0; step < 400; step++) {
    const next = await until("the table", async () => {
      if (await goal.isVisible()) return "done";
      return asked(page).evaluateAll(
        (/** @type {HTMLElement[]} */ found) => found.map((own) => own.click()).length,
      );
    });
    if (next === "done") return;
    await settle(page);
  }
  throw new Error("the game goes on for ever");
}
