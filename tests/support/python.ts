import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { test as base } from "./hosts.ts";
import { DIST, serve } from "./server.ts";

/** The strictest policy under which Python runs, as the manual gives it to hosts. */
export const PYTHON_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-WO2Vvs5Eha/rKSMr7YRQfi3vHS/szgdqPAHHTtsfFDI='; worker-src 'self' blob:";

/** Tests that run Python. They are watched like all others. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const site = await serve({ headers: { "content-security-policy": PYTHON_POLICY } });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
});

/** A right solver of sliding puzzles. */
export const RIGHT_SOLVER = readFileSync(`${DIST}/../examples/python/sliding_right.py`, "utf8");

/** The fragment of the instructor's page, with the sliding exercise that has these `params`. */
export const teaching = (params: Record<string, string>) =>
  `#/teach?${new URLSearchParams({ assignment: `#/code?${new URLSearchParams({ game: "sliding", task: "solve", ...params })}` })}`;

/** Canvas's zip of each student's code, by their name. Their ids count up from 101. */
export const canvasZip = (programs: Record<string, string>) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(programs).map(([name, code], at) => [
          `${name}_${101 + at}_${9000 + at}_solver.py`,
          strToU8(code),
        ]),
      ),
    ),
  );
