// Starts the players' binary or the workshop, and gives it `window.ninefold`.

(() => {
  const files = findReleaseFiles();
  const { isOneFile, address, bytes } = files;
  /** The size of each binary, for the progress bar. crates/pack fills them in. */
  const SIZES = { games: "{bytes of games_bg.wasm}", workshop: "{bytes of workshop_bg.wasm}" };

  /** The lab's questions are a game, so they belong to the players. */
  const isWorkshop = (fragment = location.hash) =>
    !isOneFile &&
    /^#\/?(lab|teach|worksheet|code)\/?(\?|$)/.test(fragment) &&
    !/^#\/?lab.*[?&](amp;)?quiz=/.test(fragment);
  const binary = isWorkshop() ? "workshop" : "games";
  /** The workshop has only English. */
  const wanted = binary === "games" ? wantedLanguage() : ENGLISH;

  /** @param {string} id A message of start.ftl. */
  const say = (id) => window.ninefold.language.start[id] ?? ENGLISH.start[id] ?? id;

  /** @param {Language} language */
  const fetchMessages = async ({ file }) =>
    file ? new TextDecoder().decode(await bytes(file)) : "";

  /** @param {string} fragment */
  function keepLanguage(fragment) {
    const linked = languageOf(location.hash);
    const isKept = linked && binary === "games" && !isWorkshop(fragment) && !languageOf(fragment);
    return isKept ? inLanguage(fragment, linked) : fragment;
  }

  window.ninefold = {
    isOneFile,
    address,
    bytes,
    solve: makeLazySolver(files),
    crash(detail) {
      const inGame =
        !isWorkshop() &&
        !/^#\/?(about|games|bests|daily|history|levels|learn|colors)\b/.test(location.hash);
      showFailure(say("start-crashed"), say("start-crashed-advice"), { say, inGame, detail });
    },
    languages: LANGUAGES,
    language: { ...wanted, locale: localeOf(wanted), messages: "" },
    linkedLanguage: () => linkedLanguage()?.tag,
    keepLanguage,
    fetchLanguage: (setting) => fetchMessages(languageFor(setting)),
    reloadInLanguage,
  };

  function markLanguage() {
    const { tag, direction } = window.ninefold.language;
    Object.assign(document.documentElement, { lang: tag, dir: direction });
    document.querySelector("progress")?.setAttribute("aria-label", say("start-loading"));
  }

  /** English is in the binary, so the page can start even if its own language doesn't come. */
  async function loadLanguage() {
    try {
      window.ninefold.language.messages = await fetchMessages(wanted);
    } catch (error) {
      console.error(error);
      return { ...ENGLISH, locale: localeOf(ENGLISH), messages: "" };
    }
    return window.ninefold.language;
  }

  /** @param {number} received */
  function showProgress(received) {
    const bar = document.querySelector("progress");
    if (bar) bar.value = received / Number(SIZES[binary]);
  }

  async function download() {
    try {
      return await Promise.all([
        bytes(`${binary}_bg.wasm`, showProgress),
        loadLanguage(),
        files.runScript(`${binary}.js`),
        binary === "workshop" && files.addStyles("workshop.css"),
      ]);
    } catch (cause) {
      throw new Error(say(navigator.onLine ? "start-not-loaded" : "start-offline"), { cause });
    }
  }

  /** A page keeps its binary and its language, so an address that needs others loads it again. */
  function followAddress() {
    addEventListener("hashchange", () => {
      const isOtherLanguage = binary === "games" && wantedLanguage() !== wanted;
      if (isWorkshop() !== (binary === "workshop") || isOtherLanguage) location.reload();
    });
    // The language that a link asked for goes along to the pages that the player opens from it.
    addEventListener("click", ({ target }) => {
      const link = target instanceof Element ? target.closest("a[href^='#/']") : null;
      link?.setAttribute("href", keepLanguage(link.getAttribute("href") ?? ""));
    });
  }

  function keepForOffline() {
    const { serviceWorker } = navigator;
    // The worker keeps the languages that are fetched through it, and no others.
    serviceWorker?.addEventListener("controllerchange", () =>
      fetchMessages(wanted).catch(() => {}),
    );
    serviceWorker?.register("sw.js").catch(() => {});
  }

  async function start() {
    markLanguage();
    followAddress();
    if (typeof WebAssembly !== "object") throw new Error(say("start-no-wasm"));
    // As bytes, since some platforms serve wasm with a MIME type that streaming refuses.
    const [wasm, language] = await download();
    window.ninefold.language = language;
    markLanguage();
    await wasm_bindgen({ module_or_path: wasm }).catch((cause) => {
      throw new Error(say("start-wasm-refused"), { cause });
    });

    const embedded = isOneFile || parent !== window || /[?&]embed=(1|true)/.test(location.hash);
    // Late, so that keeping a copy never delays the first move.
    if (!embedded) setTimeout(keepForOffline, 2000);
  }

  start().catch((error) => {
    // The browser's own words are for whoever hosts the site.
    console.error(error.cause ?? error);
    showFailure(say("start-failed"), error.message, { say, inGame: false });
  });
})();
