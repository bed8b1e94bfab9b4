// Asks the page around a frame for the height that suits what is shown, with `lti.frameResize`.

(() => {
  if (parent === window) return;
  let height = 0;

  function resize() {
    const page = document.querySelector(".page");
    if (!page) return;
    const grid = page.querySelector(".puzzle [aria-rowcount]");
    const shape = grid ? Number(grid.ariaRowCount) / Number(grid.ariaColCount) : 1;
    // A puzzle fills whatever it is given, so its wish follows from the width alone. From this
    // width on, the wish is low enough for the controls to stand beside the board.
    const isWide = innerWidth >= 680;
    const board = Math.min(innerWidth - 20, 400) * shape;
    const fitted = isWide
      ? Math.min(Math.max(460, board + 40), innerWidth / 1.25, 760)
      : Math.min(Math.max(520, innerWidth, board + 330), 760);
    const bar = page.querySelector(".set-bar")?.clientHeight ?? 0;
    const wish = page.classList.contains("fitted") ? fitted + bar : page.scrollHeight;
    if (Math.round(wish) === height) return;
    height = Math.round(wish);
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }

  addEventListener("resize", resize);
  new ResizeObserver(resize).observe(document.body);
  new MutationObserver(resize).observe(document.body, { childList: true, subtree: true });
})();
