import { keepScreenOn } from "./awake.js";
import { askToNotify, call, canAskToNotify } from "./calling.js";
import { supply } from "./cangua_web.js";
import { download, downloadBytes } from "./download.js";
import { element } from "./element.js";
import { handOver, upload } from "./files.js";
import { setLocaleAndTheme } from "./look.js";
import { keepForOffline } from "./offline.js";
import { copyText, shareText } from "./sharing.js";

const BUZZ_MILLISECONDS = 40;
const NORMAL_FONT_PIXELS = 16;
const KEPT_ANNOUNCEMENTS = 5;

/** What the app asks of the browser. src/host.rs declares the same methods. */
export class Host {
  #jobs;
  #hasWeights = false;
  /** @type {Promise<void> | undefined} */
  #weights;

  /**
   * @param {import("./jobs.js").Jobs} jobs
   * @param {() => void} gameEnded
   */
  constructor(jobs, gameEnded) {
    this.#jobs = jobs;
    this.gameEnded = gameEnded;
  }

  /** @param {string} job */
  work(job) {
    return this.#jobs.run(job);
  }

  hasWeights() {
    return this.#hasWeights;
  }

  /** The app asks once its first screen is up, and again if that fails. */
  weights() {
    this.#weights ??= downloadBytes("weights.bin")
      .then((weights) => {
        supply(weights);
        this.#jobs.equip(weights);
        this.#hasWeights = true;
        keepForOffline();
      })
      .catch((error) => {
        this.#weights = undefined;
        throw error;
      });
    return this.#weights;
  }

  /** @param {string} names */
  async fonts(names) {
    return (await import("./letters.js")).fontsFor(names);
  }

  async notices() {
    return (await download("../NOTICES.txt")).text();
  }

  /**
   * @param {string} language
   * @param {boolean | undefined} isDark
   */
  setLocaleAndTheme(language, isDark) {
    setLocaleAndTheme(language, isDark === undefined ? "system" : isDark ? "dark" : "light");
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
  saveFile(name, bytes) {
    return handOver(new File([bytes], name, { type: "application/json" }), false);
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  sharePicture(name, bytes) {
    return handOver(new File([bytes], name, { type: "image/png" }), true);
  }

  /** @param {string} text */
  shareText(text) {
    return shareText(text);
  }

  /** @param {string} text */
  copyText(text) {
    return copyText(text);
  }

  /** @param {string | undefined} text */
  call(text) {
    call(text);
  }

  restart() {
    location.reload();
  }

  canAskToNotify() {
    return canAskToNotify();
  }

  askToNotify() {
    askToNotify();
  }

  /** @param {number} limit */
  upload(limit) {
    return upload(limit);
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
    keepScreenOn(on);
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
   * @param {boolean} isAddress
   */
  async askText(title, text, accept, cancel, isAddress) {
    const dialog = element("question", HTMLDialogElement);
    if (dialog.open) return undefined;
    const field = element("answer", HTMLInputElement);
    element("question-title", HTMLElement).textContent = title;
    element("accept", HTMLElement).textContent = accept;
    Object.assign(element("cancel", HTMLElement), { textContent: cancel, onclick: () => dialog.close() });
    field.inputMode = isAddress ? "url" : "text";
    field.setAttribute("autocapitalize", isAddress ? "none" : "words");
    field.value = text;
    dialog.returnValue = "";
    const asker = document.activeElement;
    dialog.showModal();
    field.select();
    await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
    if (!asker?.isConnected) element("canvas", HTMLElement).focus();
    return dialog.returnValue === "accept" ? field.value : undefined;
  }
}
