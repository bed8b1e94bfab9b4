// Keeps one release for offline play. crates/pack fills in the two constants.
//
// The page is asked of the network first, so a new release takes over at the next visit. The page
// names its release's folder, whose files never change, so releases can't mix.

const RELEASE = "{release}";
const FILES = "{files}";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `ninefold ${scope} `;
/** How long the network may take before the kept page is shown instead, in milliseconds. */
const PATIENCE = 4000;

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("a release is half uploaded");
  const cache = await caches.open(PREFIX + RELEASE);
  const files = FILES.split(" ").map((file) => `${RELEASE}/${file}`);
  await cache.addAll([...files, "icon.svg", "app.webmanifest"]);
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

async function page() {
  const kept = await (await caches.open(PREFIX + RELEASE)).match(scope);
  const fresh = fetch(scope, { cache: "no-cache" });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.ok ? response : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE, kept)),
  ]);
}

/** @param {Request} request */
async function releaseFile(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(scope + RELEASE)) {
    await (await caches.open(PREFIX + RELEASE)).put(request, response.clone());
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") {
    event.respondWith(page());
  } else if (/^r-[0-9a-f]+\//.test(path)) {
    event.respondWith(releaseFile(request));
  } else if (path === "icon.svg" || path === "app.webmanifest") {
    event.respondWith(fetch(request).catch(() => releaseFile(request)));
  }
});
