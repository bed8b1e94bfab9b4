import type { Page } from "@playwright/test";
import { board, button, cell, expect, menu, open, root, test } from "./support/index.ts";
import { entries, myGames, playTwo } from "./support/saves.ts";

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

test("a reload and a closed tab lose nothing, undo history included", async ({ page, context }) => {
  await open(page, "sliding");
  const start = await board(page);
  const played = await playTwo(page);
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await page.reload();
  await button(page, "Redo").click();
  await expect(root(page)).toHaveAttribute("data-board", played);
  await page.close();

  const later = await context.newPage();
  await open(later, "sliding");
  await expect(root(later)).toHaveAttribute("data-board", played);
  await later.keyboard.press("Control+z");
  await later.keyboard.press("Control+z");
  await expect(root(later)).toHaveAttribute("data-board", start);
});

test("a new game can be undone, even after a reload", async ({ page }) => {
  await open(page, "sliding");
  const played = await playTwo(page);
  await button(page, "Start a new game").click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await page.reload();
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-board", played);
});

test("a new game leaves a link's board, and undo comes back to it", async ({ page }) => {
  await open(page, "sliding", { seed: "shared" });
  const played = await playTwo(page);
  await button(page, "Start a new game").click();
  await expect(page).toHaveURL(/#\/sliding$/);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/seed=shared$/);
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-board", played);
});

test("a link and a second tab leave a game in progress alone", async ({ page, context }) => {
  await open(page, "sliding");
  const played = await playTwo(page);
  await open(page, "sliding", { seed: "other" });
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await playTwo(page);
  await page.getByRole("link", { name: "8-Puzzle" }).click();
  await expect(root(page)).toHaveAttribute("data-board", played);

  const second = await context.newPage();
  await open(second, "sliding");
  await button(second, "Start a new game").click();
  await expect(root(second)).toHaveAttribute("data-moves", "0");
  const other = await playTwo(second);
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-board", played);
  await second.close();

  await menu(page, "My games");
  await expect(entries(page)).toHaveCount(3);
  await page.locator(`[data-saved][data-board="${other}"]`).click();
  await expect(root(page)).toHaveAttribute("data-board", other);
});

test("a tab follows another's theme and help at once, and its moves when it is shown again", async ({
  page,
  context,
}) => {
  await open(page, "sliding", { board: "123406758" });
  await cell(page, 1, 0).click();
  const second = await context.newPage();
  await open(second, "sliding", { board: "123406758" });
  await cell(second, 1, 1).click();
  await button(second, "Hint").click();
  await expect(second.locator("[data-hinted]")).toBeVisible();
  await menu(second, "Settings");
  await second.getByLabel("Theme").selectOption("dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(root(page)).toHaveAttribute("data-moves", "1");

  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await expect(root(page)).toHaveAttribute("data-moves", "2");
  await cell(page, 2, 1).click();
  await cell(page, 2, 2).click();
  await expect(page.locator(".result-card")).toContainText("with help");
});

test("help in one tab counts in another that goes its own way", async ({ page, context }) => {
  await open(page, "sliding", { board: "123456708" });
  const second = await context.newPage();
  await open(second, "sliding", { board: "1 2 3/4 5 6/7 0 8" });
  await button(second, "Solve").click();
  await expect(root(second)).toHaveAttribute("data-status", "won");
  await cell(page, 2, 2).click();
  await expect(page.locator(".result-card")).toContainText("with help");
});

test("a tab that only stood open doesn't set back what another has played", async ({
  page,
  context,
}) => {
  await open(page, "sliding");
  await playTwo(page);
  const second = await context.newPage();
  await open(second, "sliding");
  await cell(second, 1, 2).click();
  await expect(root(second)).toHaveAttribute("data-moves", "3");
  await second.close();
  await page.goto("about:blank");

  const later = await context.newPage();
  await open(later, "sliding");
  await expect(root(later)).toHaveAttribute("data-moves", "3");
  await open(page, "sliding");
  await expect(root(page)).toHaveAttribute("data-moves", "3");
});

for (const [save, said] of [
  ["version=1&check=0 game=sli", "damaged"],
  ["version=99&what=comes later", "newer version"],
]) {
  test(`a save that is ${said} is set aside`, async ({ page }) => {
    await page.goto("./icon.svg");
    await page.evaluate((save) => localStorage.setItem("ninefold:save:sliding", save), save);
    await open(page, "sliding");
    await expect(page.getByRole("alert")).toContainText(said);
    await playTwo(page);
    expect(Object.values(await stored(page))).toContain(save);
    await myGames(page);
    await expect(page.getByRole("button", { name: said }).first()).toBeVisible();
  });
}

for (const [name, sabotage] of Object.entries({
  blocked: () => {
    for (const store of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException("no", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${name}, play goes on with a notice`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await open(page, "sliding");
    await playTwo(page);
    await expect(page.getByRole("alert")).toContainText("can't be saved");
  });

  test(`with storage ${name}, opening an editor loses no move`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await open(page, "lightup", { board: "3:i" });
    await cell(page, 0, 0).click();
    await expect(root(page)).toHaveAttribute("data-moves", "1");
    await menu(page, "Editor");
    const editor = page.getByRole("dialog", { name: "Editor" });
    await editor.getByRole("gridcell", { name: /row 2, column 2/ }).click();
    await expect(editor.getByRole("alert")).toContainText("can't be saved");
    await expect(root(page)).toHaveAttribute("data-moves", "1");
  });
}

test("a crash shows a message and a way back", async ({ page }) => {
  await open(page, "sliding");
  const played = await playTwo(page);
  // The browser refuses Yew an element, and Yew panics.
  await page.evaluate(() => {
    addEventListener("error", (event) => event.preventDefault());
    addEventListener("unhandledrejection", (event) => event.preventDefault());
    Element.prototype.setAttribute = () => {
      throw new Error("no");
    };
  });
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  await button(page, "Reload").click();
  // Even the move that couldn't be drawn is kept.
  await expect(root(page)).toHaveAttribute("data-moves", "3");
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-board", played);
});
