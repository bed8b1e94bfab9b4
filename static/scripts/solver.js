// Drives the solver engine. The same file is the worker, and, where no worker can start, runs the
// same loop in short slices on the page. Further workers help with a hard job. They share no memory,
// so the page carries their news. Requests, replies and news are the JSON of crates/protocol.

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
  /** @type {News[]} */
  const unheard = [];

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
    const { memory, reserve, buffer, start, step, reply, helper, news, hear } = engine;
    /** @param {string} text */
    const write = (text) => {
      const bytes = new TextEncoder().encode(text);
      const at = reserve(bytes.length);
      new Uint8Array(memory.buffer, at, bytes.length).set(bytes);
    };
    /** @param {number} length */
    const read = (length) => {
      const from = buffer();
      return new TextDecoder().decode(new Uint8Array(memory.buffer, from, length));
    };
    const { id, helpers = 0 } = job;
    const deadline = performance.now() + job.milliseconds;
    let reported = performance.now();
    let hired = 0;
    write(job.request);
    start();
    while (jobs[0] === job) {
      const heard = unheard.splice(0).filter((order) => order.id === id);
      for (const order of heard) {
        write(order.news);
        hear();
      }
      const pause = Math.min(performance.now() + slice, deadline);
      let done = step();
      while (!done && performance.now() < pause) done = step();
      const last = Boolean(done) || performance.now() >= deadline;
      const ownNews = (last || hired > 0 || heard.length > 0) && read(news());
      if (ownNews) post({ id, news: ownNews });
      if (last || performance.now() - reported >= REPORT_EVERY) {
        reported = performance.now();
        post({ id, text: read(reply()), last });
      }
      if (last) return;
      const request = hired < helpers && read(helper());
      if (request) {
        hired++;
        post({ id, request, milliseconds: deadline - performance.now() });
      }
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
        post({ id, text: JSON.stringify({ Failed: { Crashed: error.message } }), last: true });
      });
      jobs = jobs.filter((other) => other.id !== id);
    }
    busy = false;
  }

  return (order) => {
    if ("news" in order) unheard.push(order);
    else if ("request" in order) jobs.push(order);
    else jobs = jobs.filter((job) => job.id !== order.id);
    if (!busy) workThrough();
  };
}

/**
 * Starts an engine in a worker, if one can start.
 * @param {string} script The address of this file.
 * @param {BufferSource} wasm
 * @param {(answer: Answer) => void} hear
 * @returns {Promise<RunningEngine | undefined>}
 */
async function startWorker(script, wasm, hear) {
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
    return undefined;
  }
}

/**
 * Starts an engine in a worker, or on the page if that fails. A worker gets helpers when it asks.
 * @param {string} script The address of this file.
 * @param {BufferSource} wasm
 * @param {(id: number, text: string, last: boolean) => void} onReply
 * @returns {Promise<RunningEngine>}
 */
async function startEngines(script, wasm, onReply) {
  // Each takes up to 128 MB, which a phone with eight cores may not have for them all.
  const MOST_HELPERS = Math.min(3, (navigator.hardwareConcurrency || 1) - 1);
  /** @type {Promise<RunningEngine | undefined>[]} */
  const helpers = [];
  // The jobs that are still wanted. One that was dropped may have asked for a helper just before.
  const open = new Set();
  // The job that is shared, and by how many of the helpers.
  let shared = { id: 0, count: 0 };

  /** @param {Order} order */
  function tellHelpers(order) {
    if (order.id !== shared.id) return;
    for (const helper of helpers.slice(0, shared.count)) helper.then((it) => it?.send(order));
  }

  /** @param {number} id */
  function drop(id) {
    open.delete(id);
    tellHelpers({ id });
  }

  /** @param {Answer} answer */
  function hearLead(answer) {
    if ("request" in answer) {
      if (!open.has(answer.id)) return;
      if (answer.id !== shared.id) shared = { id: answer.id, count: 0 };
      helpers[shared.count] ??= startWorker(script, wasm, hearHelper);
      helpers[shared.count++].then((helper) => helper?.send(answer));
    } else if ("news" in answer) tellHelpers(answer);
    else {
      if (answer.last) drop(answer.id);
      onReply(answer.id, answer.text, answer.last);
    }
  }

  /** @param {Answer} answer */
  function hearHelper(answer) {
    if ("news" in answer) lead?.send(answer);
  }

  const lead = await startWorker(script, wasm, hearLead);
  if (!lead) return { send: serveEngine(wasm, 8, hearLead), stop() {} };
  return {
    send(order) {
      if ("request" in order) open.add(order.id);
      else drop(order.id);
      lead.send({ ...order, helpers: MOST_HELPERS });
    },
    stop() {
      lead.stop();
      for (const helper of helpers) helper.then((it) => it?.stop());
    },
  };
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
    engine ??= startEngines(script, wasm, hear);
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

  /** @type {(id: number, text: string, last: boolean) => void} */
  function hear(id, text, last) {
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
    const take = serveEngine(wasm, 4, (answer) => postMessage(answer));
    self.onmessage = (event) => take(event.data);
    postMessage("ready");
  };
}
