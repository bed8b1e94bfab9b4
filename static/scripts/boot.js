// Loads the right WebAssembly binary, and gives it the few things that must work without it or
// before it: the release's files, the solver's loader, and the message after a crash.

(() => {
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const isOneFile = folder === "";
  const page = () => location.hash.replace(/^#\/?|\/?(\?.*)?$/g, "");
  const binary = () => (!isOneFile && ["lab", "teach"].includes(page()) ? "workshop" : "games");

  /** @param {string} name */
  const inlined = (name) =>
    document.querySelector(`script[data-file="${name}"]`)?.textContent ?? "";

  /** @param {string} name */
  const address = (name) =>
    isOneFile ? `data:image/svg+xml;base64,${inlined(name)}` : new URL(name, folder).href;

  /**
   * As bytes, since some platforms serve wasm with a MIME type that streaming refuses.
   * @param {string} name
   */
  async function bytes(name) {
    if (isOneFile) {
      const text = atob(inlined(name));
      return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    }
    const response = await fetch(address(name));
    if (!response.ok) throw new Error(`${name} answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }

  /**
   * @param {HTMLElement} element
   * @param {string} name
   */
  const attach = (element, name) =>
    new Promise((resolve, reject) => {
      element.onload = resolve;
      element.onerror = () => reject(new Error(`${name} couldn't be loaded`));
      document.head.append(element);
    });

  /** @param {string} name */
  async function run(name) {
    const script = document.createElement("script");
    if (isOneFile) {
      script.textContent = new TextDecoder().decode(await bytes(name));
      document.head.append(script);
    } else {
      script.src = address(name);
      await attach(script, name);
    }
  }

  /** @param {string} name */
  function style(name) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    return attach(Object.assign(link, { href: address(name) }), name);
  }

  /**
   * @param {string} title
   * @param {string} detail
   * @param {boolean} inGame
   */
  function fail(title, detail, inGame = false) {
    /** @type {(tag: string, textContent: string, more?: object) => HTMLElement} */
    const make = (tag, textContent, more) =>
      Object.assign(document.createElement(tag), { textContent }, more);
    const reload = () => location.reload();
    // If the saved game itself is what crashes, reloading alone would crash again.
    const afresh = () => {
      try {
        sessionStorage.setItem("ninefold:afresh", "1");
      } catch {
        // Then no game was saved either.
      }
      reload();
    };
    const panel = make("main", "", { className: "splash" });
    const message = make("div", "", { role: "alert" });
    message.append(make("h1", title), make("p", detail));
    const aside = "Set this game aside and reload";
    panel.append(
      message,
      make("button", "Reload", { className: "button primary", onclick: reload }),
      inGame ? make("button", aside, { className: "button", onclick: afresh }) : "",
    );
    document.getElementById("app")?.replaceWith(panel);
  }

  /** @type {Promise<Solver> | undefined} */
  let solver;

  /** @type {Ninefold["solve"]} */
  function solve(request, milliseconds, onReply) {
    let cancelled = false;
    let cancel = () => {};
    solver ??= Promise.all([bytes("engine.wasm"), run("solver.js")]).then(async ([engine]) => {
      const script = isOneFile
        ? URL.createObjectURL(new Blob([await bytes("solver.js")], { type: "text/javascript" }))
        : address("solver.js");
      return connectSolver(script, engine);
    });
    solver.then(
      (ask) => {
        if (!cancelled) cancel = ask(request, milliseconds, onReply);
      },
      () => {
        solver = undefined;
        const message = "The solver couldn't be loaded. Check your connection, or reload the page.";
        if (!cancelled) onReply(`verdict=refused&message=${encodeURIComponent(message)}`, true);
      },
    );
    return () => {
      cancelled = true;
      cancel();
    };
  }

  window.ninefold = {
    isOneFile,
    address,
    bytes,
    solve,
    host: makeHost(),
    crash: (detail) =>
      fail("Something went wrong", `Your moves are saved. (${detail})`, binary() === "games"),
  };

  async function start() {
    const name = binary();
    addEventListener("hashchange", () => binary() === name || location.reload());
    if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly");
    const sheet = name === "workshop" && style("workshop.css");
    const module =
      name === "games" ? bytes("games.wasm.bin").then(unsqueeze) : bytes("workshop_bg.wasm");
    const [wasm] = await Promise.all([module, run(`${name}.js`), sheet]);
    await wasm_bindgen({ module_or_path: wasm });

    const embedded = isOneFile || parent !== window || /[?&]embed=(1|true)/.test(location.hash);
    // Late, so that keeping a copy for offline play never delays the first move.
    if (!embedded)
      setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), 2000);
  }

  start().catch((error) =>
    fail("Ninefold couldn't start", `It needs WebAssembly and its own files: ${error.message}.`),
  );
})();
