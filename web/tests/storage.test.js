import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { holdDatabase, readDatabase, writeDatabase } from "./database.js";
import {
  AT_A_CHOICE,
  asked,
  CHOICE,
  entries,
  newPhone,
  open,
  picture,
  ready,
  savedGame,
  store,
  takeAStep,
  tap,
  until,
} from "./phone.js";
import { beside, Profile } from "./profile.js";
import { assertMoved, fillLocalStorage, isolate } from "./released.js";
import { serve } from "./site.js";

const GAME = `playing/${CHOICE.id}.json`;

test("a move is not shown until it is stored", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await store(phone, AT_A_CHOICE);
  const page = await open(phone, site.url);
  await tap(page, "Continue");
  await asked(page).waitFor();
  const told = () => page.locator("[aria-live]").textContent();
  const before = await told();
  await page.evaluate(holdDatabase);
  await asked(page).tap();
  await sleep(3000);
  assert.equal(await told(), before);
  assert.ok(await page.getByRole("button", { name: /^B\. / }).isVisible());
  await page.evaluate("release()");
  await until("the move", async () => (await told()) !== before);
  assert.notEqual((await savedGame(page)).turns, CHOICE.turns);
});

test("a damaged entry comes back from its spare", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await store(phone, AT_A_CHOICE);
  const page = await open(phone, site.url);
  await tap(page, "Continue");
  await takeAStep(page);
  await page.reload();
  await ready(page);
  const game = await savedGame(page);
  await page.evaluate(writeDatabase, /** @type {[string, string][]} */ ([[GAME, "{"]]));
  await page.reload();
  await page.getByText("the last good copy is used").first().waitFor();
  assert.deepEqual(await savedGame(page), game);
});

test("an earlier release's storage moves whole, and so does what its tab writes afterwards", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t, { serviceWorkers: "block" })];
  await isolate(phone);
  const oldTab = await beside(phone, site.url);
  await fillLocalStorage(oldTab);
  const page = await open(phone, site.url);
  await assertMoved(page);

  await oldTab.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`cangua/${GAME}`, JSON.stringify(CHOICE)],
  );
  await page.reload();
  await ready(page);
  await assertMoved(page);
  assert.equal(JSON.parse((await entries(page))[GAME]).turns, CHOICE.turns);
});

test("when the browser refuses more, the game says so, goes on, and is saved once there is room", async (t) => {
  const [site, phone] = [await serve(t), await new Profile(t, { serviceWorkers: "block" }).start()];
  const browser = await phone.newCDPSession(await beside(phone, site.url));
  const { origin } = new URL(site.url);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 << 16 });
  const page = await open(phone, site.url);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.reload();
  await ready(page);
  await tap(page, "Play here", "Red seat", "Easy computer", "Start");
  const warning = page.getByText("no space left").first();
  await warning.waitFor();
  await picture(page, "full");

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await warning.waitFor({ state: "detached" });
  const stored = await page.evaluate(readDatabase);
  assert.ok(Object.keys(stored).some((name) => name.startsWith("spare/playing/")));
});
