// All that a browser stored in version 2 opens whole, from its storage and from its backup.

import type { Page } from "@playwright/test";
import { fact, frozen, frozenPath, frozenText, storage2, store } from "./support/frozen.ts";
import { download } from "./support/hosts.ts";
import { button, cell, expect, menu, myGamesTab, open, root, test } from "./support/index.ts";
import { colourOf, shade } from "./support/photo.ts";
import { entries, myGames, showWorkOf } from "./support/saves.ts";
import { signIn, total } from "./support/sets.ts";

test.use({ timezoneId: "UTC" });

// The evening of the day on which the backup was exported.
test.beforeEach(({ page }) => page.clock.setSystemTime("2026-12-29T20:00:00Z"));

const GAMES = frozen("storage-2-facts").filter((line) => line.game);

type Position = { board: string; moves: number };

const entry = (page: Page, { board, moves }: Position) =>
  page.locator(`[data-saved][data-board="${board}"][data-moves="${moves}"]`);

const record = (page: Page) => page.getByRole("textbox", { name: "Record to hand in" });

async function expectPosition(page: Page, { board, moves }: Position) {
  await expect(root(page)).toHaveAttribute("data-board", board);
  await expect(root(page)).toHaveAttribute("data-moves", `${moves}`);
}

/** Follows the link of the game called `name`, and checks that it stands as it was left. */
async function resume(page: Page, name: string) {
  await page.goto(`./${fact(name).link}`);
  await expectPosition(page, fact(name));
}

const SOURCES = {
  storage: (page: Page) => store(page, storage2("device")),
  async backup(page: Page) {
    await myGames(page);
    await page.getByLabel("Import").setInputFiles(frozenPath("backup-2.txt"));
    await expect(entries(page)).not.toHaveCount(0);
  },
};

