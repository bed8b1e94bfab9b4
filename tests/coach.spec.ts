// The coach and its lessons. The method itself is tested in Rust.

import type { Page } from "@playwright/test";
import {
  button,
  cell,
  expect,
  expectAccessible,
  menu,
  open,
  root,
  status,
  test,
} from "./support/index.ts";
import { entries, myGames, playTwo } from "./support/saves.ts";
import { SCREENS, spill } from "./support/screens.ts";

const STRAYED = "1 2 3 4/9 14 10 6/5 13 15 12/11 7 0 8";

const hinted = (page: Page) => page.locator(".stage [data-hinted]");
const offer = (page: Page) => page.getByRole("link", { name: "Learn to solve it" });

/** Presses the arrow key that the coach names, until it names none. */
async function follow(page: Page) {
  for (;;) {
    // After a move, the words for a screen reader come first, up to a no-break space.
    const advice = (await status(page).textContent())?.replace(/^Slid .*\u00a0/, "");
    const way = /^Slide \d+ (\w)(\w+)\./.exec(advice ?? "");
    if (!way) return;
    const before = await page.locator("main").getAttribute("data-board");
    await page.keyboard.press(`Arrow${way[1].toUpperCase()}${way[2]}`);
    await expect(page.locator("main")).not.toHaveAttribute("data-board", before ?? "");
  }
}

test("the coach shows its aim, outlasts a reload and a stray move, and leads to a win", async ({
  page,
}) => {
  await open(page, "sliding", { board: STRAYED });
  await button(page, "Coach").click();
  await expect(button(page, "Coach")).toHaveAttribute("aria-pressed", "true");
  await expect(status(page)).toHaveText(
    "Slide 15 down. The gap must get in front of 5, to lead it home to row 2, column 1.",
  );
  await expect(hinted(page)).toHaveAccessibleName(/^Tile 15, hinted/);
  await expect(cell(page, 2, 0)).toHaveAccessibleName(/^Tile 5, bound for row 2, column 1/);
  await expect(cell(page, 0, 3)).toHaveAccessibleName(/^Tile 4, finished/);
  await expectAccessible(page);

  await cell(page, 3, 3).click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await page.reload();
  await expect(hinted(page)).toHaveCount(1);
  await follow(page);
  await expect(page.getByRole("dialog")).toContainText("with help");
});

test("a link switches the coach on, the player off, and hints=0 has none", async ({ page }) => {
  await open(page, "sliding", { board: STRAYED, coach: 1 });
  await expect(hinted(page)).toHaveCount(1);
  await button(page, "Coach").click();
  await expect(hinted(page)).toHaveCount(0);
  await page.reload();
  await expect(button(page, "Coach")).toHaveAttribute("aria-pressed", "false");

  await open(page, "sliding", { board: STRAYED, coach: 1, hints: 0 });
  await expect(button(page, "Coach")).toHaveCount(0);
  await expect(hinted(page)).toHaveCount(0);
});

test("a coach that was left on doesn't help in a game that is only opened", async ({ page }) => {
  await open(page, "sliding");
  await playTwo(page);
  await button(page, "Start a new game").click();
  await button(page, "Coach").click();
  await myGames(page);
  await entries(page).click();
  await expect(status(page)).toHaveText("The coach is off, since this game has had no help.");
  await button(page, "Start a new game").click();
  await page.reload();
  await expect(button(page, "Coach")).toHaveAttribute("aria-pressed", "false");
  await myGames(page);
  await expect(entries(page)).not.toContainText("With help");
});

test("a first visit offers the lessons, which go on from the last that was done", async ({
  page,
}) => {
  await open(page, "sliding");
  await expect(page.getByRole("link", { name: "Lessons" })).toHaveAttribute("href", "#/learn");
  await button(page, "Got it").click();
  await offer(page).click();
  await expect(page.getByRole("heading", { name: "1. Move one tile" })).toBeVisible();
  await expect(hinted(page)).toHaveCount(1);
  await follow(page);
  await expect(status(page)).toContainText("1 is home.");
  await expect(page.getByRole("link", { name: "1. Move one tile, done" })).toBeVisible();
  await expectAccessible(page);

  await open(page, "sliding");
  await expect(offer(page)).toHaveCount(0);
  await menu(page, "Learn to solve it");
  await expect(page.getByRole("heading", { name: "2. Finish a row" })).toBeVisible();
  await page.getByRole("link", { name: /^7\./ }).click();
  await expect(status(page)).toHaveText("Inversions: 1, which is odd.");
  await page.keyboard.press("ArrowDown");
  await expect(status(page)).toHaveText("Inversions: 3, which is odd.");
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    expect(await spill(page), `at ${size.width}`).toEqual([0, 0]);
  }
});
