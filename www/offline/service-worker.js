// Serves one version of the site, whole, from a cache.
//
// A version is installed only if every file has the hash that the build recorded, so a deployment
// that is half done is never cached. It then waits until no tab uses the older version, as service
// workers do unless told to skip. So no page mixes two versions' files, and none is reloaded.

/** @type {{ version: string, files: Record<string, string> }} The build fills this in. */
const { version, files } = JSON.parse("SITE");

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
// Two copies of the site on one host share their caches.
const PREFIX = `ricochet-robot ${scope} `;
const CACHE = PREFIX + version;
const PAGE = "index.html";

/** @param {string} name */
async function download(name) {
  const response = await fetch(name, { cache: "no-cache", integrity: files[name] });
  // Some hosts redirect index.html to its folder, and a page cannot open from a redirected answer.
  return new Response(await response.blob(), response);
}

async function install() {
  const names = Object.keys(files);
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

/** On a first visit the open page is taken over too, since it loads some parts only when used. */
async function activate() {
  const stale = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== CACHE);
  await Promise.all(stale.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @type {(name: string, request: Request) => Promise<Response>} */
const answer = async (name, request) =>
  (await caches.match(name, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const name = address.slice(scope.length) || PAGE;
  const isOurs =
    request.method === "GET" && address.startsWith(scope) && Object.hasOwn(files, name);
  if (isOurs) event.respondWith(answer(name, request));
};
