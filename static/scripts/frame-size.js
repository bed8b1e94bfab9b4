// Asks the page around a frame for the height that suits what is shown, with `lti.frameResize`.

(() => {
  if (parent === window) return;
  let height = 0;

  function resize() {
    const page = document.querySelector(".page");
    if (!page) return;
    const grid = page.querySelector(".puzzle [aria-rowcount]");
    const shape = grid ? Number(grid.ariaRowCount) / Number(grid.ariaColCount) : 1;
    const controls = innerWidth < 480 ? 230 : 170;
    // A puzzle fills whatever it is given, so its wish follows from the width alone.
    const wish = page.classList.contains("fitted")
      ? Math.max(460, Math.min(controls + Math.min(innerWidth, 400) * shape, 760))
      : page.scrollHeight;
    if (Math.round(wish) === height) return;
    height = Math.round(wish);
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }

  addEventListener("resize", resize);
  new MutationObserver(resize).observe(document.body, { childList: true, subtree: true });
})();
