import type { Page } from "@playwright/test";
import { board, cell, expect, root } from "./index.ts";

/** Makes two moves that any deal of the 8-Puzzle allows, and gives the board. */
export async function playTwo(page: Page) {
  await cell(page, 2, 1).click();
  await cell(page, 1, 1).click();
  await expect(root(page)).toHaveAttribute("data-moves", "2");
  return board(page);
}

export async function myGames(page: Page) {
  await page.goto("./#/games");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
}

/** The entries of My games that have a board. */
export const entries = (page: Page) => page.locator("[data-saved]");
