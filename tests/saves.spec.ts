import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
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

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

/** Two moves that any deal allows. */
async function playTwo(page: Page) {
  await cell(page, 2, 1).click();
  await cell(page, 1, 1).click();
  await expect(root(page)).toHaveAttribute("data-moves", "2");
  return board(page);
}

test("a reload and a closed tab lose nothing, undo history included", async ({ page, context }) => {
  await open(page, "sliding");
  const start = await board(page);
  const played = await playTwo(page);
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await page.reload();
  await menu(page, "Redo");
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

  await menu(page, "Unfinished games");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^3×3: 2 moves/ }).click();
  await expect(root(page)).toHaveAttribute("data-board", other);
  await cell(page, 1, 2).click();
  await menu(page, "Unfinished games");
  await page.getByRole("button", { name: /^3×3: 2 moves/ }).click();
  await expect(root(page)).toHaveAttribute("data-board", played);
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
}

test("a backup takes saves and settings to another browser", async ({ page, browser, baseURL }) => {
  await open(page, "sliding");
  const played = await playTwo(page);
  await menu(page, "Settings");
  await page.getByLabel("Show the timer").uncheck();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const buffer = await readFile(await (await download).path());

  const other = await browser.newPage({ baseURL });
  await open(other, "sliding");
  await menu(other, "Settings");
  const choose = (buffer: Buffer) =>
    other.getByLabel("Import").setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from("hello"));
  await expect(other.getByRole("alert")).toContainText("isn't a Ninefold backup");
  await choose(buffer);
  await expect(root(other)).toHaveAttribute("data-board", played);
  await expect(other.locator(".tallies")).not.toContainText("Time");
  await other.close();
});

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
