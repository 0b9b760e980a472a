import { openDB } from "idb";
import { recall, remember } from "./memory.js";

// Several games can share an origin, as they do on GitHub Pages.
const DATABASE = "cangua";
const OLD_PREFIX = "cangua/";

/** @typedef {import("idb").IDBPDatabase} Connection */
/** @typedef {[name: string, text: string]} Entry */

/**
 * The game's entries in IndexedDB. Only the tab that opened it last may write.
 *
 * The database records which tab that is. So does `localStorage`, whose events reach the other
 * tabs at once, those of the releases that kept their entries there too.
 */
export class Store {
  #tab = crypto.getRandomValues(new BigUint64Array(1)).join().padStart(20, "0");
  #onLost;
  #hasClaimed = false;
  /** @type {Promise<Connection> | undefined} */
  #connection;
  /** @type {Promise<unknown> | undefined} */
  #persistence;

  /**
   * Fails where the browser refuses storage.
   * @param {() => void} onLost Called when another tab takes over.
   */
  static async open(onLost) {
    const store = new Store(onLost);
    await store.#connect();
    // Full storage can still be read and exported, and the app warns when a save fails.
    // Reads wait for this by themselves, so they see all that the last tab wrote.
    store.commit([]).catch(console.warn);
    return store;
  }

  /** @param {() => void} onLost */
  constructor(onLost) {
    this.#onLost = onLost;
    remember("tab", this.#tab);
    const isAnnounced = recall("tab") === this.#tab;
    // A page that was frozen or kept in the browser's history hears no `storage` event.
    for (const event of ["storage", "pageshow", "focus"]) {
      addEventListener(event, () => isAnnounced && (recall("tab") ?? this.#tab) !== this.#tab && onLost());
    }
  }

  /**
   * The first `limit` entries with names from `from` up to `to`.
   * @param {string} from
   * @param {string} to
   * @param {number} limit
   * @returns {Promise<Entry[]>}
   */
  read(from, to, limit) {
    const range = IDBKeyRange.bound(from, to, false, true);
    return this.#use(async (connection) => {
      const { store, done } = connection.transaction("entries");
      const [names, texts] = await Promise.all([
        store.getAllKeys(range, limit),
        store.getAll(range, limit),
        done,
      ]);
      return names.map((name, place) => [String(name), texts[place]]);
    });
  }

  /**
   * Makes all of the writes or none, and settles once they are on the disk.
   * @param {[name: string, text: string | undefined][]} writes One with no text removes its entry.
   */
  async commit(writes) {
    await this.#use(async (connection) => {
      const transaction = connection.transaction(["entries", "tabs"], "readwrite", { durability: "strict" });
      const [entries, tabs] = [transaction.objectStore("entries"), transaction.objectStore("tabs")];
      const write = async () => {
        const owner = await tabs.get("owner");
        if (this.#hasClaimed && owner !== undefined && owner !== this.#tab) {
          this.#onLost();
          throw new DOMException("another tab has taken over", "NoModificationAllowedError");
        }
        await Promise.all([
          owner === this.#tab || tabs.put(this.#tab, "owner"),
          ...writes.map(([name, text]) =>
            text === undefined ? entries.delete(name) : entries.put(text, name),
          ),
        ]);
      };
      // A request fails with a mere "aborted" where the transaction knows the cause.
      await Promise.all([write(), transaction.done]).catch((error) =>
        Promise.reject(transaction.error ?? error),
      );
    });
    this.#hasClaimed = true;
    // Some browsers put this to the person, so it waits until there is a game to lose.
    if (writes.some(([name]) => name.startsWith("playing/")))
      this.#persistence ??= navigator.storage?.persist?.().catch(console.warn);
  }

  /**
   * What earlier releases have left in `localStorage`.
   * @returns {Entry[]}
   */
  oldEntries() {
    try {
      const own = Object.entries(localStorage).filter(([key]) => key.startsWith(OLD_PREFIX));
      return own.map(([key, text]) => [key.slice(OLD_PREFIX.length), text]);
    } catch {
      // A browser that refuses `localStorage` gave those releases none either.
      return [];
    }
  }

  /**
   * @param {string} name
   * @param {string} text It stays if another tab has changed it since.
   */
  removeOld(name, text) {
    if (localStorage.getItem(OLD_PREFIX + name) === text) localStorage.removeItem(OLD_PREFIX + name);
  }

  #connect() {
    this.#connection ??= openDB(DATABASE, 1, {
      upgrade(connection) {
        connection.createObjectStore("entries");
        connection.createObjectStore("tabs");
      },
      // A later release, or the person clearing the site's data, is waiting for this tab to let go.
      blocking: () => this.#disconnect(),
      terminated: () => this.#disconnect(),
    });
    return this.#connection;
  }

  #disconnect() {
    this.#connection?.then((connection) => connection.close()).catch(console.warn);
    this.#connection = undefined;
  }

  /**
   * A browser may break a connection while the page is hidden, so a failure has it made afresh.
   * @template T
   * @param {(connection: Connection) => Promise<T>} work
   */
  async #use(work) {
    try {
      return await work(await this.#connect());
    } catch (error) {
      this.#disconnect();
      throw error;
    }
  }
}
