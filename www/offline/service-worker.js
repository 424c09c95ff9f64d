// Keeps the site working offline, without ever holding a visitor to an old version.
//
// The page comes from the network, and from a cache only when that fails. Its scripts and styles
// have their hash in their names, so whichever page opens gets its own. A version is cached whole
// or not at all, and an older one stays until a newer one has replaced it.

/**
 * The build fills this in. `entry` is the script that this version's page loads, and `hashes` has
 * every file but the page.
 * @type {{ version: string, entry: string, hashes: Record<string, string> }}
 */
const { version, entry, hashes } = JSON.parse("SITE");

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
// Two copies of the site on one host share their caches.
const PREFIX = `ricochet-robot ${scope} `;
const CACHE = PREFIX + version;
const PAGE = "index.html";
const FILES = [PAGE, ...Object.keys(hashes)];
// A network that takes longer than this to send the page counts as none.
const PATIENCE_MS = 4000;

const otherCaches = async () =>
  (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== CACHE);

/** @param {string} name */
async function download(name) {
  const response = await fetch(name, { cache: "no-cache", integrity: hashes[name] });
  const body = await response.blob();
  // A host may add to the page, so that is known by its script and not by a hash.
  if (name === PAGE && !(await body.text()).includes(entry)) throw new Error("Another version.");
  // Some hosts redirect index.html to its folder, and a page cannot open from a redirected answer.
  return new Response(body, response);
}

/** @type {(name: string, cacheName: string) => Promise<Response | undefined>} */
const lookUp = (name, cacheName) => caches.match(name, { cacheName, ignoreVary: true });

const isWhole = async () =>
  (await Promise.all(FILES.map((name) => lookUp(name, CACHE)))).every(Boolean);

/**
 * Anything on the origin may clear the cache, so every visit calls this. A failure is left for the
 * next one: to fail the installation would keep the older worker in charge.
 */
async function fill() {
  try {
    if (await isWhole()) return;
    const responses = await Promise.all(FILES.map(download));
    const cache = await caches.open(CACHE);
    await Promise.all(FILES.map((name, index) => cache.put(name, responses[index])));
  } catch (error) {
    console.warn("This version is not stored for use offline.", error);
  }
}

/** On a first visit the open page is taken over too, since it loads some parts only when used. */
async function activate() {
  if (await isWhole()) await Promise.all((await otherCaches()).map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/**
 * This version's copy of a file, or else the newest. Storage that fails has none.
 * @param {string} name
 */
async function stored(name) {
  for (const key of [CACHE, ...(await otherCaches().catch(() => [])).reverse()]) {
    const response = await lookUp(name, key).catch(() => undefined);
    if (response) return response;
  }
}

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooLate]).catch(() => undefined);
  return response?.status < 500 ? response : ((await stored(PAGE)) ?? fresh);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length) || PAGE;
  if (name === PAGE) {
    event.respondWith(page(request));
    event.waitUntil(fill());
  } else if (name.startsWith("assets/") || Object.hasOwn(hashes, name)) {
    event.respondWith(stored(address).then((response) => response ?? fetch(request)));
  }
};
