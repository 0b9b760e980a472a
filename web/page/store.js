// Several games can share an origin, as they do on GitHub Pages.
const PREFIX = "cangua/";
const OWNER = "cangua-tab";
// No browser says how much it allows. They give an origin 5 MiB, and most count it in characters.
const QUOTA = 5 * 1024 * 1024;

/** The game's share of `localStorage`. Only the tab that opened it last may write. */
export class Store {
  #tab = crypto.getRandomValues(new BigUint64Array(1)).join().padStart(20, "0");
  #claimed = false;
  /** @type {Promise<unknown> | undefined} */
  #persistence;

  /**
   * Throws where the browser refuses storage.
   * @param {() => void} onLost Called when another tab takes over.
   */
  constructor(onLost) {
    try {
      this.#claim();
    } catch (error) {
      // Full storage can still be read and exported, and the app warns when a save fails.
      if (localStorage.length === 0) throw error;
    }
    // A page that was frozen or kept in the browser's history hears no `storage` event.
    for (const event of ["storage", "pageshow", "focus"]) {
      addEventListener(event, () => this.#isLost() && onLost());
    }
  }

  /** @param {string} name */
  get(name) {
    return localStorage.getItem(PREFIX + name);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    this.#claim();
    localStorage.setItem(PREFIX + name, text);
    // Some browsers put this to the person, so it waits until there is a game to lose.
    if (name.startsWith("playing/")) this.#persistence ??= navigator.storage?.persist?.().catch(console.warn);
  }

  /** @param {string} name */
  delete(name) {
    this.#refuseIfLost();
    localStorage.removeItem(PREFIX + name);
  }

  /** @param {string} start */
  names(start) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  }

  /** About how many more characters fit, beside all that the origin holds. */
  room() {
    const used = Object.entries(localStorage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
    return Math.max(0, QUOTA - used);
  }

  #isLost() {
    const owner = localStorage.getItem(OWNER);
    return this.#claimed && owner !== null && owner !== this.#tab;
  }

  #refuseIfLost() {
    if (this.#isLost()) throw new DOMException("another tab has taken over", "NoModificationAllowedError");
  }

  #claim() {
    this.#refuseIfLost();
    localStorage.setItem(OWNER, this.#tab);
    this.#claimed = true;
  }
}
