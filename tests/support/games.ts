/**
 * The games, for the tests and benchmarks that run over all of them. What those must know of the
 * game NAME is the default export of `tests/games/NAME.ts`.
 */

import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "./index.ts";
import type { Browser } from "./webdriver.ts";

export interface GameFacts {
  /** The place of its tab, counted from 0, or null if it has no tab. */
  tab: number | null;
  /** Parameters without which a link doesn't lead to it. */
  needs?: Record<string, string>;
  /** Whether the instructor's page assigns it as a round of ten items. */
  isAssignedAsRound: boolean;
  /** The menu's entry for its editor, which can solve boards, or null if it has no editor. */
  editor: string | null;
  /** Animations that its style sheets must define. */
  animations: string[];
  /** A short game for Firefox and WebKit: its board, and the input that wins it. */
  shortGame: { board: string; win(browser: Browser): Promise<void> };
  /** For timing input: a link's parameters, and selectors to click in turn, over and over. */
  bench: { params: Record<string, string>; clicks: string[] };
}

export type Game = GameFacts & { name: string };

const FOLDER = new URL("../games/", import.meta.url);

async function load(file: string): Promise<Game> {
  const facts: GameFacts = (await import(new URL(file, FOLDER).href)).default;
  return { ...facts, name: file.replace(/\.ts$/, "") };
}

/**
 * The games of `tests/games/`. Use this to declare a test for each, which happens before any page
 * is open. `page.spec.ts` checks that they are the games that the site lists.
 */
export const DESCRIBED_GAMES = await Promise.all(readdirSync(FOLDER).map(load));

/** The games that the site lists, in its order. It fails if one has no file in `tests/games/`. */
export async function listedGames(page: Page): Promise<Game[]> {
  const teach = await page.context().newPage();
  await teach.goto("./#/teach");
  const options = teach.getByLabel("Game", { exact: true }).locator("option");
  await expect(options).not.toHaveCount(0);
  const names = await options.evaluateAll((all: HTMLOptionElement[]) => all.map((it) => it.value));
  await teach.close();
  return names.map((name) => {
    const game = DESCRIBED_GAMES.find((described) => described.name === name);
    if (!game) throw new Error(`The game ${name} needs a file tests/games/${name}.ts.`);
    return game;
  });
}
