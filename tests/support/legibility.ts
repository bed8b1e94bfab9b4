/**
 * Runs in a presented lab. It clicks through to step `last` or the end, and gives the faults of the
 * first step that has any: text that is too small for a class, or is cut off.
 */
export async function readEveryStep(last: number) {
  const MUST_READ =
    "h1, h2, dd, .lab-status, .node, .pseudocode, .lab-weight, .trail, .lab-decide, .board, .plot-label";
  const main = document.querySelector("main") as HTMLElement;
  const hasEnded = () => main.querySelector(".lab-transport .primary[aria-disabled]") !== null;
  const isInside = (inner: DOMRect, outer: DOMRect) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 2 &&
    inner.bottom <= outer.bottom + 2;

  /** The boxes that must hold the text of `element`. Of a tree, only the latest node must show. */
  function* frames(element: Element) {
    for (let at: Element | null = element; at; at = at.parentElement) {
      if (at.matches("main, .card, .node") || getComputedStyle(at).overflow !== "visible") yield at;
      if (at === main || at.matches(".lab-tree .node:not([aria-current])")) return;
    }
  }

  function* faults() {
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const shown = [...main.querySelectorAll(".lab-chip")].map((chip) => ({
      element: chip,
      text: chip.getAttribute("data-text"),
      box: chip.getBoundingClientRect(),
    }));
    while (texts.nextNode()) {
      const { parentElement: element, textContent: text } = texts.currentNode;
      if (!element || !text?.trim() || element.closest(".sr-only, .button, .field")) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      if (element.checkVisibility())
        shown.push({ element, text, box: range.getBoundingClientRect() });
    }
    for (const { element, text, box } of shown) {
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (size < (element.closest(MUST_READ) ? 24 : 18)) yield `“${text}” is ${size} px`;
      for (const frame of frames(element)) {
        if (!isInside(box, frame.getBoundingClientRect()))
          yield `“${text}” leaves .${frame.className}`;
      }
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) yield "the page scrolls";
  }

  // A message isn't held back as a timer is.
  const { port1, port2 } = new MessageChannel();
  const turn = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const measured = new Set<string>();
  for (let steps = 0; ; steps++) {
    // Where nothing scrolls, a step that differs from another only in its digits lies as that does.
    const look = main.querySelector(".nodes, .trail")
      ? `${steps}`
      : main.textContent.replace(/\d/g, "_");
    const found = measured.has(look) ? [] : [...faults()];
    measured.add(look);
    if (found.length > 0 || steps === last || hasEnded()) return { steps, faults: found };
    main.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
    // The address changes last, after the tree and the trail have scrolled.
    while (!location.hash.endsWith(`step=${steps + 1}`)) await turn();
  }
}
