// Gives the workshop `window.ninefoldPython`: the editor, and interpreters for students' code.
//
// Python takes seconds to start, so it starts once, with no student's code. Its memory is then
// copied, and each further interpreter begins from that copy in a sandbox of its own.

(() => {
  /** How long Python may take to start, in milliseconds. */
  const LONGEST_START = 120_000;
  /** How long the worker's calibration takes on the laptop that time limits are meant for, in ms. */
  const USUAL_CALIBRATION = 80;
  const MAX_SLOWNESS = 10;
  /** How many characters of a reply are passed on at most. */
  const LONGEST_REPLY = 32 << 20;

  const files = findPythonFiles();

  /**
   * A `catch` that gives any error the name `failure`, but for one of those `known`.
   * @param {string} failure
   * @param {string[]} known
   */
  const failAs =
    (failure, ...known) =>
    (/** @type {unknown} */ error) => {
      // The browser's own words are for whoever hosts the site.
      if (typeof error !== "string") console.error(error);
      throw known.find((name) => name === error) ?? failure;
    };

  /**
   * @param {Blob} script
   * @param {PythonSetup} setup
   * @returns {StartingPython}
   */
  function startPython(script, setup) {
    const sandbox = openSandbox(script);
    const ready = sandbox.ask({ start: setup }, LONGEST_START).then((answer) => {
      if (answer !== true) throw new Error(`Python didn't start: ${answer}`);
    });
    ready.catch(() => sandbox.close("Crashed"));
    return { sandbox, ready };
  }

  /**
   * Times the first Python, and copies its memory.
   * @param {StartingPython} first
   */
  async function measureAndCopy({ sandbox, ready }) {
    await ready;
    const began = performance.now();
    await sandbox.ask({ calibrate: true }, LONGEST_START);
    const slowness = (performance.now() - began) / USUAL_CALIBRATION;
    const memory = await sandbox.ask({ snapshot: true }, LONGEST_START);
    if (!(memory instanceof Uint8Array)) throw new Error(`Python wasn't copied: ${memory}`);
    const snapshot = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (memory)]);
    return { snapshot, slowness: Math.min(Math.max(slowness, 1), MAX_SLOWNESS) };
  }

  /**
   * Keeps one unused Python at hand, so that a run needn't wait for it.
   * @param {StartingPython | undefined} spare
   * @param {() => StartingPython} start
   * @returns {PythonSupply}
   */
  function makeSupply(spare, start) {
    return {
      take() {
        const python = spare ?? start();
        spare = undefined;
        return python;
      },
      refill() {
        spare ??= start();
      },
    };
  }

  /**
   * @param {PythonSupply} supply
   * @returns {Interpreter}
   */
  function makeInterpreter(supply) {
    /** @type {StartingPython | undefined} */
    let python;
    let isStopped = false;
    let printed = "";

    function discard() {
      if (!python) return;
      python.sandbox.close("Stopped");
      python = undefined;
      supply.refill();
    }

    /** @type {Interpreter["run"]} */
    async function tryToRun(request, milliseconds) {
      if (isStopped) throw "Stopped";
      printed = "";
      python ??= supply.take();
      const { sandbox, ready } = python;
      await ready.catch(failAs("NotStarted"));
      // The student's code may have written this answer.
      const answer = await sandbox.ask({ run: request }, milliseconds, (text) => {
        if (printed.length < LONGEST_REPLY) printed += text;
      });
      const { reply, isFull, isTooDeep } = /** @type {Record<string, unknown>} */ (Object(answer));
      if (typeof reply !== "string" || reply.length > LONGEST_REPLY) {
        throw isTooDeep ? "Recursion" : isFull ? "Memory" : "Crashed";
      }
      // What it still holds would leave no room for the next test.
      if (isFull) discard();
      return reply;
    }

    return {
      run: (request, milliseconds) =>
        tryToRun(request, milliseconds).catch((failure) => {
          discard();
          throw isStopped ? "Stopped" : failure;
        }),
      printed: () => printed,
      stop() {
        isStopped = true;
        discard();
      },
    };
  }

  window.ninefoldPython = {
    async load(harness, onProgress) {
      if (!files) throw "NotInstalled";
      const [script, wasm, library] = await files
        .getAll(["worker.js", "pyodide.wasm", "library.zip"], onProgress)
        .catch(failAs("NotFetched"));
      const setup = { wasm, library, harness: JSON.parse(harness) };
      const first = startPython(script, setup);
      const { snapshot, slowness } = await measureAndCopy(first).catch(
        failAs("NotStarted", "Blocked"),
      );
      const supply = makeSupply(first, () => startPython(script, { ...setup, snapshot }));
      return { slowness, interpreter: () => makeInterpreter(supply) };
    },

    async editor() {
      if (!files) throw "NotInstalled";
      const editor = await import(files.address("editor.js")).catch(failAs("NotFetched"));
      // Only so that it is there offline.
      files.getAll(["editor.js"]).catch(() => {});
      return editor;
    },
  };
})();
