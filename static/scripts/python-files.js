// Fetches Python and the editor, and keeps them for use offline. Each file is named by its own
// hash, so a release that doesn't change one doesn't fetch it again.

/** @returns {PythonFiles | undefined} Nothing, if the site was built without them. */
// biome-ignore lint/correctness/noUnusedVariables: python.js calls it
function findPythonFiles() {
  /** @type {Record<string, { path: string, size: number }>} crates/pack fills it in. */
  const FILES = JSON.parse(`{the files in python/}`);
  if (Object.keys(FILES).length === 0) return undefined;
  const site = window.ninefold.address("..");

  /** @param {string} name */
  const address = (name) => site + FILES[name].path;

  /** The service worker answers from this cache too. What earlier releases left in it goes. */
  async function openCache() {
    const cache = await caches.open(`ninefold-python ${site}`);
    const current = Object.keys(FILES).map(address);
    for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
    return cache;
  }

  /**
   * @param {string} name
   * @param {(received: number) => void} [onProgress]
   */
  async function get(name, onProgress) {
    // Where storage is blocked or full, the files are fetched at each visit.
    const cache = await openCache().catch(() => undefined);
    const kept = await cache?.match(address(name));
    if (kept) return kept.blob();
    const bytes = await window.ninefold.bytes(address(name), onProgress);
    // A network's sign-in page mustn't be kept for good.
    if (bytes.length !== FILES[name].size) throw new Error(`${name} isn't whole`);
    const file = new Blob([bytes], { type: name.endsWith(".js") ? "text/javascript" : "" });
    await cache?.put(address(name), new Response(file)).catch(() => {});
    return file;
  }

  /** @type {PythonFiles["getAll"]} */
  function getAll(names, onProgress) {
    const received = names.map(() => 0);
    const sum = (/** @type {number[]} */ sizes) => sizes.reduce((all, size) => all + size);
    const total = sum(names.map((name) => FILES[name].size));
    return Promise.all(
      names.map(async (name, at) => {
        const count = (/** @type {number} */ size) => {
          received[at] = size;
          onProgress?.(sum(received) / total);
        };
        const file = await get(name, count);
        count(file.size);
        return file;
      }),
    );
  }

  return { address, getAll };
}
