import type { Page } from "@playwright/test";
import { board, button, cell, expect, root } from "./index.ts";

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

/** In My games, presses work that was done under an id, and types `id`. */
export async function showWorkOf(page: Page, id: string) {
  await entries(page).filter({ hasText: "Done under a student id" }).first().click();
  await page.getByLabel("Student id").fill(id);
  await button(page, "Show my work").click();
}

/** The entries of My games that have a board. */
export const entries = (page: Page) => page.locator("[data-saved]");
