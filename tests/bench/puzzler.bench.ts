import { askSolver, expect, open, test } from "../support/index.ts";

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
    const ask = async (request: Record<string, string>) => {
      const answer = await askSolver(page, { game: "puzzler", rules, ...request });
      expect(answer.reply.verdict).toBe("solved");
      return answer;
    };
    // The first question also loads the engine.
    await ask({ task: "deal", seed: "first" });
    const [small, large, hints]: number[][] = [[], [], []];
    for (let seed = 0; seed < SEEDS; seed++) {
      const dealt = await ask({ task: "deal", seed: `${seed}` });
      const position = Object.fromEntries(new URLSearchParams(dealt.reply.details));
      small.push(dealt.milliseconds);
      hints.push((await ask({ task: "hint", ...position })).milliseconds);
      large.push((await ask({ task: "deal", rows: "15", seed: `${seed}` })).milliseconds);
    }
    report(`7×7 deal, ${rules}`, small, 10);
    report(`15×15 deal, ${rules}`, large, 300);
    report(`7×7 hint, ${rules}`, hints, 100);
  });
}
