import { element } from "./element.js";
import { Jobs } from "./jobs.js";

const BUZZ_MILLISECONDS = 40;
const NORMAL_FONT_PIXELS = 16;
const KEPT_ANNOUNCEMENTS = 5;

/** What the app asks of the browser. src/host.rs declares the same methods. */
export class Host {
  #jobs;
  #wantsScreen = false;
  /** @type {Promise<WakeLockSentinel | undefined>} */
  #wakeLock = Promise.resolve(undefined);

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#jobs = new Jobs(module);
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.keepScreenOn(this.#wantsScreen));
  }

  /** @param {string} job */
  work(job) {
    return this.#jobs.run(job);
  }

  entropy() {
    return crypto.getRandomValues(new BigUint64Array(1))[0];
  }

  locale() {
    return navigator.language;
  }

  textScale() {
    return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / NORMAL_FONT_PIXELS;
  }

  prefersReducedMotion() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async download(name, bytes, type = "application/json") {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], { type }));
    link.click();
    // Safari reads the file only once the person has confirmed.
    setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60_000);
  }

  /**
   * Opens the system's share sheet, or downloads the picture where there is none.
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async sharePicture(name, bytes) {
    const files = [new File([bytes], name, { type: "image/png" })];
    if (!navigator.canShare?.({ files })) return this.download(name, bytes, "image/png");
    await navigator.share({ files }).catch((error) => {
      // Closing the sheet is no failure.
      if (error.name !== "AbortError") throw error;
    });
  }

  /**
   * At most `limit + 1` bytes of the chosen file, or nothing if none is chosen.
   * @param {number} limit
   */
  async upload(limit) {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    // iPhones send no event to an input outside the document.
    document.body.append(input);
    await new Promise((chosen) => {
      input.onchange = input.oncancel = chosen;
      input.click();
    });
    input.remove();
    const file = input.files?.[0];
    return file && new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  }

  canVibrate() {
    // Desktop browsers have the call, and nothing to shake.
    return "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
  }

  vibrate() {
    if (this.canVibrate()) navigator.vibrate(BUZZ_MILLISECONDS);
  }

  /** @param {boolean} on */
  keepScreenOn(on) {
    this.#wantsScreen = on;
    this.#wakeLock = this.#wakeLock
      .then(async (held) => {
        await held?.release();
        return on && !document.hidden ? navigator.wakeLock?.request("screen") : undefined;
      })
      // A phone that is saving its battery refuses, and its screen dims as usual.
      .catch(() => undefined);
  }

  /** @param {string} text */
  announce(text) {
    // A new element each time, so that the same words are spoken again.
    const log = element("announcements", HTMLElement);
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
  }

  /**
   * The text typed, or nothing if the person cancels.
   * @param {string} title
   * @param {string} text
   * @param {string} accept
   * @param {string} cancel
   */
  async askText(title, text, accept, cancel) {
    const dialog = element("question", HTMLDialogElement);
    if (dialog.open) return undefined;
    const field = element("answer", HTMLInputElement);
    element("question-title", HTMLElement).textContent = title;
    element("accept", HTMLElement).textContent = accept;
    Object.assign(element("cancel", HTMLElement), { textContent: cancel, onclick: () => dialog.close() });
    field.value = text;
    dialog.returnValue = "";
    dialog.showModal();
    field.select();
    await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
    element("canvas", HTMLElement).focus();
    return dialog.returnValue === "accept" ? field.value : undefined;
  }
}
