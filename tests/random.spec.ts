// No input, in any order, crashes a game. The `watch` fixture fails a test whose page throws.

import type { Page } from "@playwright/test";
import { DESCRIBED_GAMES } from "./support/games.ts";
import { button, cell, expect, middle, open, paste, root, test } from "./support/index.ts";

const KEYS = "Control+z Control+y ArrowUp ArrowRight End Enter Escape Delete x l r p a".split(" ");

const TARGETS = [".stage button", ":is(.stage-tools, .toolbar, .trial, .messages) button"];

/** Chooses from lists, the same way for the same seed. */
function chooser(seed: number) {
  let state = seed;
  return <T>(list: T[]) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

const middles = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .map((element) => element.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );

for (const { name, needs, shortGame } of DESCRIBED_GAMES) {
  test(`${name} stands random input, while its board changes size`, async ({ page }) => {
    await open(page, name, { ...needs, seed: "random" });
    const boards = [(await root(page).getAttribute("data-board")) ?? "", shortGame.board];
    const choose = chooser(Number(process.env.NINEFOLD_SEED ?? 2026));
    const point = async () => {
      const { x, y } = choose(await middles(page, choose(TARGETS))) ?? { x: 0, y: 0 };
      await page.mouse.move(x, y);
    };
    const click = async () => {
      await point();
      await page.mouse.down();
      await page.mouse.up();
    };
    const deeds = [
      click,
      click,
      click,
      point,
      () => page.mouse.down({ button: choose(["left", "left", "right"] as const) }),
      () => page.mouse.up({ button: choose(["left", "left", "right"] as const) }),
      () => page.keyboard.press(choose(KEYS)),
      () => page.keyboard.press("Control+z"),
      () => paste(page, choose(boards)),
    ];
    for (let turn = 0; turn < 200; turn++) await choose(deeds)();

    // A chance win offers the levels, and a click may have taken that offer.
    if (page.url().includes("#/levels")) await open(page, name, needs);
    await page.keyboard.press("Escape");
    await button(page, "Menu").press("Enter");
    await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  });
}

test("the piece that was touched last doesn't outlive its board", async ({ page }) => {
  await open(page, "pieces");
  await cell(page, 2, 2).click();
  await paste(page, "B1O1G1G2 B1G1S1O1/O1S2B1O1 B2G2O1S1");
  await expect(cell(page, 2, 2)).toHaveCount(0);
  await button(page, "Pin").click({ force: true });
  await cell(page, 1, 1).click();
  await button(page, "Pin").click();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/pinned/);
});

test("a drag doesn't outlive its board", async ({ page }) => {
  await open(page, "lightup", { board: "7:BzuB" });
  await cell(page, 3, 3).click();
  await paste(page, "10:zzzv");
  await cell(page, 9, 9).hover();
  await page.mouse.down();
  await cell(page, 9, 7).hover();
  await page.keyboard.press("Control+z");
  await expect(cell(page, 9, 9)).toHaveCount(0);
  const { x, y } = await middle(cell(page, 5, 5));
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await cell(page, 1, 1).click();
  await expect(root(page)).toHaveAttribute("data-moves", "2");
});
