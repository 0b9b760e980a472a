// A long history, brought into a browser by the game's own import.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { entries, open, tap } from "../tests/phone.js";

export const GAMES = 10_000;
const EXPORT = new URL("../../crates/records/tests/fixtures/v2/export.json", import.meta.url);
const PATIENCE = 900_000;

/** Each game is the fixture's longest: a traditional one of four. */
function longHistory() {
  const family = JSON.parse(readFileSync(EXPORT, "utf8"));
  /** @type {{ turns: string, played: number }[]} */
  const [longest] = family.games.toSorted(
    (/** @type {{ turns: string }} */ a, /** @type {{ turns: string }} */ b) =>
      b.turns.length - a.turns.length,
  );
  const games = Array.from({ length: GAMES }, (_, number) => ({
    ...longest,
    id: (number + 1).toString(16).padStart(16, "0"),
    played: longest.played + number,
  }));
  return Buffer.from(JSON.stringify({ ...family, games }));
}

/**
 * Returns the seconds that it took.
 * @param {import("playwright-core").BrowserContext} phone
 * @param {string} url
 */
export async function importGames(phone, url) {
  const page = await open(phone, url);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    tap(page, "Album", "Games", "Import"),
  ]);
  const began = performance.now();
  await chooser.setFiles({ name: "games.json", mimeType: "application/json", buffer: longHistory() });
  await page.getByRole("dialog", { name: "Imported" }).waitFor({ timeout: PATIENCE });
  const seconds = (performance.now() - began) / 1000;
  assert.equal(Object.keys(await entries(page)).filter((name) => name.startsWith("ended/")).length, GAMES);
  await page.close();
  return seconds;
}
