// Loads the solver when it is first asked something. If that fails, the next question tries again.

/**
 * @param {ReleaseFiles} files
 * @returns {Solver}
 */
// biome-ignore lint/correctness/noUnusedVariables: start.js calls it
function makeLazySolver(files) {
  /** @type {Promise<Solver> | undefined} */
  let solver;

  async function workerAddress() {
    if (!files.isOneFile) return files.address("solver.js");
    const script = await files.bytes("solver.js");
    return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  async function load() {
    const [engine] = await Promise.all([files.bytes("engine.wasm"), files.runScript("solver.js")]);
    return connectSolver(await workerAddress(), engine);
  }

  return (request, milliseconds, onReply) => {
    let cancelled = false;
    let cancel = () => {};
    solver ??= load();
    solver.then(
      (ask) => {
        if (!cancelled) cancel = ask(request, milliseconds, onReply);
      },
      () => {
        solver = undefined;
        if (!cancelled) onReply(JSON.stringify({ Failed: "NotLoaded" }), true);
      },
    );
    return () => {
      cancelled = true;
      cancel();
    };
  };
}
