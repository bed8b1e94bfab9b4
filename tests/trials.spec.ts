// Going back: trials, a restart, and the result of the last game.

import {
  board,
  button,
  cell,
  expect,
  expectAccessible,
  menu,
  open,
  root,
  test,
} from "./support/index.ts";

test("trials in Light Up nest, show, survive a reload and end as one step", async ({ page }) => {
  await open(page, "lightup", { board: "7:BzuB" });
  await cell(page, 1, 1).click();
  const before = await board(page);
  await button(page, "Try").click();
  await cell(page, 2, 2).click();
  await cell(page, 3, 3).click({ button: "right" });
  await button(page, "Try").click();
  await cell(page, 4, 4).click();
  await page.reload();
  await expect(page.locator(".on-trial")).toHaveText(["1", "1", "2"]);
  await expect(cell(page, 4, 4)).toHaveAccessibleName("Light, on trial 2, row 5, column 5");
  await expectAccessible(page);

  await button(page, "Discard").click();
  await expect(page.locator(".on-trial")).toHaveText(["1", "1"]);
  await button(page, "Keep").click();
  await expect(page.locator(".on-trial, .trial")).toHaveCount(0);
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/^Light, row/);
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-board", before);
});

test("pieces that moved on trial are marked, and Discard puts them back", async ({ page }) => {
  await open(page, "pieces", { seed: "trial" });
  const before = await board(page);
  await button(page, "Try").click();
  await cell(page, 0, 0).click();
  await cell(page, 1, 1).click();
  await expect(page.getByRole("gridcell", { name: /on trial 1/ })).toHaveCount(2);
  await button(page, "Discard").click();
  await expect(root(page)).toHaveAttribute("data-board", before);
});

test("the menu opens on something that works, and Undo takes back a restart", async ({ page }) => {
  await open(page, "sliding", { board: "123456078" });
  await button(page, "Menu").click();
  await expect(page.locator("dialog :focus")).toBeEnabled();
  await page.keyboard.press("Escape");
  await cell(page, 1, 0).click();
  await menu(page, "Restart");
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
});

test("the last result opens again after a new game", async ({ page }) => {
  await open(page, "sliding", { board: "123456078" });
  await cell(page, 2, 2).click();
  await button(page, "Start a new game").click();
  await expect(root(page)).toHaveAttribute("data-status", "playing");
  await button(page, "Last result").click();
  await expect(page.getByRole("dialog", { name: "Last result" })).toContainText("2 moves");
  await expectAccessible(page);
});

test("Puzzler's way back stays after Close and Hint", async ({ page }) => {
  await open(page, "puzzler", { board: "AABBA" });
  for (const col of [0, 2]) await cell(page, 0, col).dblclick();
  await button(page, "Close").click();
  await button(page, "Hint").click();
  await button(page, "Last winnable position").click();
  await expect(root(page)).toHaveAttribute("data-board", "AABBA");
});
