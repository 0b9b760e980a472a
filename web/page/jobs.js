import { work } from "./cangua_web.js";
import { VARIANT } from "./variant.js";

/** Runs the app's jobs in a worker, in the order given. */
export class Jobs {
  /** @type {{ job: string, resolve: (answer: string | Promise<string>) => void }[]} */
  #waiting = [];
  /** @type {Worker | undefined} */
  #worker;

  /** @param {Worker} [started] One that already has the app. */
  constructor(started) {
    try {
      this.#worker =
        started ?? new Worker(new URL(`worker${VARIANT}.js`, import.meta.url), { type: "module" });
      this.#worker.onmessage = (event) => this.#waiting.shift()?.resolve(event.data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#doWithout(event.message);
      };
    } catch (error) {
      this.#doWithout(error);
    }
  }

  /** @param {WebAssembly.Module | Uint8Array} part The compiled app, and later its weights. */
  equip(part) {
    try {
      this.#worker?.postMessage(part);
    } catch (error) {
      this.#doWithout(error);
    }
  }

  /**
   * @param {string} job
   * @returns {Promise<string>}
   */
  run(job) {
    const worker = this.#worker;
    if (!worker) return runHere(job);
    return new Promise((resolve) => {
      this.#waiting.push({ job, resolve });
      worker.postMessage(job);
    });
  }

  /**
   * A late frame is better than a computer that never moves.
   * @param {unknown} cause
   */
  #doWithout(cause) {
    console.warn("The worker has failed, so the page will do the thinking.", cause);
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { job, resolve } of this.#waiting.splice(0)) resolve(runHere(job));
  }
}

/** @param {string} job */
async function runHere(job) {
  await new Promise((later) => setTimeout(later));
  return work(job);
}
