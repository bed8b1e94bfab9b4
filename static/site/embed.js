// <ninefold-puzzle game="lightup" board="5:i1g1a1c0B" hints="0"></ninefold-puzzle>
//
// Wraps an <iframe> of the site that this script comes from. Attributes are the link's parameters.
// The element fires `ninefold:move`, `ninefold:solved` and, for a problem set, `ninefold:set`.
// With `task` it is a Python exercise, which fires `ninefold:tested` and `ninefold:solved`.

(() => {
  const NAME = "ninefold-puzzle";
  if (customElements.get(NAME)) return;
  const site = new URL("index.html", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const NOT_PARAMETERS =
    /^(game|class|style|hidden|slot|lang|dir|role|tabindex|on.*|data-.*|aria-.*)$/;

  const EVENTS = ["ninefold:move", "ninefold:solved", "ninefold:set", "ninefold:tested"];
  /** The names in a page's query that tell how a visitor came, and not which page it is. */
  const INCIDENTAL =
    /^(utm_.*|mc_.*|_g[al]|.*clid|ref|lang|forceview|module_item_id|sesskey|token|.*sess(ion)?_?id)$/i;

  /** What in the page's query tells it from other pages with its path. */
  function pageQuery() {
    const query = new URLSearchParams(location.search);
    query.sort();
    return `?${new URLSearchParams([...query].filter(([name]) => !INCIDENTAL.test(name)))}`;
  }

  /** @param {Element} element */
  function fragment(element) {
    const parameters = new URLSearchParams();
    for (const { name, value } of element.attributes) {
      if (!NOT_PARAMETERS.test(name)) parameters.set(name, value);
    }
    parameters.set("embed", "1");
    const game = element.getAttribute("game") ?? "sliding";
    if (game === "code" || !parameters.has("task")) {
      return `#/${encodeURIComponent(game)}?${parameters}`;
    }
    return `#/code?game=${encodeURIComponent(game)}&${parameters}`;
  }

  /**
   * The language is no part of `fragment`, so that it never decides which save is whose.
   * @param {HTMLElement} element
   */
  const language = ({ lang }) => (lang ? `&lang=${encodeURIComponent(lang)}` : "");

  class Puzzle extends HTMLElement {
    #frame = document.createElement("iframe");
    #shown = "";
    /** Starts the puzzle once it comes near the view. */
    #watcher = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) this.#load();
      },
      { rootMargin: "400px" },
    );

    constructor() {
      super();
      this.#frame.allow = "clipboard-write";
      this.#frame.style.cssText =
        "display:block;width:100%;height:570px;border:0;border-radius:12px";
      new MutationObserver(() => this.#show()).observe(this, { attributes: true });
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      this.#show();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#watcher.disconnect();
    }

    #show() {
      if (!this.isConnected || fragment(this) + language(this) === this.#shown) return;
      this.#frame.title = this.title || (this.lang ? "Ninefold" : "Ninefold puzzle");
      // The empty frame holds the puzzle's place.
      if (!this.contains(this.#frame)) this.replaceChildren(this.#frame);
      this.#watcher.observe(this);
    }

    #load() {
      this.#watcher.disconnect();
      const link = fragment(this);
      this.#shown = link + language(this);
      // Without an id, twins are told apart by their page and their order on it.
      const twins = [...document.querySelectorAll(NAME)].filter(
        (other) => fragment(other) === link,
      );
      const place = `#${twins.indexOf(this)}`;
      const ids = new URLSearchParams({ id: location.pathname + place, "page-query": pageQuery() });
      // The first release had the whole query in the id, and its saves must still open.
      if (location.search) ids.set("former-id", location.pathname + location.search + place);
      // A frame that is out of the page takes a new address without adding to the history.
      this.#frame.remove();
      this.#frame.src = site + this.#shown + (this.id ? "" : `&${ids}`);
      this.replaceChildren(this.#frame);
    }

    /** @param {MessageEvent} event */
    #hear = ({ source, data }) => {
      if (source !== this.#frame.contentWindow) return;
      if (data?.subject === "lti.frameResize") {
        this.#frame.style.height = `${Number(data.height)}px`;
      } else if (EVENTS.includes(data?.subject)) {
        const { subject, detail } = data;
        this.dispatchEvent(new CustomEvent(subject, { bubbles: true, composed: true, detail }));
      }
    };
  }

  // Not a <style>, which a strict policy would refuse. Any rule of the page's own outranks this one.
  const look = new CSSStyleSheet();
  look.replaceSync(`:where(${NAME}:not([hidden])) { display: block }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, look];
  customElements.define(NAME, Puzzle);
})();
