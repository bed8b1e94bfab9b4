// The site beside the first release, which `./dev bench` builds.

import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { withCores } from "../support/cores.ts";
import { askSolver, expect, referenceTable, root, test } from "../support/index.ts";
import { watchMemory } from "../support/memory.ts";
import { DIST, serve } from "../support/server.ts";

const SITES = { "the release": resolve(DIST, "../target/released/dist"), now: DIST };

/** Measures each site so many `times`, on a page that has just opened `game`. */
async function beside(page: Page, game: string, times: number, measure: () => Promise<string>) {
  for (const [name, folder] of Object.entries(SITES)) {
    const site = await serve({ folder });
    const figures: string[] = [];
    while (figures.length < times) {
      await page.goto("about:blank");
      await page.goto(`${site.url}#/${game}`);
      await expect(root(page)).toHaveAttribute("data-game", game);
      figures.push(await measure());
    }
    console.log(`solvers: ${test.info().title}; ${name}: ${figures.join("; ")}`);
    await site.close();
  }
}

/** Proves each of `boards`, with an engine that has yet to load. */
async function prove(page: Page, boards: Record<string, string>[]) {
  let total = (await askSolver(page, { game: "sliding", task: "deal", seed: "" })).milliseconds;
  const megabytes = await watchMemory(page.workers()[0]);
  for (const { board, goal, minimum } of boards) {
    const request = { game: "sliding", task: "solve", board, goal };
    const { reply, milliseconds } = await askSolver(page, request, 300_000);
    expect([reply.verdict, reply.moves.split(" ").length]).toEqual(["best", Number(minimum)]);
    total += milliseconds;
  }
  return `${(total / 1000).toFixed(2)} s, ${await megabytes()} MB`;
}

test("Korf's 100 in Chromium, from cold (target 1.8 s, 128 MB a worker)", async ({ page }) => {
  const boards = referenceTable("sliding/korf100.tsv");
  await beside(page, "sliding", 3, () => prove(page, boards));
});

for (const cores of [1, 2]) {
  test(`a 64-move board five times in Chromium, from cold, ${cores} core(s)`, async ({ page }) => {
    const board = { board: "13 11 10 12/15 8 6 3/9 14 5 4/1 7 2 0", goal: "last", minimum: "64" };
    await withCores(page, cores);
    await beside(page, "sliding", 1, () => prove(page, Array(5).fill(board)));
  });
}

test("opening the 100×100 Light Up (target 0.3 s)", async ({ page }) => {
  const [{ board }] = referenceTable("lightup/janko.tsv").filter((row) => row.number === "530");
  await beside(page, "lightup", 3, () =>
    page.evaluate(async (board) => {
      const painted = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const cells = () => document.querySelectorAll(".vast .cell").length;
      const began = performance.now();
      const time = () => `${(performance.now() - began).toFixed(0)} ms`;
      location.hash = `#/lightup?${new URLSearchParams({ board })}`;
      while (!document.querySelector(".vast")) await painted();
      // The rows that are in view are laid out a frame later.
      await painted();
      const { clientWidth, clientHeight } = document.querySelector(".viewport") as Element;
      const [row, col] = [clientHeight, clientWidth].map((side) => Math.floor((side - 10) / 24));
      while (!document.querySelector(`[data-row="${row}"][data-col="${col}"]`)) await painted();
      const inView = time();
      while (cells() < 10_000) await painted();
      return `all that is in view ${inView}, the whole ${time()}`;
    }, board),
  );
});
