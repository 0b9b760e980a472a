// Keeps one whole build for offline play. A new build replaces it once all of it has arrived.
// scripts/web fills in the two constants.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the origin, which other sites and other copies of the game may share.
const FAMILY = `cangua ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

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
  // An open game has already loaded all it needs, so nothing is gained by waiting for it to close.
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

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  return (
    (await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request)
  );
}
