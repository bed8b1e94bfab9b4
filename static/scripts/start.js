// Starts the WebAssembly binary that the address calls for, and gives it `window.ninefold`.

(() => {
  const files = findReleaseFiles();
  const { isOneFile, address, bytes } = files;
  /** @type {Ninefold["starters"]} */
  const starters = {};
  /** @type {Record<string, BufferSource>} */
  const fetched = {};
  /** @type {Record<string, string[]>} The sheets that each binary adds to the page's own. */
  const STYLES = {
    games: [],
    complete: ["complete.css"],
    workshop: ["complete.css", "workshop.css"],
  };
  /** @type {Set<string>} */
  const styled = new Set();
  /** What the first binary tells the complete one. */
  let note = "";
  /** @type {File | undefined} */
  let handed;

  const page = () => location.hash.replace(/^#\/?|\/?(\?.*)?$/g, "");
  const isQuestion = () => page() === "lab" && /[?&](amp;)?quiz=/.test(location.hash);
  const isWorkshop = () =>
    !isOneFile && !isQuestion() && ["lab", "teach", "worksheet"].includes(page());
  const isBesideGames = () => ["games", "daily", "history", "learn", "colors"].includes(page());
  const needsComplete = () =>
    isOneFile ||
    isBesideGames() ||
    page() === "set" ||
    isQuestion() ||
    /[?&](daily=|coach=(1|true))/.test(location.hash);

  /** @param {string} sheet */
  const addStyles = (sheet) => files.addStyles(sheet).then(() => styled.add(sheet));

  /** @param {string} name */
  async function fetchBinary(name) {
    try {
      [fetched[name]] = await Promise.all([
        // As bytes, since some platforms serve wasm with a MIME type that streaming refuses.
        bytes(`${name}_bg.wasm`),
        name in starters || files.runScript(`${name}.js`),
        ...STYLES[name].filter((sheet) => !isOneFile && !styled.has(sheet)).map(addStyles),
      ]);
    } catch (error) {
      throw new Error(
        navigator.onLine
          ? `A file couldn't be loaded. Check your connection, then reload. (${error})`
          : "You are offline, and this part isn't kept on this device yet. Connect, then reload.",
      );
    }
  }

  /** @param {string} name */
  async function startBinary(name) {
    try {
      await starters[name]({ module_or_path: fetched[name] });
    } catch (error) {
      throw new Error(`The browser refused to run its WebAssembly. (${error})`);
    }
  }

  /** @param {Error} error */
  const fail = ({ message }) => showFailure("Ninefold couldn't start", message, { inGame: false });

  window.ninefold = {
    isOneFile,
    address,
    bytes,
    starters,
    solve: makeLazySolver(files),
    crash(detail) {
      const advice = `Reload to go on from the last move that was saved. (${detail})`;
      showFailure("Something went wrong", advice, { inGame: !isWorkshop() && !isBesideGames() });
    },
    fetchComplete: () => fetchBinary("complete"),
    startComplete(text, file) {
      [note, handed] = [text, file];
      // A root of its own, which has none of the first binary's listeners.
      const root = document.getElementById("app");
      root?.replaceWith(root.cloneNode());
      startBinary("complete").catch(fail);
    },
    handedFile: () => handed,
    takeNote() {
      const taken = note;
      note = "";
      return taken;
    },
  };

  async function start() {
    const wasWorkshop = isWorkshop();
    addEventListener("hashchange", () => {
      if (isWorkshop() !== wasWorkshop) location.reload();
    });
    if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly.");
    const forPlayers = needsComplete() ? "complete" : "games";
    const name = wasWorkshop ? "workshop" : forPlayers;
    await fetchBinary(name);
    await startBinary(name);

    const embedded = isOneFile || parent !== window || /[?&]embed=(1|true)/.test(location.hash);
    if (!embedded) {
      // Late, so that keeping a copy for offline play never delays the first move.
      setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), 2000);
    }
  }

  start().catch(fail);
})();
