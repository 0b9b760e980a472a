// The game's IndexedDB, as another script of its origin sees it. Each function runs in a page.

/**
 * Every entry and spare, by name.
 * @returns {Promise<Record<string, string>>}
 */
export function readDatabase() {
  return new Promise((resolve) => {
    const opening = indexedDB.open("cangua");
    // It is the game's to create.
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = () => resolve({});
    opening.onsuccess = () => {
      const store = opening.result.transaction("entries").objectStore("entries");
      const [names, texts] = [store.getAllKeys(), store.getAll()];
      opening.result.close();
      texts.onsuccess = () =>
        resolve(Object.fromEntries(names.result.map((name, place) => [name, texts.result[place]])));
    };
  });
}

/**
 * Writes behind the game's back.
 * @param {[name: string, text: string | null][]} writes One with no text removes its entry.
 * @returns {Promise<unknown>}
 */
export function writeDatabase(writes) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("cangua");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("entries", "readwrite");
      const store = transaction.objectStore("entries");
      for (const [name, text] of writes) text === null ? store.delete(name) : store.put(text, name);
      opening.result.close();
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => reject(transaction.error);
    };
  });
}

/**
 * Keeps every save waiting, as a very slow disk does, until the page calls `release()`.
 * @returns {Promise<unknown>}
 */
export function holdDatabase() {
  let isHeld = true;
  const release = () => {
    isHeld = false;
  };
  Object.assign(window, { release });
  return new Promise((resolve) => {
    const opening = indexedDB.open("cangua");
    opening.onsuccess = () => {
      // Every save needs this store, and reading the entries does not.
      const store = opening.result.transaction("tabs", "readwrite").objectStore("tabs");
      opening.result.close();
      const keepBusy = () => {
        store.count().onsuccess = () => {
          resolve(null);
          if (isHeld) keepBusy();
        };
      };
      keepBusy();
    };
  });
}
