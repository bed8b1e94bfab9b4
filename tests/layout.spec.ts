// What is on screen, and what moves, in each state of each game.

import type { Page } from "@playwright/test";
import { DESCRIBED_GAMES } from "./support/games.ts";
import { aid, box, button, cell, expect, menu, open, root, status, test } from "./support/index.ts";
import { SCREENS, spill } from "./support/screens.ts";

const CONTROLS = ".heading, .stage-tools, .toolbar, .trial, .aids, .answers, .result-card .primary";

/** Where the board and the toolbar are on each screen. It fails if a control is out of view. */
async function places(page: Page) {
  const found = [];
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => spill(page)).toEqual([0, 0]);
    const board = page.locator(".stage :is(.viewport, .sorter, .offers)");
    for (const part of [board, ...(await page.locator(CONTROLS).filter({ visible: true }).all())]) {
      await expect(part, JSON.stringify(screen)).toBeInViewport({ ratio: 0.98 });
    }
    const parts = await page.locator(".stage :is(.board, .sorter), .toolbar").all();
    found.push(await Promise.all(parts.map(box)));
  }
  return found;
}

/** Notes where things are now, and gives a check that they are still there. */
async function remember(page: Page) {
  const first = await places(page);
  return async (state: string) => expect(await places(page), state).toEqual(first);
}

const has = async (page: Page, name: string) => (await button(page, name).count()) > 0;

for (const { name, needs, bench, shortGame } of DESCRIBED_GAMES) {
  test(`${name}: a move, a trial and a hint leave the board where it is`, async ({ page }) => {
    await open(page, name, { ...needs, seed: "layout" });
    const expectStill = await remember(page);
    for (const target of bench.clicks.slice(0, 2)) await page.locator(target).first().click();
    await expectStill("after moves");
    if (!(await has(page, "Hint"))) return;
    await button(page, "Hint").click();
    await expect(page.locator(".advice")).toBeVisible();
    await expectStill("with a hint");
    await aid(page, "Try");
    await expectStill("on trial");
  });

  test(`${name}: a win leaves the board where it is`, async ({ page }) => {
    await open(page, name, { ...needs, board: shortGame.board });
    const expectStill = await remember(page);
    if (await has(page, "Solve")) {
      await button(page, "Solve").click();
    } else {
      for (let turn = 0; (await root(page).getAttribute("data-status")) !== "won"; turn++) {
        await page.locator(bench.clicks[turn % bench.clicks.length]).click();
      }
    }
    await expect(page.locator(".result-card")).toBeVisible();
    await expectStill("with the card");
    await button(page, "Close").click();
    await expectStill("without the card");
  });
}

test("a search and its solution leave the board where it is", async ({ page }) => {
  await page.route("**/engine.wasm", () => {}, { times: 1 });
  await open(page, "sliding", { rows: 4, seed: "q7" });
  const expectStill = await remember(page);
  await button(page, "Solve").click();
  await expect(button(page, "Cancel")).toBeVisible();
  await expectStill("searching");
  await page.reload();
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  await expectStill("showing");
});

test("sideways, tiles are large and a 10×10 board is whole", async ({ page }) => {
  await page.setViewportSize(SCREENS[2]);
  await open(page, "sliding");
  expect((await box(cell(page, 0, 0))).width).toBeGreaterThanOrEqual(70);
  await open(page, "lightup", { rows: 10, cols: 10, seed: "layout" });
  for (const at of [0, 9]) await expect(cell(page, at, at)).toBeInViewport({ ratio: 1 });
});

test("a large Puzzler that is stuck shows its marbles", async ({ page }) => {
  await page.setViewportSize(SCREENS[0]);
  const rows = [...Array(14).fill("C".repeat(15)), "ABABABABABABABA"];
  await open(page, "puzzler", { board: rows.join("/") });
  await cell(page, 0, 0).dblclick();
  await expect(root(page)).toHaveAttribute("data-status", "stuck");
  await expect(cell(page, 14, 0)).toBeInViewport({ ratio: 1 });
});

test("the way back from a practice board is whole on every screen", async ({ page }) => {
  await open(page, "sliding", { seed: "layout", embed: 1 });
  await button(page, "Start a new game").click();
  const back = page.getByRole("button", { name: "back to the assigned one" });
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect(back).toBeInViewport({ ratio: 0.98 });
  }
});

test("the heading fits the board, and an unusual goal is on show", async ({ page }) => {
  await open(page, "sliding", { rows: 4, cols: 4, seed: "layout" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("15-Puzzle");
  await expect(page.locator(".goal")).toHaveCount(0);
  await open(page, "sliding", { goal: "snail", seed: "layout" });
  await expect(page.locator(".goal .sketch")).toHaveText("12384765");
});

test("large text keeps the sorters' tabs on screen", async ({ page }) => {
  await page.setViewportSize(SCREENS[0]);
  await open(page, "laundry");
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const tabs = await box(page.getByRole("navigation", { name: "Sorters" }));
  expect([tabs.x >= 0, tabs.x + tabs.width <= SCREENS[0].width]).toEqual([true, true]);
});

test("a print has the puzzle only, and the lights if they are asked for", async ({ page }) => {
  await open(page, "lightup", { board: "3:aLaL4Lc" });
  await cell(page, 2, 1).click();
  await expect(page.locator(".result-card")).toBeVisible();
  await page.evaluate(() => {
    window.print = () => {};
  });
  const lights = page.locator(".stage .light svg").filter({ visible: true });
  for (const [entry, count] of [
    ["Print", 0],
    ["Print with my lights", 4],
  ] as const) {
    await page.emulateMedia({ media: "screen" });
    await menu(page, entry);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".result-card")).toBeHidden();
    await expect(lights).toHaveCount(count);
  }
  await expect(status(page)).toBeHidden();
});
