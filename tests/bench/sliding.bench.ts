import type { Page } from "@playwright/test";
import { button, expect, open, referenceTable, test } from "../support/index.ts";
import { watchMemory } from "../support/memory.ts";
import { solution } from "../support/sliding.ts";
import { deal, hint, problem, solve } from "../support/solver.ts";

const random = async (page: Page, rows: number, cols: number, seed: number) =>
  (await deal(page, "sliding", { rows, cols }, seed)).problem;

/** Opens the page anew, with no engine and so no tables. */
async function cold(page: Page) {
  await page.goto("about:blank");
  await open(page, "sliding");
}

/** Starts the worker, and gives a function that says how large its memory has grown, in MB. */
async function startWorker(page: Page) {
  const { milliseconds } = await deal(page, "sliding", {}, "");
  return { milliseconds, megabytes: await watchMemory(page.workers()[0]) };
}

const mean = (numbers: number[]) => numbers.reduce((sum, next) => sum + next) / numbers.length;

test("the first hint on a 4×4", async ({ page }) => {
  const times: number[] = [];
  await cold(page);
  for (let seed = 0; seed < 10; seed++) {
    const board = await random(page, 4, 4, seed);
    await cold(page);
    times.push((await hint(page, board)).milliseconds);
  }
  console.log(
    `sliding: first hint on a 4×4 in Chromium, with loading the engine: mean ` +
      `${mean(times).toFixed(0)} ms, slowest of 10 ${Math.max(...times).toFixed(0)} ms; target 300 ms`,
  );
});

test("a 3×3", async ({ page }) => {
  await cold(page);
  const boards = ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"].map((it) => problem("sliding", it));
  for (let seed = 0; seed < 100; seed++) boards.push(await random(page, 3, 3, seed));
  await solve(page, boards[0]);
  const times: number[] = [];
  for (const board of boards) times.push((await solve(page, board)).milliseconds);
  console.log(
    `sliding: a 3×3 in Chromium, minimal, once warm: mean ${mean(times).toFixed(1)} ms, ` +
      `slowest of ${times.length} ${Math.max(...times).toFixed(1)} ms; target 5 ms`,
  );
});

test("Korf and Felner's 5×5 boards", async ({ page }) => {
  const boards = referenceTable("sliding/korf-felner-5x5.tsv");
  await cold(page);
  const { megabytes } = await startWorker(page);
  const lengths: number[] = [];
  for (const { board, goal } of boards) {
    lengths.push((await solve(page, problem("sliding", board, { goal }), 1000)).moves.length);
  }
  console.log(
    `sliding: fifty 5×5 boards in Chromium, 1 s each: mean ${mean(lengths).toFixed(2)} moves, ` +
      `${await megabytes()} MB; target 102.5`,
  );
});

for (const [rows, cols, target] of [
  [10, 10, "1,700"],
  [16, 16, "solved"],
  [2, 16, "solved"],
] as const) {
  test(`random ${rows}×${cols} boards`, async ({ page }) => {
    const lengths: number[] = [];
    for (let seed = 0; seed < 3; seed++) {
      await cold(page);
      const board = await random(page, rows, cols, seed);
      lengths.push((await solve(page, board, 2000)).moves.length);
    }
    console.log(
      `sliding: three random ${rows}×${cols} in Chromium, 2 s each, from cold: ` +
        `mean ${mean(lengths).toFixed(0)} moves; target ${target}`,
    );
  });
}

test("the review of a 60-move 3×3", async ({ page }) => {
  const board = "8 7 1/5 3 4/2 6 0";
  const way = solution(board).map(({ key }) => key);
  const opposite = { Up: "Down", Down: "Up", Left: "Right", Right: "Left" };
  const back = (key: string) => `Arrow${opposite[key.slice(5) as keyof typeof opposite]}`;
  const detour = way.slice(0, (60 - way.length) / 2);
  await open(page, "sliding", { board });
  for (const key of [...detour, ...detour.map(back).reverse(), ...way])
    await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toContainText(/60 moves.*The minimum is/);

  for (const occasion of ["first", "second"]) {
    const milliseconds = await button(page, "Review").evaluate(async (review: HTMLElement) => {
      const began = performance.now();
      review.click();
      while (!document.querySelector(".verdict")?.textContent?.includes("You took")) {
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - began;
    });
    console.log(
      `sliding: a 60-move 3×3 reviewed, the ${occasion} time: ${milliseconds.toFixed(0)} ms; target 300 ms`,
    );
    await page.keyboard.press("Escape");
  }
});
