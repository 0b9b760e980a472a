// The page's side of the offline copy, which service-worker.js keeps.

/** @type {Promise<unknown>[]} */
const aside = [];

/**
 * Leaves a copy of a download for the service worker, as a browser may not cache a large file.
 * @param {Response} response
 */
export function setAside(response) {
  if (!navigator.serviceWorker || navigator.serviceWorker.controller) return;
  const copy = response.clone();
  // The service worker deletes every other cache of this family once its own is in use.
  const name = `cangua ${new URL("..", import.meta.url)} download`;
  const kept = caches.open(name).then((cache) => cache.put(response.url, copy));
  aside.push(kept.catch(console.warn));
}

/** Starts the service worker. Call it once the game is up, so that it does not slow the start. */
export async function keepForOffline() {
  await Promise.all(aside);
  await navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}
