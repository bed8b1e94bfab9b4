// The daily puzzles' page. Streaks are tested in Rust, and the boards are frozen.

import type { Page } from "@playwright/test";
import { board, button, expect, expectAccessible, open, root, test } from "./support/index.ts";
import { SCREENS, spill } from "./support/screens.ts";
import { solution } from "./support/sliding.ts";

test.use({ timezoneId: "Pacific/Auckland" });

// It is Tuesday the 12th there.
test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-11T20:00:00Z"));

const day = (page: Page, name: string) => page.getByRole("radio", { name });
const streak = (page: Page) => page.locator(".daily .counters dd").first();

async function win(page: Page) {
  await page.locator(".puzzles").getByRole("link", { name: "8-Puzzle" }).click();
  for (const { key } of solution(await board(page))) await page.keyboard.press(key);
  await expect(root(page)).toHaveAttribute("data-status", "won");
}

test("today's win makes a streak and a line to share, and a late one is marked", async ({
  page,
}) => {
  await open(page, "pieces");
  await page.getByRole("link", { name: "Daily" }).click();
  await expect(page.getByRole("heading", { name: "Today, Tuesday, January 12" })).toBeVisible();
  await expect(page.locator(".puzzles a")).toHaveCount(4);
  await expect(day(page, "Wednesday, January 13")).toBeDisabled();
  await win(page);
  await expect(page).toHaveURL(/#\/sliding\?daily=2027-01-12$/);
  await expect(page.getByRole("dialog")).toContainText("Streak: 1 day.");

  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Line to share" })).toHaveValue(
    /^Ninefold 2027-01-12 · 8-Puzzle ✓ 0:\d\d · http\S+#\/daily$/,
  );
  await day(page, "Today").press("ArrowLeft");
  await win(page);
  await expect(page.getByRole("dialog")).toContainText("own day");
  await page.goBack();
  await expect(day(page, "Monday, January 11: 8-Puzzle won, late")).toBeChecked();
  await expect(streak(page)).toHaveText("1 day");
  await expectAccessible(page);
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    expect((await spill(page))[0], `at ${size.width}`).toBe(0);
  }
  await button(page, "Previous month").click();
  await expect(day(page, "Thursday, December 31")).toBeChecked();
});

test("tomorrow's puzzle opens, and the next one isn't out", async ({ page }) => {
  await open(page, "lightup", { daily: "2027-01-13" });
  await expect(page.getByRole("heading", { name: "Light Up of Jan 13, 2027" })).toBeVisible();
  await open(page, "lightup", { daily: "2027-01-14" });
  await expect(page.getByRole("alert")).toContainText("Jan 14, 2027 isn't out yet");
});

test("a daily puzzle has one name everywhere, and My games gives its date", async ({ page }) => {
  await open(page, "sliding", { daily: "2027-01-08" });
  await page.keyboard.press("ArrowRight");
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await page.goto("./#/games");
  await expect(page.locator(".entry b")).toHaveText("15-Puzzle of Jan 8, 2027");
  await page.goto("./#/daily");
  await day(page, "Friday, January 8").check();
  await expect(page.locator(".puzzles b").first()).toHaveText("15-Puzzle");
});

test("an early win counts on its day, and a past day's line has that day's streak", async ({
  page,
}) => {
  const line = page.getByRole("textbox", { name: "Line to share" });
  await page.goto("./#/daily");
  await win(page);
  await open(page, "sliding", { daily: "2027-01-13" });
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  for (const { key } of solution(await board(page))) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toContainText("adds to your streak on the puzzle's own");

  await page.clock.setFixedTime("2027-01-12T20:00:00Z");
  await page.goto("./#/daily");
  await expect(streak(page)).toHaveText("2 days");
  await expect(line).toHaveValue(/early · 2-day streak/);
  await day(page, "Tuesday, January 12").check();
  await expect(line).toHaveValue(/^Ninefold 2027-01-12 · 8-Puzzle ✓ 0:\d\d · http/);
});
