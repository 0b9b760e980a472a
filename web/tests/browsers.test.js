// Browsers that forget, or cannot download. Chromium plays each by its user agent.

import assert from "node:assert/strict";
import test from "node:test";
import { AT_A_CHOICE, newPhone, open, picture, ready, store, takeAStep, tap, until } from "./phone.js";
import { serve } from "./site.js";

const IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const SAFARI = `${IOS} Version/18.6 Mobile/15E148 Safari/604.1`;
const CHAT_ON_IOS = `${IOS} Mobile/15E148`;
const CHAT_ON_ANDROID =
  "Mozilla/5.0 (Linux; Android 13; wv) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36";

test("an iPhone and a chat app are told once what becomes of the history", async (t) => {
  const site = await serve(t);
  for (const [userAgent, warning] of [
    [SAFARI, "Add to Home Screen"],
    [CHAT_ON_IOS, "inside another app"],
    [CHAT_ON_ANDROID, "inside another app"],
  ]) {
    const page = await (await newPhone(t, { userAgent })).newPage();
    await page.goto(site.url);
    await page.getByText(warning).waitFor();
    await picture(page, warning);
    await tap(page, "Play in this tab");
    await ready(page);
    await page.reload();
    await ready(page);
    await page.close();
  }
});

test("the copy on an iPhone's home screen is told nothing, and asks for its storage to be kept", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t, { userAgent: CHAT_ON_IOS })];
  await phone.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
    navigator.storage.persist = async () => Boolean(Object.assign(window, { hasAsked: true }));
  });
  await store(phone, AT_A_CHOICE);
  const page = await open(phone, site.url);
  await tap(page, "Continue");
  await takeAStep(page);
  assert.ok(await page.evaluate("window.hasAsked"));
});

test("in a chat app, an export is shared, or else is said not to have been saved", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t, { userAgent: CHAT_ON_ANDROID })];
  await store(phone, AT_A_CHOICE);
  const page = await phone.newPage();
  await page.goto(site.url);
  await tap(page, "Play in this tab");
  await ready(page);
  await tap(page, "Album", "Games", "Export");
  await page.getByRole("dialog", { name: "Not exported" }).getByText("cannot save files").waitFor();
  await picture(page, "not-exported");
  await tap(page, "Close");

  await page.evaluate(() => {
    navigator.canShare = (data) => data?.files?.[0].type === "text/plain";
    navigator.share = async (data) => void Object.assign(window, { shared: await data?.files?.[0].text() });
  });
  await tap(page, "Export");
  const shared = await until("the shared file", () => page.evaluate("window.shared"));
  assert.equal(JSON.parse(String(shared)).games.length, 1);
});

test("the page and its name field follow the game's language and look, and fit at 200% text", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t, { viewport: { width: 320, height: 568 } })];
  const page = await open(phone, site.url);
  await tap(page, "Settings", "Dark", "Back", "Album", "Players");
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await tap(page, "Back", "Back", "Tiếng Việt", "Sổ tay", "Người chơi", "Thêm người chơi");
  await picture(page, "name-large");
  assert.equal(await page.locator("html").getAttribute("lang"), "vi");
  const seen = await page.locator("#question").evaluate((dialog) => ({
    paper: getComputedStyle(dialog).backgroundColor,
    overflows: dialog.scrollWidth > dialog.clientWidth || dialog.getBoundingClientRect().right > innerWidth,
  }));
  assert.deepEqual(seen, { paper: "rgb(31, 20, 16)", overflows: false });
});

test("Credits opens the third-party notices", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const page = await open(phone, site.url);
  await tap(page, "Settings", "Credits", "Third-party notices", "The font Nunito");
  await page.getByRole("dialog").getByText("SIL OPEN FONT LICENSE Version 1.1").waitFor();
  await picture(page, "notice");
});
