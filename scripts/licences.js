// Fails if a crate that we depend on, or a package from npm that the site ships, can't be shipped
// under MIT OR Apache-2.0.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const PERMISSIVE =
  /^(MIT|MIT-0|Apache-2\.0( WITH LLVM-exception)?|BSD-[23]-Clause|0BSD|ISC|Zlib|Unlicense|BSL-1\.0|Unicode-3\.0)$/;

/**
 * @param {string} expression An SPDX expression.
 * @returns {boolean}
 */
function isAllowed(expression) {
  const flat = expression.replace(/\(([^()]*)\)/g, (_, inner) => (isAllowed(inner) ? "MIT" : "no"));
  return flat
    .split(/ OR |\s*\/\s*/)
    .some((all) => all.split(" AND ").every((one) => PERMISSIVE.test(one)));
}

const tree = [
  "tree",
  "--locked",
  "--workspace",
  "--target=all",
  "--prefix=none",
  "--format={p}|{l}",
];
const lines = execFileSync("cargo", tree, { encoding: "utf8" }).replaceAll(" (*)", "").split("\n");
const crates = [...new Set(lines.filter(Boolean))];
const packages = Object.entries(JSON.parse(readFileSync("package-lock.json", "utf8")).packages)
  .filter(([path, { dev }]) => path !== "" && !dev)
  .map(([path, { license }]) => `${path}|${license}`);
// Its licence binds only its own files, which we ship unchanged and with that licence.
const PYODIDE = "node_modules/pyodide|MPL-2.0";
const all = [...crates, ...packages];
const refused = all.filter((line) => line !== PYODIDE && !isAllowed(line.split("|")[1] ?? ""));
for (const line of refused) console.error(`Licence not allowed: ${line}`);
console.log(
  `Licences: ${all.length - refused.length} of ${all.length} crates and packages allowed.`,
);
process.exitCode = refused.length > 0 ? 1 : 0;
