// What a browser sends for a pinch, a cancelled touch or a shortcut must play no move.

import assert from "node:assert/strict";
import test from "node:test";
import { locate, newPhone, open, picture, savedGame, settle, touch, until } from "./phone.js";
import { serve } from "./site.js";

/** Red has a horse on 3, and a 6 to run or launch with. */
const GAME = {
  version: 1,
  id: "00000000000000c1",
  started: 1,
  played: 2,
  setup: { seats: ["red", "yellow"], first: "red" },
  sitters: { red: { person: null }, yellow: { person: null } },
  seed: "0000000000000001",
  turns: "fu2",
  pending: [6],
};

test("only one finger that goes down and up in one place plays a move", async (t) => {
  const [site, phone] = await Promise.all([serve(t), newPhone(t)]);
  await phone.addInitScript((game) => {
    localStorage.setItem(`cangua/playing/${game.id}.json`, JSON.stringify(game));
  }, GAME);
  const page = await open(phone, site.url);
  const [resume, [x, y]] = await locate(page, ["Continue", null]);
  await touch(page, resume);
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
    assert.equal((await savedGame(page)).turns, GAME.turns, JSON.stringify(gesture));
  }

  await page.evaluate("addEventListener('keydown', (key) => { window.lastKey = key; }, true)");
  await page.keyboard.press("Control+a");
  await settle(page);
  assert.deepEqual(await page.evaluate("[lastKey.key, lastKey.defaultPrevented]"), ["a", false]);
  assert.equal((await savedGame(page)).turns, GAME.turns);

  await touch(page, [x, y]);
  await until("the move", async () => (await savedGame(page)).turns !== GAME.turns);
});
