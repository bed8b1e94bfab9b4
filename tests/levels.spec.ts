// The path from easy to hard: levels, their page, and the presets of New game.

import type { Page } from "@playwright/test";
import { board, button, expect, expectAccessible, open, root, test } from "./support/index.ts";
import { playTwo } from "./support/saves.ts";
import { SCREENS, spill } from "./support/screens.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test("the page shows the stars that another tab stores, and where to go on", async ({
  page,
  context,
}) => {
  await page.goto("./#/levels");
  await expect(page.locator(".paths li a")).toHaveCount(240);
  await expect(link(page, "Play Light Up, level 1")).toBeVisible();
  const other = await context.newPage();
  await other.goto("./#/daily");
  // This is the stored format, so the line may never change.
  await other.evaluate(() =>
    localStorage.setItem("ninefold:level:lightup:12", "version=2&stars=2"),
  );
  await expect(link(page, "Level 12, 2 of 3 stars")).toHaveAttribute("href", "#/lightup?level=12");
  await expect(page.getByRole("img", { name: "2 of 720 stars" })).toBeVisible();
  await expectAccessible(page);
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    expect((await spill(page))[0], `at ${size.width}`).toBe(0);
  }
  await link(page, "Continue Light Up, level 13").click();
  await expect(root(page)).toHaveAttribute("data-game", "lightup");
  await expect(page).toHaveURL(/#\/lightup\?level=13$/);
});

test("a level resumes after a reload, and a bad one says what is wrong", async ({ page }) => {
  await open(page, "sliding", { level: 20 });
  const played = await playTwo(page);
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-board", played);
  await open(page, "sliding", { level: 61 });
  await expect(page.getByRole("alert")).toContainText("from 1 to 60, not “61”");
});

test("one tap starts a preset, which is then marked, and a link leads to the levels", async ({
  page,
}) => {
  await page.setViewportSize(SCREENS[0]);
  await open(page, "pieces");
  const options = page.getByRole("button", { name: /^Size and options/ });
  const current = page.getByRole("dialog").locator("[aria-current]");
  await options.click();
  await expect(current).toHaveAccessibleName("3×3 classic");
  await expect(page.getByLabel("Rows")).toBeHidden();
  await expectAccessible(page);
  await button(page, "2×3 easy").click();
  await expect.poll(async () => (await board(page)).split(/[ /]/).length).toBe(6);
  await options.click();
  await expect(current).toHaveAccessibleName("2×3 easy");
  await link(page, "Play the levels").click();
  await expect(link(page, "Play Nine Pieces, level 1")).toBeFocused();
  await expect(link(page, "Play Nine Pieces, level 1")).toBeInViewport();
});

test("a page links to the manual, unless it is embedded", async ({ page }) => {
  await page.goto("./#/levels");
  await expect(link(page, "Levels in the manual")).toHaveAttribute("href", "manual/levels.html");
  await page.goto("./#/levels?embed=1");
  await expect(link(page, "Levels in the manual")).toHaveCount(0);
});
