// A worker inside a sandboxed frame. The frame has no origin, so the browser gives it no storage
// and no way to the page. Its policy, which the worker inherits, allows no request at all.

/**
 * Calls `ring` once this computer has run for so many `milliseconds`, and gives a way to cancel.
 * A late tick counts for little, since the laptop may have slept, or a hidden tab been held back.
 * @param {number} milliseconds
 * @param {() => void} ring
 */
function setAwakeTimeout(milliseconds, ring) {
  const [TICK, LONGEST_TICK] = [100, 300];
  let [left, last, timer] = [milliseconds, performance.now(), 0];
  // A hidden tab runs a chain of timers only once a minute. A message between them breaks the chain.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    const now = performance.now();
    left -= Math.min(now - last, LONGEST_TICK);
    last = now;
    if (left <= 0) ring();
    else timer = setTimeout(() => port2.postMessage(null), Math.min(left, TICK));
  };
  port2.postMessage(null);
  return () => {
    clearTimeout(timer);
    port1.onmessage = null;
    port1.close();
  };
}

/**
 * Starts `script` in a new sandbox. It is sent a port, and answers each question on that once.
 * @param {Blob} script
 * @returns {Sandbox}
 */
// biome-ignore lint/correctness/noUnusedVariables: python.js calls it
function openSandbox(script) {
  const POLICY =
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
  // Inline, since no service worker serves a frame without an origin. Hosts with a policy of their
  // own allow it by its hash (docs/embedding.md), so a change to this text would break their sites.
  const FRAME_SCRIPT = `onmessage = ({ source, data, ports: [status, port] }) => {
    if (source !== parent) return;
    self.worker = new Worker(URL.createObjectURL(data));
    worker.onerror = (event) => { event.preventDefault(); status.postMessage(event.message ?? ""); };
    worker.postMessage(null, [port]);
    status.postMessage(null);
  };`;
  /** How long a frame that has loaded may be silent before its script counts as refused, in ms. */
  const PATIENCE = 3000;

  const [status, questions] = [new MessageChannel(), new MessageChannel()];
  const frame = document.createElement("iframe");
  /** @type {SandboxFailure | undefined} */
  let ended;
  /** @type {((failure: SandboxFailure) => void) | undefined} */
  let fail;
  let cancelPatience = () => {};

  /** @param {SandboxFailure} failure */
  function close(failure) {
    ended ??= failure;
    cancelPatience();
    status.port1.close();
    questions.port1.close();
    frame.remove();
    fail?.(ended);
  }

  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  frame.onload = () => {
    frame.onload = null;
    cancelPatience = setAwakeTimeout(PATIENCE, () => close("Blocked"));
    frame.contentWindow?.postMessage(script, "*", [status.port2, questions.port2]);
  };
  status.port1.onmessage = ({ data: error }) => {
    cancelPatience();
    // A worker that the browser refuses to start has an error without a message.
    if (error !== null) close(error === "" ? "Blocked" : "Crashed");
  };
  document.body.append(frame);

  /** @type {Sandbox["ask"]} */
  function ask(question, milliseconds, onPrinted) {
    if (ended) return Promise.reject(ended);
    const cancel = setAwakeTimeout(milliseconds, () => close("Timeout"));
    return new Promise((resolve, reject) => {
      fail = reject;
      questions.port1.onmessage = ({ data }) =>
        typeof data?.printed === "string" ? onPrinted?.(data.printed) : resolve(data);
      questions.port1.postMessage(question);
    }).finally(cancel);
  }

  return { ask, close };
}
