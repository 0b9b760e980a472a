import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  asked,
  entries,
  NAME,
  newPhone,
  open,
  PIXEL_RATIO,
  picture,
  ready,
  SIDEWAYS,
  savedGame,
  settle,
  TWO_PEOPLE,
  takeAStep,
  tap,
  until,
} from "./phone.js";
import { serve } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Types as a Telex keyboard does: each word is rewritten in place until it is committed.
 * @param {Page} page
 */
async function typeName(page) {
  const keyboard = await page.context().newCDPSession(page);
  for (const stages of ["N Ng Ngu Nguy Nguye Nguyê Nguyên Nguyễn", "T Th Thi Thị", "A An Anh Ánh"]) {
    const word = stages.split(" ");
    for (const text of word) {
      await keyboard.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    }
    await keyboard.send("Input.insertText", { text: `${word.at(-1)} ` });
  }
}

/** @param {Page} page */
async function assertFillsTheScreenSharply(page) {
  const { width, height } = page.viewportSize() ?? assert.fail();
  const canvas = page.locator("canvas");
  const box = (await canvas.boundingBox()) ?? assert.fail();
  assert.deepEqual([box.x, box.y, box.width, box.height].map(Math.round), [0, 0, width, height]);
  const pixels = await canvas.evaluate((/** @type {HTMLCanvasElement} */ { width, height }) => [
    width,
    height,
  ]);
  assert.deepEqual(pixels, [width * PIXEL_RATIO, height * PIXEL_RATIO]);
}

/**
 * Counts what the page does with sound, the wake lock and its worker, in `window.seen`.
 * @param {import("playwright-core").BrowserContext} phone
 */
async function watch(phone) {
  await phone.addInitScript(() => {
    const seen = { answers: 0, awake: 0, sounds: /** @type {AudioContext[]} */ ([]) };
    Object.assign(window, { seen });
    window.AudioContext = class extends AudioContext {
      /** @param {AudioContextOptions} [options] */
      constructor(options) {
        super(options);
        seen.sounds.push(this);
      }
    };
    window.Worker = class extends Worker {
      /** @param {ConstructorParameters<typeof Worker>} parameters */
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", () => seen.answers++);
      }
    };
    // A browser with no screen refuses the real lock.
    const request = async () => {
      seen.awake++;
      return { release: async () => seen.awake-- };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
}

/**
 * @param {Page} page
 * @returns {Promise<{ answers: number, awake: number, sounding: boolean }>}
 */
function seen(page) {
  return page.evaluate("({ ...seen, sounding: seen.sounds.some((sound) => sound.state === 'running') })");
}

/**
 * A headless browser never hides a page by itself.
 * @param {Page} page
 * @param {boolean} value
 */
async function setHidden(page, value) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

test("a game is set up, named, played, rotated, reloaded and continued offline", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t, { deviceScaleFactor: PIXEL_RATIO })];
  const page = await open(phone, site.url);
  await assertFillsTheScreenSharply(page);
  await picture(page, "home");
  /** @type {string[]} */
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));

  await tap(page, "Play here", "Red seat", "New player");
  await page.locator("#answer:focus").waitFor();
  await typeName(page);
  await picture(page, "name");
  await page.locator("#accept").tap();
  await settle(page);
  await tap(page, ...TWO_PEOPLE, "Quick", "Start");
  const [name, player] =
    Object.entries(await entries(page)).find(([name]) => name.startsWith("players/")) ??
    assert.fail("no player");
  assert.equal(JSON.parse(player).player.named, NAME);
  assert.ok(JSON.stringify((await savedGame(page)).sitters).includes(name.replace(/^.*\/|\.json$/g, "")));

  // Letters are turns in which a horse moved.
  while (!/[a-x]/.test((await savedGame(page)).turns)) await takeAStep(page);
  await until("an announcement", () => page.locator("[aria-live]").textContent());
  await picture(page, "table");

  await page.setViewportSize(SIDEWAYS);
  await settle(page);
  await assertFillsTheScreenSharply(page);
  await takeAStep(page);
  await picture(page, "sideways");

  await until("the offline copy", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  for (const offline of [false, true]) {
    const left = await savedGame(page);
    if (offline) {
      site.stop();
      await (await phone.newCDPSession(page)).send("Network.clearBrowserCache");
      await phone.setOffline(true);
    }
    await page.reload();
    await ready(page);
    await tap(page, "Continue");
    await takeAStep(page);
    const continued = await savedGame(page);
    assert.equal(continued.id, left.id);
    assert.ok(continued.turns.startsWith(left.turns));
  }
  await picture(page, "offline");
  assert.ok(!fetched.some((url) => /letters|emoji/.test(url)), "Vietnamese needs no other font");
});

