// Writes Python and the editor, which come from npm, into the folder that crates/pack names.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const folder = process.argv[2];
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

/**
 * Joins a script in static/scripts with what it imports, and gives the folders of those packages.
 * @param {string} source
 * @param {string} name
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(source, name, options) {
  const { metafile } = await build({
    entryPoints: [`static/scripts/${source}`],
    outfile: join(folder, name),
    bundle: true,
    minify: true,
    metafile: true,
    banner: { js: "// The licences of what this holds are in licences.txt, beside it." },
    ...options,
  });
  const paths = Object.keys(metafile?.inputs ?? {});
  return paths.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
}

/** @param {string} path The folder of a package. */
function licence(path) {
  const { name, version } = JSON.parse(read(`${path}/package.json`));
  // Pyodide's package comes without its licences.
  const text = read(name === "pyodide" ? "static/pyodide-licences.txt" : `${path}/LICENSE`);
  return `${"=".repeat(80)}\n${name} ${version}\n\n${text}\n`;
}

const packages = await bundle("python-worker.js", "worker.js", {
  // Chromium starts no module as a worker from a blob in a frame without an origin.
  format: "iife",
  define: { "import.meta.url": '"file:///"' },
  // What Pyodide uses under Node only.
  external: ["node:*", "ws"],
  logOverride: { "direct-eval": "silent" },
});
packages.push(...(await bundle("editor.js", "editor.js", { format: "esm" })));
copyFileSync("node_modules/pyodide/pyodide.asm.wasm", join(folder, "pyodide.wasm"));
copyFileSync("node_modules/pyodide/python_stdlib.zip", join(folder, "library.zip"));
writeFileSync(join(folder, "licences.txt"), [...new Set(packages)].sort().map(licence).join(""));
