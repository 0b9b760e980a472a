// Games across devices, through real sockets on loopback.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { hub, labHost, newDesktop } from "./desktop.js";
import {
  accept,
  asked,
  control,
  entries,
  NAME,
  newPhone,
  open,
  picture,
  ready,
  settle,
  store,
  tap,
  until,
} from "./phone.js";

/** @typedef {import("playwright-core").Page} Page */

const rules = { horses: 1, head_start: true, fly: true, climb: "jump" };
const settings = { language: "en", speed: "gallop", music: 0, effects: 0 };
const SPRINT = { "preferences.json": { version: 1, preferences: { settings, lineup: { rules } } } };
/** A name that is not loopback makes a page as insecure as one from a hub at home. */
const BY_NAME = ["--host-resolver-rules=MAP nha.test 127.0.0.1", "--no-proxy-server"];

/**
 * @param {import("node:test").TestContext} t
 * @param {string} url
 * @param {string} [name] With which an invitation is accepted.
 */
async function visit(t, url, name) {
  const phone = await newPhone(t, { flags: BY_NAME });
  await store(phone, SPRINT);
  const page = await (name ? accept(phone, url, name) : open(phone, url));
  page.on("pageerror", (error) => assert.match(String(error), /Using exceptions for control flow/));
  return page;
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function giveName(page, name) {
  await page.getByRole("textbox").fill(name);
  await page.getByRole("textbox").press("Enter");
  await settle(page);
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
const shows = (page, text) => page.getByText(text).or(page.getByLabel(text)).first().waitFor();

/**
 * Taps whatever the table asks for, and returns whether it asked for anything.
 * @param {Page} page
 */
async function step(page) {
  for (const wanted of [control(page, "Play on"), asked(page)]) {
    const [box] = await wanted.evaluateAll((found) =>
      found.map((own) => own.getBoundingClientRect().toJSON()),
    );
    if (!box) continue;
    // A finger that has been drumming on the table is not heard by the question that follows.
    if (await control(page, "Play on").count()) await sleep(1000);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    return true;
  }
  return false;
}

/** @param {Page} page */
async function ended(page) {
  const games = Object.entries(await entries(page)).filter(([name]) => name.startsWith("ended/"));
  return games.map(([, text]) => JSON.parse(text));
}

/** @param {import("./phone.js").SavedGame} game */
const agreed = ({ id, turns, sitters }) => ({ id, turns, sitters });

test("the desktop hosts two phones to the end, through a reload and a spell offline", async (t) => {
  const desktop = await newDesktop(t, SPRINT);
  const [together, atHome, start] = desktop.locate("Play on several devices", "At home", "Start");
  await desktop.click(together);
  await desktop.click(atHome);
  await desktop.type("Minh");
  const link = await desktop.scan();
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/#table-/);

  const invited = await (await newPhone(t, { userAgent: "Mozilla/5.0 (Linux; Android 14)" })).newPage();
  await invited.goto(link);
  await invited.getByRole("heading", { name: "Minh invites you to play!" }).waitFor();
  const toApp = await invited.getByRole("link", { name: "Open in the app" }).getAttribute("href");
  assert.equal(toApp?.split("#")[0], `intent://join/${new URL(link).hash.slice(1)}`);
  await invited.close();

  const seat = async (/** @type {string} */ url, /** @type {string} */ name) => {
    const page = await visit(t, url, name);
    await shows(page, "Waiting for the host to let you in");
    await settle(page);
    desktop.picture("together-knock");
    // While someone knocks, the button that would start the game lets them in.
    await desktop.click(start);
    await shows(page, "Waiting for the host to start");
    return page;
  };
  const [near, plain] = [await seat(link, "Tí"), await seat(link.replace("127.0.0.1", "nha.test"), NAME)];
  assert.deepEqual(
    [await near.evaluate("isSecureContext"), await plain.evaluate("isSecureContext")],
    [true, false],
  );
  await until("the start", async () => {
    await desktop.click(start);
    return control(plain, "Cheer").isVisible();
  });

  /** @param {() => Promise<unknown>} isDone */
  const playUntil = async (isDone, pages = [near, plain]) => {
    for (let round = 0; !(await isDone()); round++) {
      assert.ok(round < 3000, "the game goes on for ever");
      // The desktop's person rolls, takes the first move, and now and then clicks where Play on would be.
      if (round % 12 === 11) await sleep(1000).then(() => desktop.click("410 410"));
      desktop.key(round % 2 ? "a" : "space");
      for (const page of pages) await step(page);
      await sleep(200);
    }
  };
  const isAsked = (/** @type {Page} */ page) => async () => (await asked(page).count()) > 0;

  await playUntil(isAsked(plain), [near]);
  await plain.reload();
  await ready(plain);
  await asked(plain).waitFor();
  await picture(plain, "together-back");
  await until("the video that keeps it awake", () => plain.evaluate("window.awake?.paused === false"));

  await playUntil(isAsked(near), [plain]);
  await near.context().setOffline(true);
  await shows(plain, "Tí has dropped out");
  await picture(plain, "together-dropped-out");
  desktop.picture("together-desktop");
  await near.context().setOffline(false);

  const atResults = async () => (await control(near, "Rematch").count()) && control(plain, "Rematch").count();
  await playUntil(atResults);
  const game = await until("the desktop to record the game", () => desktop.ended()[0]);
  assert.equal(Object.keys(/** @type {object} */ (game.sitters)).length, 3);
  for (const page of [near, plain]) assert.deepEqual((await ended(page)).map(agreed), [agreed(game)]);
  await picture(near, "together-results");
});

test("a page that a hub serves hosts through it, and copies its link without a clipboard", async (t) => {
  const address = (await hub(t)).replace("127.0.0.1", "nha.test");
  const host = await visit(t, address);
  await tap(host, "Play on several devices", "At home");
  await giveName(host, "Bà");
  await host.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))");
  await tap(host, "Copy the link", "Close");
  const link = String(await host.evaluate("window.copied"));
  assert.ok(link.startsWith(`${address}#table-`), link);

  // This phone has the game open already, and then follows the link.
  const guest = await visit(t, address);
  await tap(guest, "Settings");
  await guest.goto(link);
  await control(guest, "Join").waitFor();
  await settle(guest);
  await tap(guest, "Join");
  await giveName(guest, "<img src=x>");
  await shows(host, "<img src=x> is at the door");
  await settle(host);
  await tap(host, "Let them in");
  await until("the start", async () => {
    await tap(host, "Start");
    await settle(host);
    return control(host, "Start").isHidden();
  });
  await control(guest, "Cheer").waitFor();
  assert.equal(await host.locator("img[src=x]").count(), 0);
  assert.equal(guest.url(), address);
});

