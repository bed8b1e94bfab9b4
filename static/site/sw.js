// Keeps all of one release for use offline. crates/pack fills in the first three constants.
//
// The page is asked of the network first, so a new release takes over at the next visit. The page
// names its release's folder, whose files never change, so releases can't mix. Python and the
// editor are kept by the page that uses them (static/scripts/python-files.js), and only served here.

const RELEASE = "{release}";
const FILES = "{files}";
const MANUAL = "{manual}";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `ninefold ${scope} `;
/** How long the network may take before what is kept is used instead, in milliseconds. */
const PATIENCE = 4000;
/** The site's own files that are kept beside the release's. The instructor's page needs the one file. */
const SITE_FILES = [
  "icon.svg",
  "app.webmanifest",
  "ninefold.html",
  ...MANUAL.split(" ").map((file) => `manual/${file}`),
];

/**
 * The file at `address`, as if no redirect had led to it. A browser refuses to show a page that did
 * come by one.
 * @param {string} address
 * @param {RequestCache} cache
 */
async function download(address, cache) {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return new Response(response.body, response);
}

async function install() {
  const page = await download(scope, "no-cache");
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("a release is half uploaded");
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll(FILES.split(" ").map((file) => `${RELEASE}/${file}`));
  await Promise.all(SITE_FILES.map(async (it) => cache.put(it, await download(it, "no-cache"))));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter(
    (n) => n.startsWith(PREFIX) && n !== PREFIX + RELEASE,
  );
  // The release before this one stays, for a tab that still runs it and has yet to load its solver.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
async function kept(address) {
  return (await caches.open(PREFIX + RELEASE)).match(address, { ignoreVary: true });
}

/**
 * The network's answer, or what is kept as `address` if that fails or is slow.
 * @param {Request} request
 * @param {string} address
 */
async function freshFile(request, address) {
  const spare = await kept(address);
  // The browser follows a page's redirect itself, and then asks again.
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  if (!spare) return fresh;
  const isGood = (/** @type {Response} */ { ok, type }) => ok || type === "opaqueredirect";
  return Promise.race([
    fresh.then((response) => (isGood(response) ? response : spare)).catch(() => spare),
    new Promise((resolve) => setTimeout(resolve, PATIENCE, spare)),
  ]);
}

/** @param {Request} request */
async function releaseFile(request) {
  const stored = await caches.match(request, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(request);
  // Of the translations, only those that are used are kept.
  if (response.ok && request.url.endsWith(".ftl.txt")) {
    const cache = await caches.open(PREFIX + RELEASE);
    await cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const file = path.endsWith("/") ? `${path}index.html` : path;
  if (path === "" || path === "index.html") {
    event.respondWith(freshFile(request, scope));
  } else if (/^(r-[0-9a-f]+|python)\//.test(path)) {
    event.respondWith(releaseFile(request));
  } else if (SITE_FILES.includes(file)) {
    event.respondWith(freshFile(request, file));
  }
});
