// Keeps one whole release for offline play. The next one waits until the player accepts it, or has left.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/**
 * The release script fills this in. `digests` holds the hash of each file of code, and of Life's catalogue.
 * @type {{ id: string, files: string[], digests: Record<string, string>, routes: string[] }}
 */
const release = JSON.parse("RELEASE");

// Several copies of the site may share an origin.
const prefix = `kletka ${worker.registration.scope} `;
const current = prefix + release.id;

/**
 * Code is held to its hash, since a network's sign-in page that came in its place would be kept for good.
 * @param {string} file
 */
function download(file) {
  const integrity = release.digests[file];
  if (!integrity) return fetch(file, { cache: "no-cache" });
  // It is named after its content, so the browser's own copy will do unless that is spoilt.
  return fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
}

async function install() {
  const fetched = release.files.map(async (file) => {
    const response = await download(file);
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    if (file === "./" && !(await response.clone().text()).includes(release.id)) {
      throw new Error("The host is between two releases");
    }
    return /** @type {const} */ ([file, new Response(await response.blob(), response)]);
  });
  const responses = await Promise.all(fetched);
  const cache = await caches.open(current);
  await Promise.all(responses.map(([file, response]) => cache.put(file, response)));
}

/** @type {Promise<void> | undefined} */
let refilling;

/** A browser may empty the cache and keep this worker. If the network is down, the next page tries again. */
async function refill() {
  const kept = await (await caches.open(current)).keys();
  if (kept.length >= release.files.length) return;
  refilling ??= install()
    .catch(() => {})
    .finally(() => {
      refilling = undefined;
    });
  await refilling;
}

/** Another tab may still be running an older release, and load its worker later. */
async function activate() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  if (tabs.length <= 1) await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(current);
  const options = { ignoreVary: true };
  if (request.mode !== "navigate") {
    return (await cache.match(request, options)) ?? (await caches.match(request, options)) ?? fetch(request);
  }
  // Every route is the same page. Any other path may be another site's, so it is asked for first.
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const page = await cache.match("./", options);
  // A chat app may have encoded a link's `#`, which the page puts right.
  if (page && release.routes.includes(path.replace(/\/?(index\.html)?(%(25)?23.*)?$/, ""))) return page;
  return fetch(request).catch(() => page ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
});
