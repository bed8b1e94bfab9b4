// The site's bar leads everywhere. Opening a dialog, or going elsewhere and back, loses nothing of a game.

import type { Page } from "@playwright/test";
import { board, button, expect, menu, myGamesTab, open, root, test } from "./support/index.ts";
import { spill } from "./support/screens.ts";
import { solution } from "./support/sliding.ts";

const timer = (page: Page) => page.getByRole("definition").last();

async function visitSettings(page: Page) {
  await menu(page, "Settings");
  await expect(page.getByLabel("Theme")).toBeVisible();
  await page.keyboard.press("Escape");
}

/** Opens a new 8-Puzzle, makes its first move and lets 26 seconds pass. Gives the other moves. */
async function thinkAfterOneMove(page: Page) {
  await page.clock.install();
  await open(page, "sliding", { distance: 4 });
  const [first, ...rest] = solution(await board(page));
  await page.keyboard.press(first.key);
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await page.clock.fastForward(26_000);
  return rest;
}

const AT_LEAST_26 = /0:(2[6-9]|[3-5]\d)/;

test("the clock and the best have the time from before Settings", async ({ page }) => {
  const rest = await thinkAfterOneMove(page);
  await visitSettings(page);
  for (const { key } of rest) await page.keyboard.press(key);
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await expect(await myGamesTab(page, "Personal bests")).toContainText(AT_LEAST_26);
});

for (const name of ["Levels", "Daily", "My games", "Puzzler"]) {
  test(`the clock has the time from before a visit to ${name}`, async ({ page }) => {
    await thinkAfterOneMove(page);
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page.locator("[data-game=sliding][data-status]")).toHaveCount(0);
    await page.goBack();
    await expect(root(page)).toHaveAttribute("data-status", "playing");
    await expect(timer(page)).toHaveText(AT_LEAST_26);
  });
}

test("the clock of a set's puzzle has the time from before a look at the list", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto(`./#/set?p1=${encodeURIComponent("sliding?board=123456078")}`);
  const puzzle = page.getByRole("listitem").getByRole("button");
  await puzzle.click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await page.keyboard.press("ArrowLeft");
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await page.clock.fastForward(26_000);
  await button(page, "All puzzles").click();
  await puzzle.press("Enter");
  await expect(timer(page)).toHaveText(AT_LEAST_26);
});

test("Last result and the Undo of a Restart outlast Settings", async ({ page }) => {
  await open(page, "sliding", { board: "123456708" });
  await page.keyboard.press("ArrowLeft");
  await button(page, "Start a new game").click();
  await page.keyboard.press("ArrowRight");
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await menu(page, "Restart");
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await visitSettings(page);
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await menu(page, "Last result");
  await expect(page.getByRole("dialog", { name: "Last result" })).toContainText("1 move in");
});

test("a paused solution outlasts Settings", async ({ page }) => {
  await open(page, "sliding", { board: "867254301" });
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  const made = Number(await root(page).getAttribute("data-moves"));
  await visitSettings(page);
  await button(page, "Step").click();
  await expect(root(page)).toHaveAttribute("data-moves", `${made + 1}`);
});

test("Back returns from a new game to the link's board, and Forward to the new game", async ({
  page,
}) => {
  await open(page, "sliding");
  await open(page, "sliding", { board: "123456078" });
  await expect(root(page)).toHaveAttribute("data-board", "1 2 3/4 5 6/0 7 8");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Start a new game").click();
  await expect(page).toHaveURL(/#\/sliding$/);
  const dealt = await board(page);
  await page.goBack();
  await expect(root(page)).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
  await page.goForward();
  await expect(root(page)).toHaveAttribute("data-board", dealt);
});

const PLACES = ["Levels", "Daily", "My games", "Lab", "Instructors"];

for (const [address, current, widths] of [
  ["sliding", "8-Puzzle", [900, 1179, 1180, 1400]],
  ["history", "My games", [320, 739, 740, 899]],
  ["teach", "Instructors", [320, 900]],
] as const) {
  test(`the bar of #/${address} has the name and every place, none cut off`, async ({ page }) => {
    await page.goto(`./#/${address}`);
    const bar = page.locator(".site");
    await expect(bar.locator("[aria-current]")).toHaveText(current);
    const isCut = (link: Element) => link.scrollWidth > link.clientWidth;
    for (const size of widths.flatMap((width) => [400, 800].map((height) => ({ width, height })))) {
      await page.setViewportSize(size);
      await expect(bar.getByText("Ninefold")).toBeVisible();
      await expect(bar.locator(".site-places").getByRole("link")).toHaveText(PLACES);
      for (const link of await bar.getByRole("link").all()) {
        expect(await link.evaluate(isCut), `${link} at ${size.width}`).toBe(false);
      }
      expect((await spill(page))[0], `at ${size.width}`).toBe(0);
    }
  });
}
