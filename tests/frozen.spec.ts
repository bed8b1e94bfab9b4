// Frozen seeds, links and saves, and the storage and backup of version 1.

import type { Page } from "@playwright/test";
import { frozen, frozenPath, frozenText, store } from "./support/frozen.ts";
import { listedGames } from "./support/games.ts";
import {
  button,
  expect,
  expectAccessible,
  menu,
  myGamesTab,
  open,
  root,
  test,
} from "./support/index.ts";
import { entries, myGames } from "./support/saves.ts";

test("every game has frozen seeds, links and saves", async ({ page }) => {
  const gameOf = ({ link }: { link: string }) => /^#\/([^?]+)/.exec(link)?.[1];
  const covered = {
    seeds: frozen("seeds").map(gameOf),
    links: frozen("links").map(gameOf),
    saves: frozen("saves").map(({ game }) => game),
  };
  for (const { name } of await listedGames(page)) {
    for (const [file, games] of Object.entries(covered)) {
      expect(games, `the games in tests/frozen/${file}.jsonl`).toContain(name);
    }
  }
});

for (const name of ["seeds", "links"]) {
  test(`frozen ${name} lead to the same boards as natively`, async ({ page }) => {
    test.slow();
    for (const { link, board } of frozen(name)) {
      await page.goto(`./${link}`);
      await expect(root(page), link).toHaveAttribute("data-board", board, { timeout: 30_000 });
    }
  });
}

test("frozen saves open whole", async ({ page }) => {
  test.slow();
  for (const line of frozen("saves")) {
    const { game, kind, save, board, moves, after_undo, after_redo } = line;
    const shown = () => expect(root(page), `${game}, ${kind}`);
    await store(page, [[`save:${line.slot ?? game}`, save]]);
    await page.goto(`./${line.link ?? `#/${game}`}`);
    await shown().toHaveAttribute("data-board", board);
    await shown().toHaveAttribute("data-moves", `${moves}`);
    if (after_redo) {
      await page.keyboard.press("Control+y");
      await shown().toHaveAttribute("data-moves", `${moves + 1}`);
      await shown().toHaveAttribute("data-board", after_redo);
      await button(page, "Undo").click();
      await shown().toHaveAttribute("data-moves", `${moves}`);
    }
    await button(page, "Undo").click();
    await shown().not.toHaveAttribute("data-moves", `${moves}`);
    await shown().toHaveAttribute("data-board", after_undo);
  }
});

async function expectBackedUp(page: Page) {
  const { board } = frozen("saves").find(({ game }) => game === "sliding");
  await expect(root(page)).toHaveAttribute("data-board", board);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".counters")).not.toContainText("Time");
  await myGames(page);
  await expect(page.locator("[data-saved=sliding][data-moves='1']")).toBeVisible();
  await open(page, "laundry");
  await expect(await myGamesTab(page, "Personal bests")).toContainText("Percent right 90");
}

test("frozen settings, bests and shelves are read from storage", async ({ page }) => {
  const pairs = frozenText("backup.txt").split("\n")[1];
  await store(page, [...new URLSearchParams(pairs)]);
  await open(page, "sliding");
  await expectBackedUp(page);
});

test("the frozen backup imports", async ({ page }) => {
  await open(page, "sliding");
  await menu(page, "Settings");
  await page.getByLabel("Import").setInputFiles(frozenPath("backup.txt"));
  await expectBackedUp(page);
});

test("each game, puzzle and picture that version 1 stored opens from My games", async ({
  page,
}) => {
  const { device, games } = JSON.parse(frozenText("storage-1.json"));
  await store(page, Object.entries(device));
  await myGames(page);
  await expect(entries(page)).toHaveCount(games.length + 2);
  await expectAccessible(page);
  for (const { game, board, moves } of games) {
    await page.locator(`[data-saved=${game}][data-board="${board}"]`).click();
    await expect(root(page)).toHaveAttribute("data-board", board);
    await expect(root(page)).toHaveAttribute("data-moves", `${moves}`);
    if (game === "sliding") await expect(page.locator(".board.pictured")).toBeVisible();
    await page.goBack();
  }
  await entries(page).filter({ hasText: "Nine Pieces editor" }).click();
  await expect(page.getByRole("dialog")).toContainText("31 sides to go");
});
