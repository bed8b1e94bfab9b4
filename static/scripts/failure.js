// The screen that replaces the page when it can't start or has crashed.

/**
 * @param {string} title
 * @param {string} detail
 * @param {{ inGame: boolean }} options In a game, the player may also set that game aside.
 */
// biome-ignore lint/correctness/noUnusedVariables: start.js calls it
function showFailure(title, detail, { inGame }) {
  /** @type {(tag: string, textContent: string, more?: object) => HTMLElement} */
  const make = (tag, textContent, more) =>
    Object.assign(document.createElement(tag), { textContent }, more);
  const reload = () => location.reload();

  // If the saved game itself is what crashes, reloading alone would crash again.
  function reloadAfresh() {
    try {
      sessionStorage.setItem("ninefold:afresh", "1");
    } catch {
      // Storage is blocked, so no game was saved either.
    }
    reload();
  }

  const message = make("div", "", { role: "alert" });
  message.append(make("h1", title), make("p", detail));
  const panel = make("main", "", { className: "splash" });
  panel.append(message, make("button", "Reload", { className: "button primary", onclick: reload }));
  if (inGame) {
    const label = "Set this game aside and reload";
    panel.append(make("button", label, { className: "button", onclick: reloadAfresh }));
  }
  document.getElementById("app")?.replaceWith(panel);
}
