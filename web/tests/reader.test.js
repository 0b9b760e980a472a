import assert from "node:assert/strict";
import test from "node:test";
import {
  AT_A_CHOICE,
  asked,
  CHOICE,
  control,
  newPhone,
  open,
  picture,
  savedGame,
  settle,
  store,
  UPRIGHT,
  until,
} from "./phone.js";
import { listen, playUntil, press } from "./reader.js";
import { serve } from "./site.js";

test("a screen reader takes the lesson, and hears the teacher and the finish", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const page = await open(phone, site.url);
  const heard = await listen(page);
  await press(page, "Settings", "How to play", "Try a two-minute lesson");
  await playUntil(page, page.getByRole("dialog", { name: "You are ready!" }));
  const said = (await heard()).join("\n");
  for (const words of [
    "Tap the bowl.",
    "Blocked!",
    "Climb!",
    "You have every horse home",
    "You are ready!",
  ]) {
    assert.ok(said.includes(words), `${words} is not in ${said}`);
  }
  assert.equal(await page.getByRole("button").count(), 1, "what is behind a dialog is out of reach");
});

test("the table gives its horses, its moves and a hint", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await store(phone, AT_A_CHOICE);
  const page = await open(phone, site.url);
  const heard = await listen(page);
  await press(page, "Settings", "Hints");
  await page.getByRole("button", { name: "Hints", pressed: true }).waitFor();
  await press(page, "Back", "Continue", "Hint");
  await until("the hint", async () => (await heard()).some((words) => /^Move [AB] is best\./.test(words)));
  const table = await page.locator("#mirror").ariaSnapshot();
  assert.doesNotMatch(table, /Munch|paragraph: A$/m, "an empty seat and the board's letters say nothing");
  assert.match(table, /Dandy\. Horses: 52 from the door, in the paddock, in the paddock, in the paddock\./);
  assert.match(table, /button "Roll" \[disabled\]/);
  assert.match(table, /button "A\. [^"]+".*button "B\. /s);
});

test("Tab reaches every control, scrolls to it, and the game's keys still work", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await store(phone, AT_A_CHOICE);
  const page = await open(phone, site.url);
  await press(page, "Settings");
  const focused = page.locator("#mirror :focus");
  await page.getByRole("slider", { name: "Music" }).waitFor();
  assert.equal(await focused.getAttribute("aria-label"), "Back", "a new screen is read from its top");
  /** @param {string} name */
  const tabTo = async (name) => {
    await until(name, async () => {
      await page.keyboard.press("Tab");
      return (await focused.getAttribute("aria-label")) === name;
    });
    await settle(page);
  };
  await tabTo("Music");
  const loudness = Number(await focused.getAttribute("aria-valuenow"));
  await page.keyboard.press("ArrowLeft");
  await until(
    "less music",
    async () => (await focused.getAttribute("aria-valuenow")) === String(loudness - 1),
  );

  // A tap is passed to the canvas, so it shows that the picture has scrolled with the page.
  await tabTo("Hints");
  await picture(page, "focus");
  const box = (await focused.boundingBox()) ?? assert.fail();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.getByRole("button", { name: "Hints", pressed: true }).waitFor();

  await press(page, "Back", "Continue");
  await asked(page).waitFor();
  await focused.waitFor();
  await page.keyboard.press("b");
  await until("the move", async () => (await savedGame(page)).turns !== CHOICE.turns);
});

test("a list stays with the focus, however late the browser tells of its scrolling", async (t) => {
  const page = await open(await newPhone(t), (await serve(t)).url);
  await press(page, "Settings");
  const last = await control(page, "Credits").elementHandle();
  await control(page, "Hints").evaluate(async (first, last) => {
    first.focus();
    await new Promise((told) => first.closest(".list")?.addEventListener("scroll", told));
    addEventListener("scroll", (event) => event.stopPropagation(), { capture: true });
    last?.focus();
  }, last);
  await settle(page);
  const { y, height } = (await last?.boundingBox()) ?? assert.fail();
  assert.ok(y + height <= UPRIGHT.height, `Credits is ${y} px down`);
  await page.touchscreen.tap(UPRIGHT.width / 2, y + height / 2);
  await page.getByRole("button", { name: /third-party/i }).waitFor();
});
