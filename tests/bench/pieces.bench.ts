import { askSolver, expect, open, test } from "../support/index.ts";

const SEEDS = 30;

test("dealing unique sets", async ({ page }) => {
  await open(page, "pieces");
  // Fetching and compiling the engine is no part of a deal.
  await askSolver(page, { game: "pieces", task: "deal" });
  for (const rows of ["4", "5"]) {
    for (const difficulty of ["easy", "medium", "hard"]) {
      const times: number[] = [];
      for (let seed = 0; seed < SEEDS; seed++) {
        const request = { game: "pieces", task: "deal", rows, difficulty, seed: `${seed}` };
        const { reply, milliseconds } = await askSolver(page, request);
        expect(reply.verdict).toBe("best");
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
