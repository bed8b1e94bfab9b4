// The page of lessons. That each can be finished, and needs its idea, is tested in Rust.

import type { Page } from "@playwright/test";
import { box, button, cell, expect, expectAccessible, status, test } from "./support/index.ts";
import { SCREENS, spill } from "./support/screens.ts";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function lesson(page: Page, game: string, number: number) {
  await page.goto(`./#/learn?game=${game}&lesson=${number}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(new RegExp(`^${number}\\. `));
}

test("a wrong try is explained and undone, and each game keeps its own progress", async ({
  page,
}) => {
  await lesson(page, "lightup", 7);
  const before = await box(page.locator(".stage .board"));
  await cell(page, 2, 0).click();
  await expect(status(page)).toContainText("leaves the centre dark");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("no way to light the cell at row 2, column 2");
  await cell(page, 1, 0).click();
  await cell(page, 2, 1).click();
  await expect(link(page, "7. Don't strand a cell, done")).toBeVisible();
  expect(await box(page.locator(".stage .board"))).toEqual(before);

  await page.reload();
  await button(page, "All lessons").click();
  await expect(link(page, /^Light Up 1 of 10 done/)).toBeVisible();
  await expectAccessible(page);
  await link(page, /^Puzzler 0 of 7 done/).click();
  await expect(page.getByRole("heading", { name: "1. Remove a group" })).toBeFocused();
});

test("lessons are played by key or by typing, and the last leads to the levels", async ({
  page,
}) => {
  await lesson(page, "pieces", 1);
  await cell(page, 1, 1).press("r");
  await expect(status(page)).toContainText("that is how you win");
  await link(page, "Next lesson").press("Enter");
  await expect(page.getByRole("heading", { name: "2. Tops meet bottoms" })).toBeFocused();

  await lesson(page, "puzzler", 7);
  const line = page.getByRole("textbox", { name: "Move or question" });
  for (const move of ["1 2", "2 2", "4 3", "4 4"]) {
    await line.fill(`remove ${move}`);
    await line.press("Enter");
  }
  await expect(status(page)).toContainText("Cleared.");
  await link(page, "Play the levels").click();
  await expect(page).toHaveURL(/#\/levels$/);
});

test("the wordiest lessons fit every screen, and leave the board room", async ({ page }) => {
  for (const [game, number] of [
    ["puzzler", 6],
    ["lightup", 4],
    ["pieces", 7],
  ] as const) {
    await lesson(page, game, number);
    for (const size of SCREENS) {
      await page.setViewportSize(size);
      expect(await spill(page), `${game} at ${size.width}`).toEqual([0, 0]);
      expect((await box(cell(page, 0, 0))).width, `${game} at ${size.width}`).toBeGreaterThan(36);
    }
  }
});