test("a guest in a chat app gives a name while the game loads, is called, and is warned only afterwards", async (t) => {
  const { link, result } = await labHost(t, await hub(t), rules);
  const phone = await newPhone(t, {
    userAgent: "Mozilla/5.0 (Linux; Android 13; wv) Zalo",
    permissions: ["notifications"],
  });
  await store(phone, SPRINT);
  let download = () => {};
  const isAllowed = new Promise((allow) => {
    download = () => allow(undefined);
  });
  await phone.route("**/*.wasm", (route) => isAllowed.then(() => route.continue()));
  await phone.addInitScript("document.hasFocus = () => !window.isElsewhere; window.isElsewhere = true");
  const page = await phone.newPage();
  await page.goto(link);
  await page.getByLabel("Your name").fill("Bà Ngoại");
  await picture(page, "together-invitation");
  await page.getByRole("button", { name: "Join" }).tap();
  download();

  await until("the call", async () => (await page.title()) === "● Bà Ngoại, it is your turn!");
  const notified = () =>
    page.evaluate(async () => {
      const shown = await (await navigator.serviceWorker.ready).getNotifications();
      return shown.map(({ body }) => body);
    });
  await until("a notification", async () => {
    if ((await notified()).includes("Bà Ngoại, it is your turn!")) return true;
    await step(page);
    await sleep(1000);
  });
  await page.evaluate("window.isElsewhere = false; dispatchEvent(new Event('focus'))");
  assert.equal(await page.title(), "Cờ Cá Ngựa");
  await until("its withdrawal", async () => (await notified()).length === 0);
  for (let round = 0; !(await page.getByText("inside another app").isVisible()); round++) {
    assert.ok(round < 3000, "the game goes on for ever");
    await step(page);
    await sleep(200);
  }
  assert.equal((await ended(page)).length, 1);
  assert.ok(JSON.parse(await result).finished.length > 0);
});
