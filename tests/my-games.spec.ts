import { button, cell, expect, expectAccessible, menu, open, root, test } from "./support/index.ts";
import { entries, myGames, playTwo } from "./support/saves.ts";
import { solution } from "./support/sliding.ts";

const TITLE = "<b>Week 1</b>";

test("an assignment shows its marks and record, and a casual win only its result", async ({
  page,
}) => {
  await open(page, "sliding", { board: "123456708", id: "w1", embed: 1, title: TITLE });
  await cell(page, 2, 2).click();
  const record = await page.getByLabel("Record to hand in", { exact: true }).inputValue();
  await open(page, "sliding", { board: "123450786" });
  await cell(page, 2, 2).click();
  await expect(root(page)).toHaveAttribute("data-status", "won");

  await menu(page, "My games");
  await expect(entries(page)).toHaveCount(1);
  await expect(entries(page)).toContainText(TITLE);
  await expect(entries(page)).toContainText("Marks: 100%");
  await expect(page.getByLabel("Record to hand in", { exact: true })).toHaveValue(record);
  await expect(page.locator(".results li")).toContainText("1 move in");
  await entries(page).click();
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await expect(page.getByRole("navigation", { name: "Games" })).toBeVisible();
});

test("a double tap deletes one game, which Undo brings back; other tabs' games appear", async ({
  page,
  context,
}) => {
  await myGames(page);
  await expectAccessible(page);
  const other = await context.newPage();
  await open(other, "sliding");
  const first = await playTwo(other);
  await button(other, "Start a new game").click();
  await expect(root(other)).toHaveAttribute("data-moves", "0");
  await playTwo(other);
  await expect(entries(page)).toHaveCount(2);
  await other.close();

  const remove = page.getByRole("button", { name: "Delete" }).first();
  await remove.dblclick();
  await expect(entries(page)).toHaveAttribute("data-board", first);
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(entries(page)).toHaveCount(2);
  await remove.press("Enter");
  await expect(button(page, "Undo")).toBeFocused();
  await page.reload();
  await expect(entries(page)).toHaveAttribute("data-board", first);
  await open(page, "sliding");
  await expect(root(page)).toHaveAttribute("data-moves", "0");
});

test("a game that was set aside after a crash opens again", async ({ page }) => {
  await open(page, "sliding");
  const played = await playTwo(page);
  await page.evaluate(() => window.ninefold.crash("a test"));
  await button(page, "Set this game aside and reload").click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await menu(page, "My games");
  await expect(page.getByRole("heading", { name: "Set aside" })).toBeVisible();
  await entries(page).click();
  await expect(root(page)).toHaveAttribute("data-board", played);
});

test("lasting storage is asked for at the first move, and a refusal is told", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => {
      document.body.dataset.asked = "yes";
      return false;
    };
  });
  await open(page, "sliding");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await playTwo(page);
  await expect(page.locator("body")).toHaveAttribute("data-asked");
  await myGames(page);
  await expect(page.getByText("This browser may clear these")).toBeVisible();
});

test("storage that is nearly full is told in the game and in My games", async ({ page }) => {
  await myGames(page);
  await page.evaluate(() => localStorage.setItem("another page's", "x".repeat(4_500_000)));
  await open(page, "sliding");
  await expect(page.locator(".notices")).toContainText("nearly full");
  await myGames(page);
  await expect(page.getByRole("alert")).toContainText("nearly full");
});

test("a best that couldn't be stored isn't announced", async ({ page }) => {
  await open(page, "sliding", { distance: 2 });
  await page.evaluate(() => {
    localStorage.setItem("ninefold:bests", "version=1&sliding|3×3, distance 2|Moves=99");
    Storage.prototype.setItem = () => {
      throw new DOMException("no", "QuotaExceededError");
    };
  });
  const board = (await root(page).getAttribute("data-board")) ?? "";
  for (const { key } of solution(board)) await page.keyboard.press(key);
  await expect(page.locator(".result-card")).toContainText(/couldn't be stored/);
});

test("each tab has its own link, keeps the focus, and is where Back leads", async ({ page }) => {
  const tabs = page.getByRole("navigation", { name: "Parts of this page" });
  await page.goto("./#/history");
  await tabs.getByText("Personal bests").press("Enter");
  await expect(page.getByText("None yet.")).toBeVisible();
  await expect(tabs.locator("[aria-current]")).toBeFocused();
  await expectAccessible(page);
  await tabs.getByText("Saved").click();
  await expect(page).toHaveURL(/#\/games$/);
  for (const name of ["Personal bests", "History"]) {
    await page.goBack();
    await expect(tabs.locator("[aria-current]")).toHaveText(name);
    await expect(page).toHaveTitle(`${name} · Ninefold`);
  }
});
