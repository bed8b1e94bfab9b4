// Starts the players' binary or the workshop, and gives it `window.ninefold`.

(() => {
  const files = findReleaseFiles();
  const { isOneFile, address, bytes } = files;
  /** The size of each binary, for the progress bar. crates/pack fills them in. */
  const SIZES = { games: "{bytes of games_bg.wasm}", workshop: "{bytes of workshop_bg.wasm}" };

  /** The lab's questions are a game, so they belong to the players. */
  const isWorkshop = () =>
    !isOneFile &&
    /^#\/?(lab|teach|worksheet|code)\/?(\?|$)/.test(location.hash) &&
    !/^#\/?lab.*[?&](amp;)?quiz=/.test(location.hash);
  const binary = isWorkshop() ? "workshop" : "games";

  window.ninefold = {
    isOneFile,
    address,
    bytes,
    solve: makeLazySolver(files),
    crash(detail) {
      const advice = `Reload to go on from the last move that was saved. (${detail})`;
      const inGame =
        !isWorkshop() &&
        !/^#\/?(about|games|bests|daily|history|levels|learn|colors)\b/.test(location.hash);
      showFailure("Something went wrong", advice, { inGame });
    },
  };

  /** @param {number} received */
  function showProgress(received) {
    const bar = document.querySelector("progress");
    if (bar) bar.value = received / Number(SIZES[binary]);
  }

  async function download() {
    try {
      const [wasm] = await Promise.all([
        bytes(`${binary}_bg.wasm`, showProgress),
        files.runScript(`${binary}.js`),
        binary === "workshop" && files.addStyles("workshop.css"),
      ]);
      return wasm;
    } catch (error) {
      throw new Error(
        navigator.onLine
          ? "A file couldn't be loaded. Check your connection, then reload."
          : "You are offline, and this part isn't kept on this device yet. Connect, then reload.",
        { cause: error },
      );
    }
  }

  async function start() {
    addEventListener("hashchange", () => {
      if (isWorkshop() !== (binary === "workshop")) location.reload();
    });
    if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly.");
    // As bytes, since some platforms serve wasm with a MIME type that streaming refuses.
    const wasm = await download();
    await wasm_bindgen({ module_or_path: wasm }).catch((cause) => {
      throw new Error("The browser refused to run its WebAssembly.", { cause });
    });

    const embedded = isOneFile || parent !== window || /[?&]embed=(1|true)/.test(location.hash);
    if (!embedded) {
      // Late, so that keeping a copy for offline play never delays the first move.
      setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), 2000);
    }
  }

  start().catch((error) => {
    // The browser's own words are for whoever hosts the site.
    console.error(error.cause ?? error);
    showFailure("Ninefold couldn't start", error.message, { inGame: false });
  });
})();
