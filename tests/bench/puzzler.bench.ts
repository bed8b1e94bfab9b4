import { open, test } from "../support/index.ts";
import { deal, hint } from "../support/solver.ts";

const SEEDS = 50;

function report(what: string, times: number[], target: number) {
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[SEEDS / 2], times[SEEDS - 1]].map((time) => time.toFixed(1));
  console.log(
    `puzzler ${what}, Chromium: median ${median} ms, slowest of ${SEEDS} ${slowest} ms (target ${target} ms)`,
  );
}

for (const rules of ["puzzler", "samegame"]) {
  test(`deals and hints, ${rules}`, async ({ page }) => {
    await open(page, "puzzler");
    // The first question also loads the engine.
    await deal(page, "puzzler", { rules }, "first");
    const [small, large, hints]: number[][] = [[], [], []];
    for (let seed = 0; seed < SEEDS; seed++) {
      const dealt = await deal(page, "puzzler", { rules }, seed);
      small.push(dealt.milliseconds);
      hints.push((await hint(page, dealt.problem)).milliseconds);
      large.push((await deal(page, "puzzler", { rules, rows: 15 }, seed)).milliseconds);
    }
    report(`7×7 deal, ${rules}`, small, 10);
    report(`15×15 deal, ${rules}`, large, 300);
    report(`7×7 hint, ${rules}`, hints, 100);
  });
}