test("computers think in a worker, and rest with the sound and the screen when the page is hidden", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await watch(phone);
  const page = await open(phone, site.url);
  assert.deepEqual(await seen(page), { ...(await seen(page)), sounding: false, awake: 0 });

  await tap(page, "Play here");
  await until("sound", async () => (await seen(page)).sounding);
  await tap(page, "Red seat", "Master computer", "Quick", "Start");
  await until("an answer from the worker", async () => (await seen(page)).answers > 0);
  assert.equal((await seen(page)).awake, 1);

  await setHidden(page, true);
  await until("silence", async () => !(await seen(page)).sounding && (await seen(page)).awake === 0);
  const resting = await savedGame(page);
  await sleep(4000);
  assert.deepEqual(await savedGame(page), resting);

  await setHidden(page, false);
  await until("play", async () => (await savedGame(page)).turns !== resting.turns);
  await until("sound", async () => (await seen(page)).sounding && (await seen(page)).awake === 1);
});

test("Back closes the name field, pauses the game, and at last leaves", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await watch(phone);
  const page = await open(phone, site.url);
  const back = async () => {
    await page.evaluate(() => history.back());
    await sleep(1000);
  };

  await tap(page, "Play here", "Red seat", "New player");
  await page.locator("#question").waitFor();
  await back();
  await page.locator("#question").waitFor({ state: "hidden" });
  await tap(page, "Start");
  await until("play", async () => (await seen(page)).awake === 1);

  await back();
  await until("the pause", async () => (await seen(page)).awake === 0);
  await picture(page, "paused");
  await back();
  assert.equal(page.url(), site.url);
  await back();
  await page.waitForURL("about:blank");
});

test("an export is downloaded, and imported on another phone", async (t) => {
  const site = await serve(t);
  const page = await open(await newPhone(t), site.url);
  await tap(page, "Play here", ...TWO_PEOPLE, "Start");
  await takeAStep(page);
  await page.reload();
  await ready(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    tap(page, "Album", "Games", "Export"),
  ]);
  assert.match(download.suggestedFilename(), /^cangua-\d{4}-\d\d-\d\d-\d{4}\.json$/);
  const buffer = readFileSync(await download.path());

  const other = await open(await newPhone(t), site.url);
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    tap(other, "Album", "Games", "Import"),
  ]);
  await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "application/json", buffer });
  await until("the import", async () =>
    Object.keys(await entries(other)).some((name) => name.startsWith("playing/")),
  );
  assert.deepEqual(await savedGame(other), await savedGame(page));
});

test("a second tab takes the game over, and the first writes no more", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const first = await phone.newPage();
  // It misses the news, as a frozen tab does.
  await first.addInitScript(() => {
    for (const name of ["storage", "focus"])
      addEventListener(name, (event) => event.stopImmediatePropagation());
  });
  await first.goto(site.url);
  await ready(first);
  await tap(first, "Play here", ...TWO_PEOPLE, "Start");
  await takeAStep(first);

  const second = await open(phone, site.url);
  await tap(second, "Continue");
  for (let step = 0; step < 2; step++) await takeAStep(second);
  const played = await entries(second);

  await asked(first).tap();
  await first.getByText("another tab").waitFor();
  assert.deepEqual(await entries(first), played);
  await picture(first, "other-tab");
  await Promise.all([
    first.waitForEvent("load"),
    first.getByRole("button", { name: "Play in this tab" }).tap(),
  ]);
  await second.getByText("another tab").waitFor();
  await ready(first);
  await tap(first, "Continue");
  await takeAStep(first);
});
