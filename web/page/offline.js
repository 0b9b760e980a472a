// The page's side of the offline copy, which service-worker.js keeps.

/** @type {Promise<unknown>} */
let aside = Promise.resolve();

/**
 * Leaves a copy of a download for the service worker, as a browser may not cache a large file.
 * @param {Response} response
 */
export function setAside(response) {
  if (!navigator.serviceWorker || navigator.serviceWorker.controller) return;
  const copy = response.clone();
  // The service worker deletes every other cache of this family once its own is whole.
  const name = `cangua ${new URL("..", import.meta.url)} download`;
  aside = caches
    .open(name)
    .then((cache) => cache.put(response.url, copy))
    .catch(console.warn);
}

/** Starts the service worker. Call it once the game is up, so that it does not slow the start. */
export function keepForOffline() {
  aside.then(() => navigator.serviceWorker?.register("service-worker.js")).catch(console.warn);
  // Some browsers put this to the person, who has shown interest only by installing the game.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(console.warn);
}
