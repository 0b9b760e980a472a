// A phone whose browser keeps its profile on disk, so that it can be killed and started again.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE, PHONE } from "./phone.js";

/** @typedef {import("playwright-core").BrowserContext} Phone */

export class Profile {
  #folder = mkdtempSync(join(tmpdir(), "cangua-"));
  #options;
  /** @type {Phone | undefined} */
  #running;
  #process = 0;

  /**
   * @param {{ after(remove: () => unknown): void }} test
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  constructor(test, options = {}) {
    this.#options = options;
    test.after(async () => {
      await this.#running?.close();
      rmSync(this.#folder, { recursive: true, maxRetries: 5 });
    });
  }

  async start() {
    const phone = await chromium.launchPersistentContext(this.#folder, {
      executablePath: process.env.CHROMIUM,
      args: ["--enable-unsafe-swiftshader"],
      ...PHONE,
      ...this.#options,
    });
    this.#running = phone;
    phone.setDefaultTimeout(PATIENCE);
    const browser = await phone.browser()?.newBrowserCDPSession();
    const all = (await browser?.send("SystemInfo.getProcessInfo"))?.processInfo;
    const own = all?.find(({ type }) => type === "browser");
    if (!own) throw new Error("the browser does not say which process it is");
    this.#process = own.id;
    return phone;
  }

  /** Ends every process of the browser at once, as a phone that wants the memory does. */
  async kill() {
    const phone = this.#running;
    if (!phone) return;
    this.#running = undefined;
    const closed = once(
      /** @type {import("node:events").EventEmitter} */ (/** @type {unknown} */ (phone)),
      "close",
    );
    // Playwright gives the browser a process group of its own.
    process.kill(-this.#process, "SIGKILL");
    await closed;
  }
}

/**
 * A page of the game's origin that does not start the game.
 * @param {Phone} phone
 * @param {string} url
 */
export async function beside(phone, url) {
  const [page, address] = [await phone.newPage(), new URL("beside", url).href];
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(address);
  return page;
}
