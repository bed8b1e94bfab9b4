import type { Page } from "@playwright/test";
import { button, cell, expect, expectAccessible, menu, open, root, test } from "./support/index.ts";

const review = (page: Page) => page.getByRole("dialog", { name: "Review" });

/** Wins a board that is two moves from solved, with a step aside after the first. */
async function winInFour(page: Page, params = {}) {
  await open(page, "sliding", { board: "123456078", ...params });
  for (const way of ["Left", "Down", "Up", "Left"]) await page.keyboard.press(`Arrow${way}`);
  await expect(root(page)).toHaveAttribute("data-status", "won");
}

test("a review marks the move that lost ground, and another try goes on from there", async ({
  page,
}) => {
  await winInFour(page);
  await button(page, "Review").click();
  await expect(review(page)).toContainText("the minimum is 2. You lost ground once.");
  await button(page, "Next mistake").click();
  await expect(review(page)).toContainText("Move 2: you slid 5 down");
  await expect(review(page)).toContainText("Better: slide 8 left.");
  await expect(review(page).locator("[data-hinted]")).toHaveAccessibleName(/^Tile 8/);
  await expectAccessible(page);

  await button(page, "Try again from here").click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await cell(page, 2, 2).click();
  await expect(page.getByRole("dialog")).toContainText(/2 moves.*Won with help/);
});

test("the game before this one is reviewed from Last result", async ({ page }) => {
  await winInFour(page);
  await button(page, "Start a new game").click();
  await menu(page, "Last result");
  await button(page, "Review").click();
  await expect(review(page)).toContainText("You took 4 moves");
  await button(page, "Try again from here").click();
  await expect(root(page)).toHaveAttribute("data-board", "1 2 3/4 5 6/0 7 8");
});

test("solve=0 has no review", async ({ page }) => {
  await winInFour(page, { solve: 0 });
  await expect(button(page, "Close")).toBeVisible();
  await expect(button(page, "Review")).toHaveCount(0);
});

test("on a 5×5 what isn't proved is called an estimate", async ({ page }) => {
  await open(page, "sliding", { rows: 5, seed: "review" });
  await button(page, "Solve").click();
  await button(page, "Play this one").click();
  for (const speed of [1, 2, 4]) await button(page, `Speed ${speed}×`).click();
  await button(page, "Review").click();
  await expect(review(page).getByRole("progressbar")).toBeVisible();
  await expect(review(page).getByText("Estimate", { exact: true })).toBeVisible();
});

test("Puzzler's review names the move after which the board couldn't be cleared", async ({
  page,
}) => {
  await open(page, "puzzler", { board: "AABBA" });
  for (const col of [0, 2]) await cell(page, 0, col).dblclick();
  await button(page, "Review").click();
  await expect(review(page)).toContainText("After move 1, the board could no longer be cleared.");
  await expect(review(page)).toContainText("Better: remove 2 blue at row 1, column 4.");
  await expectAccessible(page);
  await button(page, "Try again from here").click();
  await expect(root(page)).toHaveAttribute("data-board", "AABBA");
});
