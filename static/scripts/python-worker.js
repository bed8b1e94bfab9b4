// Python, inside the sandbox. scripts/bundle.js joins this with Pyodide.
//
// A student's code may take over all of this worker. So nothing here keeps time or judges, and
// the page's safety rests on python-sandbox.js alone.

import { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFileContents from "pyodide/pyodide-lock.json" with { type: "json" };

/** How large Python's memory may grow, and how much it may write to its files, in bytes. */
const [MAX_MEMORY, MAX_WRITTEN] = [512 << 20, 64 << 20];
const MAX_PRINTED = 4000;
const HARNESS_FOLDER = "/harness";

/** Work like a search's: tuples, a set and calls. */
const CALIBRATION = `
seen = set()
for number in range(120_000):
    seen.add(tuple(sorted((number % 7, number % 11, number % 13))))
`;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** Whether Python has been refused memory. */
let isFull = false;
/** @type {MessagePort} */
let page;
/** How many more bytes of this test's output are passed on as they come. */
let printable = 0;

/**
 * Tells the page what is printed, since a test that runs out of time never replies.
 * @param {Uint8Array} bytes
 */
function passOn(bytes) {
  if (printable > 0)
    page.postMessage({ printed: new TextDecoder().decode(bytes.slice(0, printable)) });
  printable -= bytes.length;
  return bytes.length;
}

/** Python takes a refusal to grow for a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65_536 <= MAX_MEMORY) return grow.call(this, pages);
    isFull = true;
    throw new RangeError("out of memory");
  };
}

/** Files lie outside Python's memory, so they have a limit of their own: a full disk. */
function limitFiles() {
  const { FS, ERRNO_CODES } = /** @type {any} */ (pyodide);
  const { MEMFS } = FS.filesystems;
  let written = 0;
  for (const name of ["expandFileStorage", "resizeFileStorage"]) {
    const resize = MEMFS[name];
    MEMFS[name] = (/** @type {{ usedBytes: number }} */ file, /** @type {number} */ size) => {
      const growth = Math.max(size - file.usedBytes, 0);
      if (written + growth > MAX_WRITTEN) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
      written += growth;
      resize(file, size);
    };
  }
}

/** @param {PythonSetup} setup */
async function start({ wasm, library, harness, snapshot }) {
  limitMemory();
  Object.assign(self, {
    // Pyodide takes a worker without this for a module, which is the only kind that it runs in.
    importScripts: undefined,
    fetch: async (/** @type {URL} */ { pathname }) =>
      new Response(pathname.endsWith(".wasm") ? wasm : library, {
        headers: { "content-type": "application/wasm" },
      }),
  });
  const memory = await snapshot?.arrayBuffer();
  pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: /** @type {any} */ (lockFileContents),
    jsglobals: {},
    // The order of a set of strings must be the same each time that a class is marked.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: HARNESS_FOLDER },
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  });
  // Pyodide has copied these 30 MB, but would hold on to them.
  memory?.transfer(0);
  Object.assign(self, { fetch: undefined });
  pyodide.setStdout({ write: passOn });
  pyodide.setStderr({ write: passOn });
  pyodide.setStdin({ stdin: () => null });
  // A snapshot has no files.
  for (const [name, text] of harness) {
    const path = `${HARNESS_FOLDER}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, text);
  }
  limitFiles();
  if (!snapshot) pyodide.runPython("import sys; sys.path_importer_cache.clear(); import harness");
  return true;
}

/** @param {string} request */
function run(request) {
  printable = MAX_PRINTED;
  try {
    return { reply: pyodide.pyimport("harness").run(request), isFull };
  } catch (error) {
    // Recursion through C, as with `functools.cache`, fills the browser's stack before Python's.
    return { isFull, isTooDeep: /call stack size|too much recursion/.test(String(error)) };
  }
}

/** @param {PythonQuestion} question */
async function answer(question) {
  if ("start" in question) return start(question.start);
  if ("calibrate" in question) return pyodide.runPython(`exec('''${CALIBRATION}''', {})`);
  if ("snapshot" in question) return pyodide.makeMemorySnapshot();
  return run(question.run);
}

self.onmessage = ({ ports: [port] }) => {
  page = port;
  page.onmessage = async ({ data }) => page.postMessage(await answer(data).catch(String));
};
