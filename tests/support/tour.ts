/** A walk through all that a player sees. It finds its way by icons, so it works in any language. */

import type { Locator, Page } from "@playwright/test";
import { DESCRIBED_GAMES, type Game } from "./games.ts";
import { cell, expect, root } from "./index.ts";
import { card } from "./result.ts";
import { setLink, tasks } from "./sets.ts";

/** Called at each screen, with a name for it. */
export type Look = (screen: string) => Promise<void>;

export type Tour = (page: Page, look: Look) => Promise<void>;

export const iconButton = (scope: Page | Locator, icon: string) =>
  scope.locator(`button:has(use[href="#i-${icon}"])`).filter({ visible: true });

const dialog = (page: Page) => page.locator("dialog.modal[open]");

async function visit(page: Page, name: string, params: Record<string, string> = {}) {
  await page.goto("about:blank");
  await page.goto(`./#/${name}?${new URLSearchParams(params)}`);
  await expect(page.locator(".page")).toBeVisible();
}

/** Presses the menu's entry with this `icon`, and says whether it has one. */
export async function fromMenu(page: Page, icon: string) {
  await iconButton(page, "menu").click();
  await expect(dialog(page)).toBeVisible();
  const entry = iconButton(dialog(page), icon);
  const isThere = (await entry.count()) > 0;
  await (isThere ? entry.click() : page.keyboard.press("Escape"));
  await expect(page.locator("dialog.menu")).toHaveCount(0);
  return isThere;
}

async function dialogs(page: Page, look: Look) {
  await iconButton(page, "menu").click();
  await expect(dialog(page)).toBeVisible();
  await look("menu");
  await page.keyboard.press("Escape");
  for (const icon of ["plus", "help", "share", "open", "edit", "picture", "settings"]) {
    if (!(await fromMenu(page, icon))) continue;
    for (const more of await dialog(page).locator("summary").all()) await more.click();
    await look(`dialog-${icon}`);
    await page.keyboard.press("Escape");
  }
}

async function play(page: Page, look: Look, { bench }: Game) {
  for (const target of bench.clicks.slice(0, 2)) await page.locator(target).first().click();
  await look("moved");
  for (const line of ["board", "to do", "where", "ξ"]) {
    await page.locator(".typed-input input").fill(line);
    await page.keyboard.press("Enter");
    await look(`typed-${line}`);
  }
  await page.keyboard.press("Escape");
  if ((await iconButton(page, "hint").count()) === 0) return;
  await iconButton(page, "hint").click();
  await expect(page.locator(".advice")).toBeVisible();
  await look("hint");
  if (await fromMenu(page, "flag")) await look("trial");
  if (await fromMenu(page, "coach")) await look("coach");
}

async function win(page: Page, { name, needs, shortGame, bench }: Game) {
  await visit(page, name, { ...needs, board: shortGame.board });
  if (!(await fromMenu(page, "solve"))) {
    for (let turn = 0; (await root(page).getAttribute("data-status")) !== "won"; turn++) {
      await page.locator(bench.clicks[turn % bench.clicks.length]).click();
    }
  }
  await expect(card(page)).toBeVisible();
}

const gameTour =
  (game: Game): Tour =>
  async (page, look) => {
    await visit(page, game.name, { ...game.needs, seed: "1" });
    await expect(root(page)).toBeVisible();
    await look("start");
    await dialogs(page, look);
    await play(page, look, game);
    await win(page, game);
    await look("won");
    for (const tab of ["games", "history", "bests"]) {
      await visit(page, tab);
      await look(tab);
    }
  };

const pages: Tour = async (page, look) => {
  for (const name of ["levels", "daily", "about", "colors", "games", "history", "bests"]) {
    await visit(page, name);
    await look(name);
  }
  for (const game of ["sliding", "puzzler", "lightup", "pieces"]) {
    await visit(page, "learn", { game, lesson: "2" });
    await look(`lesson-${game}`);
  }
  await visit(page, "pieces", { daily: "2026-09-13" });
  await expect(root(page)).toBeVisible();
  await look("a-daily");
  await visit(page, "lightup", { level: "12" });
  await expect(root(page)).toBeVisible();
  await look("a-level");
  await visit(page, "sliding", { rows: "x" });
  await look("bad-link");
};

const endings: Tour = async (page, look) => {
  await visit(page, "sliding", { board: "123456078" });
  for (const [row, col] of [
    [1, 0],
    [2, 0],
    [2, 2],
  ])
    await cell(page, row, col).click();
  await expect(root(page)).toHaveAttribute("data-stars", /\d/);
  await look("stars");
  for (const [at, screen] of ["details", "review"].entries()) {
    await card(page).locator(".quiet").nth(at).click();
    await expect(dialog(page)).toBeVisible();
    await look(screen);
    await page.keyboard.press("Escape");
  }
  await visit(page, "puzzler", { board: "CCABA/ABCDE/BCDEF" });
  await cell(page, 0, 0).dblclick();
  await expect(card(page)).toBeVisible();
  await look("stuck");
  await visit(page, "sliding", { board: "213456780" });
  await look("unsolvable");
  await visit(page, "lab", { quiz: "heuristic", seed: "1" });
  await look("estimate");
};

const assignments: Tour = async (page, look) => {
  const puzzles = { p1: "sliding?board=123456708&within=0", p2: "lightup?seed=1", points: "1 3" };
  await page.goto(`./${setLink({ ...puzzles, student: "ask", embed: "1" })}`);
  await page.getByRole("textbox").fill("1234");
  await look("id");
  await page.keyboard.press("Enter");
  await expect(tasks(page)).toHaveCount(2);
  await look("set");
  await tasks(page).first().click();
  await expect(root(page)).toBeVisible();
  await look("in-set");
  await cell(page, 2, 2).click();
  await expect(card(page)).toBeVisible();
  await look("marked");
  await card(page).locator(".primary").click();
  await look("set-later");
  await visit(page, "sliding", { board: "123456708", student: "1234", within: "2", embed: "1" });
  await look("single");
  await cell(page, 2, 2).click();
  await expect(card(page)).toBeVisible();
  await look("record");
};

export const TOURS: Record<string, Tour> = {
  ...Object.fromEntries(DESCRIBED_GAMES.map((game) => [game.name, gameTour(game)])),
  pages,
  endings,
  assignments,
};
