/** Two ways to win `BOARD`, where only the fewest moves earn full marks. */

import { cell, expect, menu, root, type Scope } from "./index.ts";

/** Wins in the minimum of two moves. */
export async function winDirectly(puzzle: Scope) {
  await cell(puzzle, 2, 2).click();
  await expect(root(puzzle)).toHaveAttribute("data-status", "won");
  // The marks are final once the minimum is known.
  await expect(puzzle.getByRole("dialog")).toContainText(/minimum( is|\.)/);
}

/** Wins in four moves, for half marks. */
export async function winByDetour(puzzle: Scope) {
  await cell(puzzle, 1, 0).click();
  await cell(puzzle, 2, 0).click();
  await winDirectly(puzzle);
  await expect(puzzle.getByRole("dialog")).toContainText("Full marks take");
}

/** Goes back from a win to the first position. */
export async function restart(puzzle: Scope) {
  await menu(puzzle, "Restart");
  await expect(root(puzzle)).toHaveAttribute("data-moves", "0");
}
