// Keeps one whole build for offline play. A new build replaces it once all of it has arrived.
// scripts/web fills in the two constants.

const BUILD = "@BUILD@";
/** Of the app and its two scripts, only the variant that this browser runs is kept. */
const FILES = "@FILES@"
  .split(" ")
  .filter(
    (file) =>
      !/\/(main|worker|cangua_web)/.test(file) ||
      file.includes("-scalar") === (location.search === "?scalar"),
  );

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the origin, which other sites and other copies of the game may share.
const FAMILY = `cangua ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  // Until the next start, a game that is open may still ask for a font of its older build.
  if (event.request.mode === "navigate") event.waitUntil(dropOlder());
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.matchAll({ type: "window" }).then(([page]) => page?.focus()));
});

async function install() {
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(FILES.map((file) => keep(cache, file)));
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(BUILD)) throw new Error("the server is between two builds");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  if (!file.startsWith(BUILD)) return cache.add(new Request(file, { cache: "reload" }));
  // What is in the build's own folder never changes, so any copy of it will do.
  const copy = await caches.match(file, { ignoreVary: true });
  return copy ? cache.put(file, copy) : cache.add(file);
}

async function dropOlder() {
  // A newer build may be arriving, and its cache comes later in the list.
  const names = await caches.keys();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE))).filter((name) => name.startsWith(FAMILY));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  const cacheName = /\/build-[^/]*\/[^/]*$/.test(url.pathname) ? undefined : CACHE;
  return (await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}
