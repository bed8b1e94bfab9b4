import { expect, open, referenceTable, test } from "../support/index.ts";
import { problem, solve } from "../support/solver.ts";

const largest = () => referenceTable("lightup/janko.tsv").filter((row) => row.number === "530")[0];

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(0);

test("solving the 100×100", async ({ page }) => {
  await open(page, "lightup");
  await solve(page, problem("lightup", "1:a"));
  // The solver reads a board only as Ninefold writes it, with one side for a square.
  const board = largest().board.replace("100x100", "100");
  const times: number[] = [];
  for (let run = 0; run < 9; run++) {
    const { explanation, milliseconds } = await solve(page, problem("lightup", board));
    expect(explanation.LightUp.Solution.is_unique).toBe(true);
    times.push(milliseconds);
  }
  console.log(
    `lightup: solve and prove the 100×100 in Chromium: first ${times[0].toFixed(0)} ms, ` +
      `median ${median(times)} ms; target 50 ms`,
  );
});

test("a click on the 100×100", async ({ page }) => {
  // With all lights but one on it, which is the most that there is to draw.
  await open(page, "lightup", { board: largest().solution.replace(/L([^L]*)$/, "a$1") });
  // Laying out the new board is no part of a click.
  await page.waitForTimeout(2000);
  const times = await page.evaluate(async () => {
    const times: number[] = [];
    const lights = document.querySelectorAll<HTMLElement>(".cell[aria-label^='Light']");
    for (const cell of [...lights].slice(0, 21)) {
      await new Promise((resolve) => setTimeout(resolve, 150));
      await new Promise(requestAnimationFrame);
      // From within a frame, so that the time is the work and not the wait for the next.
      const began = performance.now();
      cell.click();
      await new Promise((resolve) => setTimeout(resolve));
      // After a long render Yew yields, and the update comes with a later frame.
      while (cell.ariaLabel?.startsWith("Light")) {
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
      }
      times.push(performance.now() - began);
    }
    return times;
  });
  console.log(
    `lightup: a click on the 100×100, to the painted page: median ${median(times)} ms, ` +
      `worst ${Math.max(...times).toFixed(0)} ms; target 50 ms`,
  );
});
