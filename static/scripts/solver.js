// Drives the solver engine. The same file is the worker, and, where no worker can start, runs the
// same loop in short slices on the page.

/**
 * Works on one job after another, and stops between slices to hear of new and cancelled ones.
 * @param {BufferSource} wasm
 * @param {number} slice How many milliseconds to work at a stretch.
 * @param {(message: Answer) => void} post
 * @returns {(message: Order) => void}
 */
function serveEngine(wasm, slice, post) {
  const REPORT_EVERY = 100;
  const module = WebAssembly.compile(wasm);
  /** @type {Engine | undefined} */
  let engine;
  /** @type {Job[]} */
  let jobs = [];
  let busy = false;

  // Unlike a timer, a message isn't slowed down when it is nested or the tab is hidden.
  const { port1, port2 } = new MessageChannel();
  const breathe = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

  /** @param {Job} job */
  async function work(job) {
    engine ??= /** @type {Engine} */ ((await WebAssembly.instantiate(await module)).exports);
    const { memory, reserve, buffer, start, step, reply } = engine;
    const request = new TextEncoder().encode(job.request);
    const at = reserve(request.length);
    new Uint8Array(memory.buffer, at, request.length).set(request);
    const deadline = performance.now() + job.milliseconds;
    let reported = performance.now();
    start();
    while (jobs[0] === job) {
      const pause = Math.min(performance.now() + slice, deadline);
      let done = step();
      while (!done && performance.now() < pause) done = step();
      const last = Boolean(done) || performance.now() >= deadline;
      if (last || performance.now() - reported >= REPORT_EVERY) {
        reported = performance.now();
        const length = reply();
        const from = buffer();
        const text = new TextDecoder().decode(new Uint8Array(memory.buffer, from, length));
        post({ id: job.id, text, last });
      }
      if (last) return;
      await breathe();
    }
  }

  async function workThrough() {
    busy = true;
    for (let job = jobs[0]; job; job = jobs[0]) {
      const { id } = job;
      await work(job).catch((error) => {
        // After a trap the engine's memory can't be trusted.
        engine = undefined;
        const message = encodeURIComponent(`The solver failed: ${error.message}`);
        post({ id, text: `verdict=refused&message=${message}`, last: true });
      });
      jobs = jobs.filter((other) => other.id !== id);
    }
    busy = false;
  }

  return (order) => {
    jobs = "request" in order ? [...jobs, order] : jobs.filter((job) => job.id !== order.id);
    if (!busy) workThrough();
  };
}

/**
 * Starts the engine in a worker, or on the page if that fails.
 * @param {string} script The address of this file.
 * @param {BufferSource} wasm
 * @param {(answer: Answer) => void} hear
 * @returns {Promise<RunningEngine>}
 */
async function startEngine(script, wasm, hear) {
  /** @type {Worker | undefined} */
  let worker;
  const stop = () => worker?.terminate();
  try {
    await new Promise((resolve, reject) => {
      worker = new Worker(script);
      worker.onerror = reject;
      worker.onmessage = ({ data }) => (data === "ready" ? resolve(data) : hear(data));
      setTimeout(reject, 3000);
      worker.postMessage(wasm);
    });
    return { send: (order) => worker?.postMessage(order), stop };
  } catch {
    stop();
    return { send: serveEngine(wasm, 8, hear), stop };
  }
}

/**
 * Runs the engine while there is work, and lets it go when it has been idle for a while.
 * @param {string} script The address of this file.
 * @param {BufferSource} wasm
 * @returns {Solver}
 */
// biome-ignore lint/correctness/noUnusedVariables: solver-loader.js calls it
function connectSolver(script, wasm) {
  // A new engine must build its tables again. But a course page may have twenty frames.
  const IDLE = parent === window ? 120_000 : 5000;
  /** @type {Map<number, OnReply>} */
  const listeners = new Map();
  /** @type {Promise<RunningEngine> | undefined} */
  let engine;
  let idle = 0;
  let count = 0;

  /** @param {Order} order */
  function send(order) {
    engine ??= startEngine(script, wasm, hear);
    engine.then((running) => running.send(order));
  }

  /** @param {number} id */
  function close(id) {
    listeners.delete(id);
    if (listeners.size > 0) return;
    idle = setTimeout(() => {
      engine?.then((running) => running.stop());
      engine = undefined;
    }, IDLE);
  }

  /** @param {Answer} answer */
  function hear({ id, text, last }) {
    const listener = listeners.get(id);
    if (listener && last) close(id);
    listener?.(text, last);
  }

  return (request, milliseconds, onReply) => {
    const id = ++count;
    clearTimeout(idle);
    listeners.set(id, onReply);
    send({ id, request, milliseconds });
    return () => {
      if (!listeners.has(id)) return;
      send({ id });
      close(id);
    };
  };
}

if (typeof document === "undefined") {
  self.onmessage = ({ data: wasm }) => {
    // A policy may let a worker start and yet forbid it WebAssembly. This throws then.
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
    const take = serveEngine(wasm, 20, (answer) => postMessage(answer));
    self.onmessage = (event) => take(event.data);
    postMessage("ready");
  };
}
