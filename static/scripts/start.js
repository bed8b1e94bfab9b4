// Starts the WebAssembly binary that the address calls for, and gives it `window.ninefold`.

(() => {
  const files = findReleaseFiles();
  const { isOneFile, address, bytes } = files;

  /** The name of the binary that shows the current address. */
  function binary() {
    const page = location.hash.replace(/^#\/?|\/?(\?.*)?$/g, "");
    return !isOneFile && ["lab", "teach"].includes(page) ? "workshop" : "games";
  }

  /** @param {string} detail */
  function crash(detail) {
    const inGame = binary() === "games";
    showFailure("Something went wrong", `Your moves are saved. (${detail})`, { inGame });
  }

  window.ninefold = { isOneFile, address, bytes, solve: makeLazySolver(files), crash };

  async function start() {
    const name = binary();
    addEventListener("hashchange", () => {
      if (binary() !== name) location.reload();
    });
    if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly");
    const [wasm] = await Promise.all([
      // As bytes, since some platforms serve wasm with a MIME type that streaming refuses.
      bytes(`${name}_bg.wasm`),
      files.runScript(`${name}.js`),
      name === "workshop" && files.addStyles("workshop.css"),
    ]);
    await wasm_bindgen({ module_or_path: wasm });

    const embedded = isOneFile || parent !== window || /[?&]embed=(1|true)/.test(location.hash);
    if (!embedded) {
      // Late, so that keeping a copy for offline play never delays the first move.
      setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), 2000);
    }
  }

  start().catch((error) => {
    const detail = `It needs WebAssembly and its own files: ${error.message}.`;
    showFailure("Ninefold couldn't start", detail, { inGame: false });
  });
})();
