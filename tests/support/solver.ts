// Asking the solver as the page does. The messages are the JSON of crates/protocol.

import type { Page } from "@playwright/test";

type Options = Record<string, string | number>;
type Problem = { position: { game: string; board: string; options: string }; effort?: number };

const query = (options: Options) =>
  `${new URLSearchParams(Object.entries(options).map(([name, value]) => [name, `${value}`]))}`;

/** The last finding for a request of the variant `name`, and how long it took. */
export async function askSolver(page: Page, name: string, question: unknown, limit = 60_000) {
  const { text, milliseconds } = await page.evaluate(
    ([request, limit]) =>
      new Promise<{ text: string; milliseconds: number }>((resolve) => {
        const began = performance.now();
        window.ninefold.solve(request, limit, (text, last) => {
          if (last) resolve({ text, milliseconds: performance.now() - began });
        });
      }),
    [JSON.stringify({ [name]: question }), limit] as const,
  );
  const finding = JSON.parse(text)[name];
  if (!finding) throw new Error(`The solver replied ${text}`);
  return { finding, milliseconds };
}

/** The problem of winning from `board`, which must be written as the game itself writes it. */
export const problem = (game: string, board: string, options: Options = {}): Problem => ({
  position: { game, board, options: query(options) },
});

/** The problem of winning the board that `seed` deals, and how long dealing took. */
export async function deal(page: Page, game: string, options: Options, seed: string | number) {
  const question = { game, options: query(options), seed: `${seed}` };
  const { finding, milliseconds } = await askSolver(page, "Deal", question);
  return { problem: { position: finding.start } as Problem, milliseconds };
}

/** Asks for a solution or a hint, and fails unless there is one within `limit` milliseconds. */
const asker = (name: string) => async (page: Page, problem: Problem, limit?: number) => {
  const { finding, milliseconds } = await askSolver(page, name, problem, limit);
  if (!finding.Solved) throw new Error(`The solver found ${JSON.stringify(finding)}`);
  const { moves, is_best, explanation } = finding.Solved;
  const words: string[] = moves.split(" ");
  return { moves: words, isBest: is_best as boolean, explanation, milliseconds };
};

export const solve = asker("Solve");
export const hint = asker("Hint");
