// The browser's processes are killed with SIGKILL, at moments that follow from a seed.
//
// CANGUA_KILLS sets how often, and CANGUA_SEED the seed.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { hub, labHost } from "./desktop.js";
import { accept, asked, CHOICE, control, entries, open, savedGame, store, until } from "./phone.js";
import { beside, Profile } from "./profile.js";
import { assertMoved, fillLocalStorage, isolate } from "./released.js";
import { serve } from "./site.js";

const KILLS = Number(process.env.CANGUA_KILLS ?? 3);
const SEED = process.env.CANGUA_SEED ?? "1";
/** A service worker would answer for the page that only looks at the storage. */
const PLAIN = /** @type {const} */ ({ deviceScaleFactor: 1, serviceWorkers: "block" });
const settings = { language: "en", speed: "gallop", auto_roll: true, music: 0, effects: 0 };
const FAST = { "preferences.json": { version: 1, preferences: { settings } } };

/**
 * A number below `limit`, the same for the same seed and labels.
 * @param {number} limit
 * @param {unknown[]} labels
 */
const draw = (limit, ...labels) =>
  createHash("sha256").update(`${SEED} ${labels}`).digest().readUInt32BE() % limit;

/**
 * Has each page tell of what it shows, stores, sends and removes, in the order that it does so.
 * @param {import("playwright-core").BrowserContext} phone
 * @param {(what: string, detail: string) => void} hear
 */
async function spy(phone, hear) {
  await phone.exposeFunction("hear", hear);
  await phone.addInitScript(() => {
    const tell =
      /** @type {{ hear?: (what: string, detail: unknown) => void }} */ (window).hear ?? (() => {});
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, name) {
      tell(`put ${name}`, text);
      tell("durability", this.transaction.durability);
      return put.call(this, text, name);
    };
    const { removeItem } = Storage.prototype;
    Storage.prototype.removeItem = function (key) {
      tell("remove", key);
      removeItem.call(this, key);
    };
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (bytes) {
      tell("send", "");
      send.call(this, bytes);
    };
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (!(target instanceof Element && target.ariaLive)) continue;
        for (const node of addedNodes) tell("show", node.textContent);
      }
    }).observe(document, { childList: true, subtree: true });
  });
}

test("a game alone goes on from the last turn that was shown", async (t) => {
  const [site, profile] = [await serve(t), new Profile(t, PLAIN)];
  const computer = { computer: "easy" };
  const game = { ...CHOICE, sitters: { red: computer, yellow: computer }, turns: "", pending: undefined };
  let [shown, before] = [0, ""];
  const durabilities = new Set();
  for (let life = 0; life <= KILLS; life++) {
    const phone = await profile.start();
    if (life === 0) await store(phone, { ...FAST, [`playing/${game.id}.json`]: game });
    await spy(phone, (what, detail) => {
      if (what === "show") shown += detail.match(/ rolled /g)?.length ?? 0;
      if (what === "durability") durabilities.add(detail);
    });
    const page = await open(phone, site.url);
    const { turns } = await savedGame(page);
    // With one die, a turn is one character and perhaps a place in brackets.
    const stored = turns.replaceAll(/\(.*?\)/g, "").length;
    t.diagnostic(`${shown} turns were shown, and ${stored} are stored`);
    assert.ok(stored >= shown && turns.startsWith(before), `${stored} of ${shown} turns`);
    if (life === KILLS) break;

    [shown, before] = [stored, turns];
    const last = stored + 1 + draw(15, "turns", life);
    await control(page, "Continue").tap();
    await until("more turns", () => shown >= last);
    await sleep(draw(300, "delay", life));
    await profile.kill();
  }
  assert.deepEqual([...durabilities], ["strict"]);
});

test("a seat at a shared table holds all that was sent, and the game ends alike on both devices", async (t) => {
  const [address, profile] = [await hub(t), new Profile(t, PLAIN)];
  const { link, result } = await labHost(t, address, {
    horses: 2,
    head_start: true,
    fly: true,
    climb: "jump",
  });
  /** @type {string[]} Every state of the seat that the page has tried to store. */
  const seats = [];
  let [sent, sends] = [-1, 0];
  for (let life = 0; life <= KILLS; life++) {
    const phone = await profile.start();
    if (life > 0) {
      const stored = (await entries(await beside(phone, address)))["table.json"];
      // One that was never heard of is later than all that were.
      const place = seats.includes(stored) ? seats.lastIndexOf(stored) : seats.length;
      assert.ok(stored && place >= sent, `state ${sent} was sent, and ${place} is stored`);
    } else await store(phone, FAST);
    await spy(phone, (what, detail) => {
      if (what === "put table.json") seats.push(detail);
      if (what === "send") [sent, sends] = [seats.length - 1, sends + 1];
    });
    const page = await (life === 0 ? accept(phone, link, "Tí") : open(phone, address));
    const last = life < KILLS ? sends + 4 + draw(8, "sends", life) : Number.POSITIVE_INFINITY;
    for (let round = 0; sends < last && !(await control(page, "Rematch").count()); round++) {
      assert.ok(round < 3000, "the game goes on for ever");
      if (await asked(page).count()) await page.keyboard.press("a");
      await sleep(100);
    }
    if (life < KILLS) await profile.kill();
    else {
      const games = Object.entries(await entries(page)).filter(([name]) => name.startsWith("ended/"));
      assert.equal(games.length, 1);
      const [winner] = JSON.parse(await result).finished;
      assert.equal((await page.getByText("Tí wins!").count()) > 0, winner === "yellow");
    }
  }
});

test("the move out of localStorage is whole, wherever it is killed", async (t) => {
  const site = await serve(t);
  for (let run = 0; run < KILLS; run++) {
    const profile = new Profile(t, PLAIN);
    const first = await profile.start();
    const count = await fillLocalStorage(await beside(first, site.url));
    await first.close();

    // The move stores each entry, then its spare, and then removes it: a run dies in each third.
    const phone = await profile.start();
    let left = 1 + (run % 3) * count + draw(count, "steps", run);
    const isDue = new Promise((resolve) => {
      spy(phone, (what) => /^(put|remove)/.test(what) && --left === 0 && resolve(null))
        .then(() => isolate(phone))
        .then(() => open(phone, site.url))
        .catch(() => {});
    });
    await isDue;
    await profile.kill();

    const last = await profile.start();
    await isolate(last);
    await assertMoved(await open(last, site.url));
    await last.close();
  }
});
