// The page's side of the offline copy, which service-worker.js keeps.

import { VARIANT } from "./variant.js";

/** In milliseconds. */
const BETWEEN_CHECKS = 3_600_000;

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
  const script = `service-worker.js${VARIANT && "?scalar"}`;
  const registration = await navigator.serviceWorker?.register(script).catch(console.warn);
  if (!registration) return;
  // A browser looks for a new build only as a page loads, and an installed app may never load again.
  const check = () => document.hidden || registration.update().catch(() => {});
  setInterval(check, BETWEEN_CHECKS);
  document.addEventListener("visibilitychange", check);
  for (const type of ["hashchange", "online"]) addEventListener(type, check);
}

/**
 * Settles once all of a newer build has arrived, so that a reload would start it.
 * @type {Promise<void>}
 */
export const updateReady = new Promise((resolve) => {
  let hasCopy = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (hasCopy) resolve();
    hasCopy = true;
  });
});
