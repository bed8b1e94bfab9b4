// <ninefold-puzzle game="lightup" board="5:i1g1a1c0B" hints="0"></ninefold-puzzle>
//
// Wraps an <iframe> of the site that this script comes from. Attributes are the link's parameters.
// The element fires `ninefold:move` and `ninefold:solved`.

(() => {
  const NAME = "ninefold-puzzle";
  if (customElements.get(NAME)) return;
  const site = new URL("index.html", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const NOT_PARAMETERS =
    /^(game|class|style|hidden|slot|lang|dir|role|tabindex|on.*|data-.*|aria-.*)$/;

  /** @param {Element} element */
  function fragment(element) {
    const parameters = new URLSearchParams();
    for (const { name, value } of element.attributes) {
      if (!NOT_PARAMETERS.test(name)) parameters.set(name, value);
    }
    parameters.set("embed", "1");
    return `#/${encodeURIComponent(element.getAttribute("game") ?? "sliding")}?${parameters}`;
  }

  class Puzzle extends HTMLElement {
    #frame = document.createElement("iframe");
    #shown = "";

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
    }

    #show() {
      const link = fragment(this);
      if (!this.isConnected || link === this.#shown) return;
      this.#shown = link;
      // Without an id, twins are told apart by their page and their order on it.
      const twins = [...document.querySelectorAll(NAME)].filter(
        (other) => fragment(other) === link,
      );
      const page = location.pathname + location.search;
      const id = new URLSearchParams({ id: `${page}#${twins.indexOf(this)}` });
      // A frame that is out of the page takes a new address without adding to the history.
      this.#frame.remove();
      this.#frame.title = this.title || "Ninefold puzzle";
      this.#frame.src = site + link + (this.id ? "" : `&${id}`);
      this.replaceChildren(this.#frame);
    }

    /** @param {MessageEvent} event */
    #hear = ({ source, data }) => {
      if (source !== this.#frame.contentWindow) return;
      if (data?.subject === "lti.frameResize") {
        this.#frame.style.height = `${Number(data.height)}px`;
      } else if (["ninefold:move", "ninefold:solved"].includes(data?.subject)) {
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