for (const [source, load] of Object.entries(SOURCES)) {
  test.describe(`from the ${source}`, () => {
    test.beforeEach(({ page }) => load(page));

    test("each game opens from My games, with its steps to undo and redo", async ({ page }) => {
      await myGames(page);
      // The others are two puzzles of a set and two drafts.
      await expect(entries(page)).toHaveCount(GAMES.length + 4);
      await expect(page.getByRole("heading", { name: "Set aside" })).toBeVisible();
      for (const game of GAMES) {
        if (game.name === "assignment") {
          await showWorkOf(page, "s1");
          await expect(entry(page, game)).toContainText(/Week 1.*Marks: 50%/);
        }
        await entry(page, game).click();
        await expectPosition(page, game);
        if (game.after_undo) {
          await button(page, "Undo").press("Enter");
          await expectPosition(page, { board: game.after_undo, moves: game.moves - 1 });
          await page.keyboard.press("Control+y");
          await expectPosition(page, game);
          await page.keyboard.press("Control+y");
          await expectPosition(page, { board: game.after_redo, moves: game.moves + 1 });
        }
        await myGames(page);
      }
    });

    test("links resume with their trials, pins, notes, help and records", async ({ page }) => {
      for (const { name } of GAMES.filter(({ link }) => link)) await resume(page, name);

      await resume(page, "trials");
      await expect(page.getByRole("gridcell", { name: /on trial 1/ })).toHaveCount(2);
      await expect(page.getByRole("gridcell", { name: /on trial 2/ })).toHaveCount(2);
      await button(page, "Discard").click();
      await expect(root(page)).toHaveAttribute("data-moves", "3");

      await resume(page, "pieces");
      await expect(cell(page, 2, 2)).toHaveAccessibleName(/pinned/);

      // The time of this game's first row is among its notes.
      await resume(page, "notes");
      await cell(page, 2, 2).click();
      await expect(root(page)).toHaveAttribute("data-status", "won");
      await myGamesTab(page, "History");
      expect(`${await download(page, "Export as CSV")}`).toMatch(/,0\.49 [\d.]+\n$/);

      // This board had help under another link.
      await open(page, "sliding", { board: "1 2 3/4 5 6/7 0 8" });
      await cell(page, 2, 2).click();
      await expect(page.getByRole("dialog")).toContainText("with help");

      await resume(page, "assignment");
      await expect(record(page)).toHaveValue(fact("assignment").record);

      await page.goto(`./${fact("set").link}`);
      await signIn(page, "s1");
      await expect(total(page)).toContainText("Marks: 75%");
      await expect(record(page)).toHaveValue(fact("set").record);
      await page.getByRole("button", { name: /^1\. .*Begun/ }).click();
      await expect(root(page)).toHaveAttribute("data-moves", "1");
    });

    test("History, Daily, the bests and the lessons are as they were", async ({ page }) => {
      await page.goto("./#/history");
      expect(`${await download(page, "Export as CSV")}`).toBe(frozenText("history-2.csv"));

      await page.goto("./#/daily");
      const monday = "Monday, December 28: 8-Puzzle won; Light Up won, late, with help";
      await expect(page.getByRole("radio", { name: monday })).toBeAttached();
      await expect(page.getByRole("textbox", { name: "Line to share" })).toHaveValue(
        /^Ninefold 2026-12-29 · 8-Puzzle ✓ 0:00 · 2-day streak/,
      );

      for (const [game, bests] of [
        ["sliding", /Moves 24.*Time 0:01\.05/],
        ["laundry", /Percent right 80.*Time 0:02/],
      ] as const) {
        await open(page, game);
        await expect(await myGamesTab(page, "Personal bests")).toContainText(bests);
      }

      await page.goto("./#/learn");
      await expect(page.getByRole("link", { name: "1. Move one tile, done" })).toBeVisible();
    });

    test("the picture keeps its crop, and each setting its value", async ({ page }) => {
      await resume(page, "picture");
      // The crop leaves out the photo's first column, so tile 1 has the second.
      await expect.poll(() => colourOf(cell(page, 0, 2))).toEqual(shade(0, 1));
      await menu(page, "Picture");
      await expect(page.getByLabel("On the tiles").locator(":checked")).toHaveText("blocks.jpg");
      await expect(page.getByLabel("Numbers over the picture")).toHaveValue("1");
      await page.keyboard.press("Escape");

      await menu(page, "Settings");
      await expect(page.getByLabel("Theme")).toHaveValue("dark");
      await expect(page.getByLabel("Slide tiles by")).toHaveValue("drag");
      await expect(page.getByLabel("Colour the tiles")).toHaveValue("rows");
      for (const [game, toggles] of Object.entries({
        sliding: {
          "Show the timer": false,
          "Animate moves": false,
          "Play sounds": true,
          "Show the line for typed moves": true,
          "Arrow keys move a cursor": true,
        },
        puzzler: { "Remove a group with one click": true },
        lightup: { "Show clashing lights": false },
        laundry: { "Show the RGB values": true },
      })) {
        await page.keyboard.press("Escape");
        await open(page, game);
        await menu(page, "Settings");
        for (const [label, checked] of Object.entries(toggles)) {
          await expect(page.getByLabel(label)).toBeChecked({ checked });
        }
      }
    });

    test("drafts open with their history, and so do an instructor's assignments", async ({
      page,
    }) => {
      const editor = page.getByRole("dialog");
      const square = (at: number) =>
        editor.getByRole("gridcell", { name: `row ${at}, column ${at}` });
      await myGames(page);
      await entries(page).filter({ hasText: "Größe & Co" }).click();
      await expect(square(4)).toHaveText("1");
      await button(editor, "Undo").click();
      await expect(square(4)).toHaveText("");
      await button(editor, "Redo").press("Enter");
      await expect(square(4)).toHaveText("1");
      await button(editor, "Redo").press("Enter");
      await expect(square(6)).toHaveText("0");

      await myGames(page);
      await entries(page).filter({ hasText: "Nine Pieces editor" }).click();
      await expect(editor.getByRole("textbox")).toHaveValue(/^S2G2B1G2 O1S1B2G1/);

      await page.goto("./#/teach");
      const kept = page.getByLabel("Your assignments on this device");
      await expect(kept.getByRole("option")).toHaveText([/^Week 2, 2 puzzles/, /^Übung 3/]);
      for (const { link } of [fact("made"), fact("handed out")]) {
        await kept.selectOption(link);
        await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(link);
      }
    });
  });
}

test("a tab keeps its own game, its coach and the id that was typed for a set", async ({
  page,
}) => {
  await store(page, storage2("device"), storage2("tab"));
  // On the device, another tab has left this game for a new one.
  await open(page, "sliding");
  await expectPosition(page, fact("left"));
  await resume(page, "coached");
  await expect(button(page, "Coach")).toHaveAttribute("aria-pressed", "true");
  await page.goto(`./${fact("set").link}`);
  await expect(total(page)).toContainText(/Marks: 75%.*Id: s1/);
});
