// Speaks to the page around an embedded puzzle: SCORM 1.2, SPLICE, lti.frameResize, and the
// messages behind the events of <ninefold-puzzle>. It knows nothing of games.

/** @returns {Host} */
// biome-ignore lint/correctness/noUnusedVariables: boot.js calls it
function makeHost() {
  const framed = parent !== window;
  /** @param {object} message */
  const post = (message) => framed && parent.postMessage(message, "*");
  const messageId = () => `ninefold-${Math.random().toString(36).slice(2)}`;

  /**
   * @param {Window | null} start
   * @returns {ScormApi | undefined}
   */
  function findApi(start) {
    for (let at = start; at; at = at.parent === at ? null : at.parent) {
      try {
        if (at.API?.LMSInitialize) return at.API;
      } catch {
        // Another origin; one further up may be ours again.
      }
    }
  }

  /** @returns {Gradebook | undefined} */
  function scorm() {
    if (!document.querySelector('meta[name="ninefold-scorm"]')) return;
    const api = findApi(window) ?? findApi(top?.opener ?? null);
    if (!api || String(api.LMSInitialize("")) !== "true") return;
    /** @param {string} name */
    const get = (name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
    const began = Date.now();
    let open = true;
    const graded = !["review", "browse"].includes(get("core.lesson_mode"));
    /** @type {(name: string, value: string | number) => unknown} */
    const set = (name, value) => graded && open && api.LMSSetValue(`cmi.${name}`, String(value));

    // Browsers drop requests from a closing page, so this happens during play too.
    const commit = () => {
      const seconds = Math.floor((Date.now() - began) / 1000);
      const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
      set("core.session_time", parts.map((n) => `${Math.floor(n)}`.padStart(2, "0")).join(":"));
      if (open) api.LMSCommit("");
    };
    let pending = 0;
    let best = Number(get("core.score.raw") || -1);

    // Or Moodle would complete the activity on exit.
    if (["", "not attempted"].includes(get("core.lesson_status"))) {
      set("core.lesson_status", "incomplete");
    }
    set("core.exit", "suspend");
    commit();
    addEventListener("pagehide", () => {
      commit();
      if (open) api.LMSFinish("");
      open = false;
    });

    return {
      connect: (hear) => hear(get("suspend_data"), get("core.student_id")),
      save(state, marks, finished) {
        if (state) set("suspend_data", state);
        if (finished && marks > best) {
          best = marks;
          set("core.score.min", 0);
          set("core.score.max", 100);
          set("core.score.raw", marks);
          set("core.lesson_status", marks === 100 ? "passed" : "completed");
        }
        if (finished) return commit();
        if (pending) return;
        pending = setTimeout(() => {
          pending = 0;
          commit();
        }, 1000);
      },
    };
  }

  /** @returns {Gradebook} */
  function splice() {
    const asked = messageId();
    /** @type {Parameters<Hear> | undefined} */
    let answer = framed ? undefined : ["", ""];
    /** @type {Hear} */
    let listener = () => {};
    let best = 0;
    let waiting = "";

    // Nothing is reported before the old state is known, or a reload would lower the grade.
    const report = () => {
      if (!answer || !waiting) return;
      const state = { version: 1, save: waiting, score: best };
      post({ subject: "SPLICE.reportScoreAndState", message_id: messageId(), score: best, state });
    };
    /** @param {Parameters<Hear>} found */
    const settle = (...found) => {
      answer = found;
      listener(...found);
      report();
    };

    addEventListener("message", ({ source, data }) => {
      if (source !== parent || data?.subject !== "SPLICE.getState.response") return;
      if (data.message_id !== asked) return;
      let { state } = data;
      try {
        if (typeof state === "string") state = JSON.parse(state);
      } catch {
        // Not ours, then.
      }
      if (state?.score >= 0) best = Math.max(best, Math.min(state.score, 1));
      const save = typeof state?.save === "string" ? state.save : "";
      settle(save, String(data.user_id ?? ""));
    });
    post({ subject: "SPLICE.getState", message_id: asked });
    setTimeout(() => answer || settle("", ""), 2000);

    return {
      connect(hear) {
        listener = hear;
        if (answer) hear(...answer);
      },
      save(state, marks, finished) {
        if (finished) best = Math.max(best, marks / 100);
        waiting = state || waiting || answer?.[0] || "-";
        report();
      },
    };
  }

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
    post({ subject: "lti.frameResize", height });
  }

  if (framed) {
    addEventListener("resize", resize);
    new MutationObserver(resize).observe(document.body, { childList: true, subtree: true });
  }

  /** How many frames before this one on the host's page have the very same address. */
  function twinsBefore() {
    let count = 0;
    for (let index = 0; index < parent.length && parent[index] !== window; index++) {
      try {
        if (parent[index].location.href === location.href) count++;
      } catch {
        // Another origin, so no twin.
      }
    }
    return count;
  }

  const platform = scorm();
  return {
    ...(platform ?? splice()),
    ownsSaves: platform !== undefined,
    isListening: framed || platform !== undefined,
    // Asked only once the wasm has come, by when the earlier frames have their addresses.
    get twinsBefore() {
      return framed ? twinsBefore() : 0;
    },
    emit: (name, game, board, moves, assisted, record) =>
      post({ subject: `ninefold:${name}`, detail: { game, board, moves, assisted, record } }),
  };
}
