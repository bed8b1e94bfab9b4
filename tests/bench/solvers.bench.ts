// The solvers' hardest work, on a page that has just opened.

import type { Page } from "@playwright/test";
import { withCores } from "../support/cores.ts";
import { expect, open, referenceTable, test } from "../support/index.ts";
import { watchMemory } from "../support/memory.ts";
import { deal, problem, solve } from "../support/solver.ts";

/** Measures so many `times`, each on a page that has just opened `game`. */
async function fromCold(page: Page, game: string, times: number, measure: () => Promise<string>) {
  const figures: string[] = [];
  while (figures.length < times) {
    await page.goto("about:blank");
    await open(page, game);
    figures.push(await measure());
  }
  console.log(`solvers: ${test.info().title}: ${figures.join("; ")}`);
}

/** Proves each of `boards`, with an engine that has yet to load. */
async function prove(page: Page, boards: Record<string, string>[]) {
  let total = (await deal(page, "sliding", {}, "")).milliseconds;
  const megabytes = await watchMemory(page.workers()[0]);
  for (const { board, goal, minimum } of boards) {
    const request = problem("sliding", board, { goal });
    const { isBest, moves, milliseconds } = await solve(page, request, 300_000);
    expect([isBest, moves.length]).toEqual([true, Number(minimum)]);
    total += milliseconds;
  }
  return `${(total / 1000).toFixed(2)} s, ${await megabytes()} MB`;
}

test("Korf's 100 in Chromium, from cold (target 128 MB a worker)", async ({ page }) => {
  const boards = referenceTable("sliding/korf100.tsv");
  await fromCold(page, "sliding", 3, () => prove(page, boards));
});

for (const cores of [1, 2]) {
  test(`a 64-move board five times in Chromium, from cold, ${cores} core(s)`, async ({ page }) => {
    const board = { board: "13 11 10 12/15 8 6 3/9 14 5 4/1 7 2 0", goal: "last", minimum: "64" };
    await withCores(page, cores);
    await fromCold(page, "sliding", 1, () => prove(page, Array(5).fill(board)));
  });
}

test("opening the 100×100 Light Up (target 0.3 s)", async ({ page }) => {
  const [{ board }] = referenceTable("lightup/janko.tsv").filter((row) => row.number === "530");
  await fromCold(page, "lightup", 3, () =>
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
