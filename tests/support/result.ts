import type { Locator, Page } from "@playwright/test";
import { cell, expect, open, root, type Scope } from "./index.ts";
import { solution } from "./sliding.ts";

export const card = (scope: Scope) => scope.locator(".result-card");

/** Wins the 8-Puzzle that is open in the fewest moves, after so many `wasted` ones. */
export async function winSliding(page: Page, wasted = 0) {
  const moves = solution((await root(page).getAttribute("data-board")) ?? "");
  const back: Record<string, string> = { Up: "Down", Down: "Up", Left: "Right", Right: "Left" };
  for (let made = 0; made < wasted; made += 2) {
    await page.keyboard.press(moves[0].key);
    await page.keyboard.press(`Arrow${back[moves[0].key.replace("Arrow", "")]}`);
  }
  for (const { key } of moves) await page.keyboard.press(key);
  await expect(root(page)).toHaveAttribute("data-stars", /\d/);
}

/** Opens a Puzzler, and gets stuck in it. */
export async function losePuzzler(page: Page) {
  await open(page, "puzzler", { board: "CCABA/ABCDE/BCDEF" });
  await cell(page, 0, 0).dblclick();
  await expect(root(page)).toHaveAttribute("data-status", "stuck");
}

/** Fails unless all of `part` is in view, and neither it nor anything in or around it scrolls. */
export async function expectWhole(part: Locator) {
  await expect(part).toBeInViewport({ ratio: 1 });
  const scrolling = await part.evaluate((part) => {
    const boxes = [...document.querySelectorAll("body *:not(input, .typed-input *)")].filter(
      (box) => box.contains(part) || part.contains(box),
    );
    const scrolls = (box: Element) =>
      /auto|scroll/.test(getComputedStyle(box).overflow) &&
      (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);
    return boxes.filter(scrolls).map((box) => box.className);
  });
  expect(scrolling).toEqual([]);
}
