// What a browser sends for a pinch, a cancelled touch or a shortcut must play no move.

import assert from "node:assert/strict";
import test from "node:test";
import {
  AT_A_CHOICE,
  asked,
  CHOICE,
  newPhone,
  open,
  picture,
  savedGame,
  settle,
  store,
  tap,
  until,
} from "./phone.js";
import { serve } from "./site.js";

test("only one finger that goes down and up in one place plays a move", async (t) => {
  const [site, phone] = await Promise.all([serve(t), newPhone(t)]);
  await store(phone, AT_A_CHOICE);
  const page = await open(phone, site.url);
  await tap(page, "Continue");
  const box = (await asked(page).boundingBox()) ?? assert.fail();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await picture(page, "choice");

  const screen = await phone.newCDPSession(page);
  const [on, beside, far] = [0, 30, 120].map((by, id) => ({ x: x + by, y, id: id >> 1 }));
  /** @type {["touchStart" | "touchMove" | "touchEnd" | "touchCancel", (typeof on)[]][][]} */
  const gestures = [
    [
      ["touchStart", [on]],
      ["touchCancel", []],
    ],
    [
      ["touchStart", [on]],
      ["touchMove", [beside]],
      ["touchEnd", []],
    ],
    [
      ["touchStart", [on]],
      ["touchStart", [on, far]],
      ["touchMove", [on, { ...far, x: far.x + 40 }]],
      ["touchEnd", []],
    ],
  ];
  for (const gesture of gestures) {
    for (const [type, touchPoints] of gesture) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await settle(page);
    assert.equal((await savedGame(page)).turns, CHOICE.turns, JSON.stringify(gesture));
  }

  await page.evaluate("addEventListener('keydown', (key) => { window.lastKey = key; }, true)");
  await page.keyboard.press("Control+a");
  await settle(page);
  assert.deepEqual(await page.evaluate("[lastKey.key, lastKey.defaultPrevented]"), ["a", false]);
  assert.equal((await savedGame(page)).turns, CHOICE.turns);

  await page.touchscreen.tap(x, y);
  await until("the move", async () => (await savedGame(page)).turns !== CHOICE.turns);
});
