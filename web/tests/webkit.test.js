// Every browser on an iPhone is WebKit.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { readDatabase } from "./database.js";
import { BETWEEN_TAPS, until } from "./phone.js";
import { serve } from "./site.js";
import { startWebKit } from "./webdriver.js";

const SAME_DICE = "<script>crypto.getRandomValues = (numbers) => numbers.fill(7n)</script>";
const ASKED = '[aria-label^="A. "], [aria-label="Roll"]:not([aria-disabled])';
const REMATCH = '[aria-label="Rematch"]';
/** In milliseconds. */
const UNANSWERED = 10_000;
const THROW_IF_STOPPED = `const message = document.getElementById("message")?.textContent;
  if (message) throw new Error(message);`;
/** What the page says after a trap, and what the driver says when the browser has died. */
const CRASH = /Something went wrong|invalid session id|Could not parse script result/;
const ATTEMPTS = 3;

/**
 * Plays a game against Master by mouse, with a reload in the middle.
 * @param {import("node:test").TestContext} t
 * @param {Record<string, string>} variables
 */
async function play(t, variables) {
  const site = await serve(t);
  const page = String(site.files.get("index.html"));
  site.files.set("index.html", Buffer.from(page.replace("<script>", `${SAME_DICE}<script>`)));
  const { command, close } = await startWebKit(variables);
  /** @type {(script: string) => Promise<unknown>} */
  const run = (script) =>
    command("execute/sync", { script: `${THROW_IF_STOPPED} return ${script}`, args: [] });
  /** @type {(selector: string) => string} */
  const last = (selector) => `[...document.querySelectorAll(${JSON.stringify(selector)})].pop()`;
  /** @type {(selector: string) => Promise<unknown>} */
  const has = (selector) => run(`Boolean(${last(selector)})`);
  /** @type {(selector: string) => Promise<void>} */
  const click = async (selector) => {
    const box = /** @type {DOMRect | null} */ (
      await run(`${last(selector)}?.getBoundingClientRect().toJSON()`)
    );
    if (!box) return;
    const move = {
      type: "pointerMove",
      x: Math.round(box.x + box.width / 2),
      y: Math.round(box.y + box.height / 2),
    };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    await sleep(BETWEEN_TAPS);
  };
  /** The controls in view, and which of them are chosen. */
  const shown = () =>
    run(`[...document.querySelectorAll('#mirror [tabindex="0"]')]
      .map((own) => own.dataset.id + own.getAttribute("aria-checked")).join()`);
  /** @type {(...names: string[]) => Promise<void>} */
  const choose = async (...names) => {
    for (const selector of names.map((name) => `[tabindex="0"][aria-label="${name}"]`)) {
      await until(selector, () => has(selector));
      await run(`${last(selector)}.scrollIntoView({ block: "nearest" })`);
      await sleep(BETWEEN_TAPS);
      const before = await shown();
      // A click is ignored after a change of screen, for longer if the disk is slow. So it is made
      // again, as a person would, once it has plainly done nothing.
      let clicked = 0;
      await until(`an answer to ${selector}`, async () => {
        if ((await shown()) !== before) return true;
        if (Date.now() - clicked < UNANSWERED) return false;
        clicked = Date.now();
        await click(selector);
      });
    }
  };
  /** @type {(folder: string) => Promise<{ turns: string }[]>} */
  const games = async (folder) => {
    const entries = Object.entries(/** @type {object} */ (await run(`(${readDatabase})()`)));
    return entries.filter(([name]) => name.startsWith(folder)).map(([, text]) => JSON.parse(text));
  };

  try {
    await command("window/rect", { width: 500, height: 700 });
    await command("url", { url: site.url });
    await choose("Settings", "Gallop", "Back", "Play here", "Green seat", "Master computer");
    await choose("Yellow seat", "Empty", "Blue seat", "Empty", "Quick", "Start");
    let steps = 0;
    while ((await until("the table", () => has(`${ASKED}, ${REMATCH}`))) && !(await has(REMATCH))) {
      assert.ok(++steps < 300, "the game goes on for ever");
      await click(ASKED);
      if (steps !== 10) continue;
      await until("a person's turn", () => has(ASKED));
      const [{ turns }] = await games("playing/");
      await command("refresh", {});
      await choose("Continue");
      assert.ok((await games("playing/"))[0].turns.startsWith(turns));
    }
    assert.ok(steps > 10);
    if (process.env.SCREENSHOTS) {
      writeFileSync(
        join(process.env.SCREENSHOTS, "webkit.png"),
        String(await command("screenshot")),
        "base64",
      );
    }
    const [game] = await games("ended/");
    return { turns: game.turns, apps: [...new Set(site.requests.filter((path) => path.endsWith(".wasm")))] };
  } finally {
    close();
  }
}

/**
 * On x86, WebKitGTK 2.50 now and then corrupts a running program's stack: see "When something fails"
 * in docs/web.md. A crash that comes in every attempt still fails the test.
 * @type {typeof play}
 */
async function playDespiteCrashes(t, variables) {
  for (let attempt = 1; attempt < ATTEMPTS; attempt++) {
    try {
      return await play(t, variables);
    } catch (error) {
      if (!CRASH.test(String(error))) throw error;
      t.diagnostic(`attempt ${attempt} crashed: ${error}`);
    }
  }
  return play(t, variables);
}

test("in WebKit, a game is played through a reload, and goes the same with no vector instructions", {
  skip: process.platform !== "linux",
}, async (t) => {
  const usual = await playDespiteCrashes(t, {});
  const scalar = await playDespiteCrashes(t, { JSC_useWasmSIMD: "false", JSC_useWasmRelaxedSIMD: "false" });
  assert.match(String(usual.apps), /^[^,]*\/cangua_web_bg\.wasm$/);
  assert.match(String(scalar.apps), /^[^,]*\/cangua_web-scalar_bg\.wasm$/);
  assert.equal(scalar.turns, usual.turns);
});
