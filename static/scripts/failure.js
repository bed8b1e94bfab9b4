// The screen that replaces the page when it can't start or has crashed.

/**
 * @param {string} title
 * @param {string} advice
 * @param {object} options
 * @param {(id: string) => string} options.say Gives a message in the page's language.
 * @param {boolean} options.inGame Whether the player may also set the game aside.
 * @param {string} [options.detail] What went wrong, in English.
 */
// biome-ignore lint/correctness/noUnusedVariables: start.js calls it
function showFailure(title, advice, { say, inGame, detail }) {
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
  const text = make("p", advice);
  if (detail) text.append(" ", make("span", `(${detail})`, { lang: "en", dir: "ltr" }));
  message.append(make("h1", title), text);
  const panel = make("main", "", { className: "splash" });
  panel.append(
    message,
    make("button", say("start-reload"), { className: "button primary", onclick: reload }),
  );
  if (inGame) {
    const label = say("start-set-aside");
    panel.append(make("button", label, { className: "button", onclick: reloadAfresh }));
  }
  document.getElementById("app")?.replaceWith(panel);
}
