import assert from "node:assert/strict";
import test from "node:test";
import { writeDatabase } from "./database.js";
import { CHOICE, newPhone, open, picture, ready, settle, tap, until } from "./phone.js";
import { serve } from "./site.js";

/** Were a script drawn as blanks or boxes, two names of one length would look the same. */
const PAIRS = [
  ["Na 🐴", "Na 🦄"],
  ["陳小明", "王大文"],
  ["김민수", "박서연"],
  ["น้ำผึ้ง", "ค่ำคิ่น"],
];
const PLAYER = "00000000000000a1";
/** Yellow sits at the far end, so in table mode the prompt is upside down. */
const GAME = {
  ...CHOICE,
  setup: { seats: ["red", "yellow"], first: "yellow" },
  sitters: { red: { person: null }, yellow: { person: PLAYER } },
  turns: "",
  pending: undefined,
};

test("emoji, Chinese, Korean and Thai are drawn, upright and turned, and offline too", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const page = await open(phone, site.url);
  await until("the offline copy", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  site.stop();

  /**
   * The pixels of the upright plate, and of the turned prompt.
   * @param {string} named
   */
  const look = async (named) => {
    const documents = {
      [`players/${PLAYER}.json`]: { id: PLAYER, player: { named } },
      [`playing/${GAME.id}.json`]: GAME,
      "preferences.json": { preferences: { settings: { table_mode: true } } },
    };
    /** @type {[string, string][]} */
    const writes = Object.entries(documents).map(([name, document]) => [
      name,
      JSON.stringify({ version: 1, ...document }),
    ]);
    await page.evaluate(writeDatabase, writes);
    await page.reload();
    await ready(page);
    await tap(page, "Continue");
    await settle(page);
    await picture(page, `name-${named}`);
    const shot = (/** @type {string} */ text) => page.locator("#mirror").getByText(text).screenshot();
    return [await shot(`${named}. Horses`), await shot(`${named}, your roll!`)];
  };

  assert.deepEqual(await look("An"), await look("An"));
  for (const [name, other] of PAIRS) {
    const [one, two] = [await look(name), await look(other)];
    assert.ok(!one[0].equals(two[0]) && !one[1].equals(two[1]), name);
  }
});
