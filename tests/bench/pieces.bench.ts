import { open, test } from "../support/index.ts";
import { deal } from "../support/solver.ts";

const SEEDS = 30;

test("dealing unique sets", async ({ page }) => {
  await open(page, "pieces");
  // Fetching and compiling the engine is no part of a deal.
  await deal(page, "pieces", {}, "first");
  for (const rows of ["4", "5"]) {
    for (const difficulty of ["easy", "medium", "hard"]) {
      const times: number[] = [];
      for (let seed = 0; seed < SEEDS; seed++) {
        const { milliseconds } = await deal(page, "pieces", { rows, difficulty }, seed);
        times.push(Math.round(milliseconds));
      }
      times.sort((a, b) => a - b);
      console.log(
        `pieces: deal a unique ${rows}×${rows} in Chromium, ${difficulty}: ` +
          `median ${times[SEEDS / 2]} ms, longest of ${SEEDS} ${times[SEEDS - 1]} ms` +
          (rows === "4" ? ", target 300 ms" : ""),
      );
    }
  }
});
