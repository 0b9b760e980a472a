// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { readDatabase } from "./database.js";
import { BETWEEN_TAPS, PATIENCE, runFor, UPRIGHT, until } from "./phone.js";
import { serve } from "./site.js";

test("in Firefox, a game against Master is set up and played to its end by mouse", async (t) => {
  const site = await serve(t);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    // It has WebGL only with a display.
    headless: false,
    defaultViewport: UPRIGHT,
    // Offline, Firefox still reaches this machine, and nothing else.
    args: ["--offline"],
    extraPrefsFirefox: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  // The same dice every time, so that the game's length is known.
  await page.evaluateOnNewDocument("crypto.getRandomValues = (numbers) => numbers.fill(7n)");
  await page.goto(site.url);
  assert.equal(await page.evaluate(() => navigator.onLine), false);

  const seats = ["Green seat", "Master computer", "Yellow seat", "Empty", "Blue seat", "Empty"];
  for (const name of ["Settings", "Gallop", "Back", "Play here", ...seats, "Quick", "Start"]) {
    const selector = `[tabindex="0"][aria-label="${name}"]`;
    const control = (await page.waitForSelector(selector)) ?? assert.fail(name);
    await control.evaluate((own) => own.scrollIntoView({ block: "nearest" }));
    await page.evaluate(runFor, BETWEEN_TAPS);
    await control.click();
    await page.evaluate(runFor, BETWEEN_TAPS);
  }

  const offered = [
    '[aria-label="Rematch"]',
    '[aria-label^="A. "]',
    '[aria-label="Roll"]:not([aria-disabled])',
  ];
  for (let step = 0; !(await page.$(offered[0])); step++) {
    assert.ok(step < 300, "the game goes on for ever");
    const control = await until("the table", () => page.$(offered.join()));
    if (await page.$(offered[0])) break;
    const box = await control.boundingBox();
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await page.evaluate(runFor, BETWEEN_TAPS);
  }
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "firefox.png") });
  assert.match(await page.$eval("[aria-live]", (log) => log.textContent), /every horse home/);
  const stored = Object.keys(await page.evaluate(readDatabase));
  assert.equal(stored.filter((name) => name.startsWith("ended/")).length, 1);
});
