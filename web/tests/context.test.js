import assert from "node:assert/strict";
import test from "node:test";
import {
  AT_A_CHOICE,
  asked,
  newPhone,
  open,
  picture,
  ready,
  savedGame,
  store,
  takeAStep,
  tap,
} from "./phone.js";
import { serve } from "./site.js";

/**
 * @param {import("playwright-core").Page} page
 * @param {boolean} isRestored
 */
function loseContext(page, isRestored) {
  return page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, isRestored) => {
    const switchOff = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    switchOff?.loseContext();
    // A frame is drawn meanwhile, as one is when a phone comes back to the page.
    canvas.style.maxWidth = "99%";
    if (isRestored) setTimeout(() => switchOff?.restoreContext(), 300);
  }, isRestored);
}

for (const isRestored of [true, false]) {
  test(`after a lost context that ${isRestored ? "comes" : "never comes"} back, the same choice is there`, async (t) => {
    const [site, phone] = [await serve(t), await newPhone(t)];
    await store(phone, AT_A_CHOICE);
    const page = await open(phone, site.url);
    await tap(page, "Continue");
    const offered = async () => {
      await asked(page).waitFor();
      return page.locator("#mirror").ariaSnapshot();
    };
    const [before, game] = [await offered(), await savedGame(page)];
    await Promise.all([page.waitForEvent("load"), loseContext(page, isRestored)]);
    await ready(page);
    assert.deepEqual([await offered(), await savedGame(page)], [before, game]);
    await takeAStep(page);

    await page.reload();
    await ready(page);
    assert.ok(await page.getByRole("button", { name: "Play here" }).isVisible());
  });
}

test("a context that is lost again and again is not an endless reload", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await phone.addInitScript("Date.now = () => 1_800_000_000_000");
  const page = await open(phone, site.url);
  await Promise.all([page.waitForEvent("load"), loseContext(page, true)]);
  await ready(page);
  await loseContext(page, true);
  await page.getByText("keeps taking away").waitFor();
  await picture(page, "no-picture");
});
