// Fails if a crate that we depend on can't be shipped under MIT OR Apache-2.0.

import { execFileSync } from "node:child_process";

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
const refused = crates.filter((line) => !isAllowed(line.split("|")[1] ?? ""));
for (const line of refused) console.error(`Licence not allowed: ${line}`);
console.log(`Licences: ${crates.length - refused.length} of ${crates.length} crates allowed.`);
process.exitCode = refused.length > 0 ? 1 : 0;
