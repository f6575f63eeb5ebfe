// Keeps one whole release for offline play. The next one waits until the player accepts it, or has left.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The release script fills this in. @type {{ id: string, files: string[], routes: string[] }} */
const release = JSON.parse("RELEASE");

// Several copies of the site may share an origin.
const prefix = `kletka ${worker.registration.scope} `;
const current = prefix + release.id;

async function install() {
  const fetched = release.files.map(async (file) => {
    // A file that is named after its content can come from the browser's cache.
    const response = await fetch(file, { cache: /[0-9a-f]{8}/.test(file) ? "default" : "no-cache" });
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
  if (page && release.routes.includes(path.replace(/\/?(index\.html)?$/, ""))) return page;
  return fetch(request).catch(() => page ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
