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
  status,
  test,
} from "./support/index.ts";
import { problem, solve } from "./support/solver.ts";

/** The rows and columns at which the solver clears the board that is shown. */
async function clearing(page: Page, text: string) {
  const { moves } = await solve(page, problem("puzzler", text));
  return moves.map((move) => move.split(",").map(Number));
}

async function remove(page: Page, row: number, col: number) {
  await cell(page, row, col).click();
  await cell(page, row, col).click();
}

async function expectCleared(page: Page) {
  await expect(root(page)).toHaveAttribute("data-status", "won", { timeout: 60_000 });
  await expect(page.getByRole("dialog")).toContainText(/\d+ for groups and 1,000 for clearing/);
}

const selected = (page: Page) => page.getByRole("gridcell", { name: /, selected/ });

test("a whole game by mouse, on a 7×7 board of five colours", async ({ page }) => {
  await open(page, "puzzler");
  const text = await board(page);
  expect(text).toMatch(/^([A-E]{7}\/){6}[A-E]{7}$/);
  await expectAccessible(page);
  for (const [row, col] of await clearing(page, text)) await remove(page, row, col);
  await expectCleared(page);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a whole game by touch, without scrolling", async ({ page }) => {
    await open(page, "puzzler", { seed: "touch" });
    await expect(button(page, "Start a new game")).toBeInViewport({ ratio: 1 });
    for (const [row, col] of await clearing(page, await board(page))) {
      await cell(page, row, col).tap();
      await cell(page, row, col).tap();
    }
    await expectCleared(page);
  });
});

test("a whole game by keyboard, from accessible names alone", async ({ page }) => {
  await open(page, "puzzler", { seed: "keys" });
  const names = [
    ...(await page.getByRole("grid").ariaSnapshot()).matchAll(/gridcell "(\w+ \w+),/g),
  ].map(([, name]) => name);
  const kinds = [...new Set(names)];
  const text = names
    .map((name) => "ABCDEFGHI"[kinds.indexOf(name)])
    .join("")
    .replace(/.{7}(?!$)/g, "$&/");
  while ((await page.getByRole("grid").locator(":focus").count()) === 0)
    await page.keyboard.press("Tab");
  let at = [0, 0];
  for (const to of await clearing(page, text)) {
    for (const [axis, back, on] of [
      [0, "ArrowUp", "ArrowDown"],
      [1, "ArrowLeft", "ArrowRight"],
    ] as const) {
      const steps = to[axis] - at[axis];
      for (let n = 0; n < Math.abs(steps); n++) await page.keyboard.press(steps < 0 ? back : on);
    }
    at = to;
    await page.keyboard.press("Enter");
    await page.keyboard.press("Space");
  }
  await expectCleared(page);
});

test("the first click selects, a click elsewhere selects afresh, and a lone marble stays", async ({
  page,
}) => {
  await open(page, "puzzler", { board: "AAAAC/BBDEC" });
  await cell(page, 0, 1).click();
  await expect(selected(page)).toHaveCount(4);
  await expect(status(page)).toContainText("Selected 4 red, worth 4 points");
  await expect(page.locator(".badge")).toHaveText("4 · +4");
  await expectAccessible(page);
  await cell(page, 1, 0).click();
  await expect(selected(page)).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(selected(page)).toHaveCount(0);
  await cell(page, 1, 0).click();
  await remove(page, 1, 2);
  await expect(status(page)).toContainText("lone marble");
  await expect(selected(page)).toHaveCount(0);
  await expect(root(page)).toHaveAttribute("data-moves", "0");

  await cell(page, 0, 0).click();
  await cell(page, 0, 3).click();
  await expect(root(page)).toHaveAttribute("data-board", "....C/BBDEC");
  await cell(page, 1, 0).click();
  await button(page, "Undo").click();
  await expect(selected(page)).toHaveCount(0);
});

for (const [rules, after] of [
  ["puzzler", "..A/CDE"],
  ["samegame", "A../CDE"],
]) {
  test(`gaps close by the ${rules} rules`, async ({ page }) => {
    await open(page, "puzzler", { board: "ABB/CDE", rules });
    await remove(page, 0, 1);
    await expect(root(page)).toHaveAttribute("data-board", after);
  });
}

test("marbles pop, fall and slide", async ({ page }) => {
  await open(page, "puzzler", { board: "ACD/ABB" });
  await remove(page, 1, 1);
  await expect(page.locator(".pops .marble")).toHaveCount(2);
  await expect(cell(page, 1, 1).locator(".arriving")).toHaveCSS("--dy", "-1");
  await expect(cell(page, 0, 2).locator(".arriving")).toHaveCSS("--dx", "-2");
});

test("every colour has a shape of its own, whatever its letter", async ({ page }) => {
  await open(page, "puzzler", { board: "RRGXYZABQT" });
  await expect(cell(page, 0, 0)).toHaveAccessibleName("red triangle, group of 2, row 1, column 1");
  const shapes = await page
    .locator(".marble")
    .evaluateAll((all) => all.map((marble) => getComputedStyle(marble, "::after").clipPath));
  expect(new Set(shapes).size).toBe(9);
});

test("one-click removal is a setting", async ({ page }) => {
  await open(page, "puzzler", { board: "AABB" });
  await menu(page, "Settings");
  await page.getByLabel("Remove a group with one click").check();
  await page.keyboard.press("Escape");
  await cell(page, 0, 0).click();
  await expect(root(page)).toHaveAttribute("data-board", "..BB");
});

test("a stuck game says what is stranded and offers two ways back", async ({ page }) => {
  await open(page, "puzzler", { board: "AABBACCDD" });
  for (const col of [8, 2, 8, 7]) await remove(page, 0, col);
  await expect(root(page)).toHaveAttribute("data-status", "stuck");
  await expect(page.getByRole("dialog")).toContainText(/Score -1\s*Stranded: 1\sred\./);
  await expectAccessible(page);
  await button(page, "Step back").click();
  await expect(root(page)).toHaveAttribute("data-moves", "3");
  await remove(page, 0, 7);

  await button(page, "Last winnable position").click();
  await expect(root(page)).toHaveAttribute("data-board", "..AABBACC");
  await expect(status(page)).toContainText("3 moves back");
  await button(page, "Redo").click();
  await expect(root(page)).toHaveAttribute("data-status", "stuck");
});

test("a hint proves that a position is lost, and hints then lead from a winnable one", async ({
  page,
}) => {
  await open(page, "puzzler", { board: "AABBA" });
  await remove(page, 0, 0);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("can't be cleared");
  await expectAccessible(page);
  await button(page, "Last winnable position").click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  for (const size of [2, 3]) {
    await button(page, "Hint").click();
    await expect(page.getByRole("gridcell", { name: /, hinted/ })).toHaveCount(size);
    await button(page, "Do it").click();
  }
  await expectCleared(page);
  await expect(page.getByRole("dialog")).toContainText("with help");
});

test("without hints, a stuck game offers no solver", async ({ page }) => {
  await open(page, "puzzler", { board: "AAB", hints: 0 });
  await remove(page, 0, 0);
  await expect(button(page, "Step back")).toBeVisible();
  await expect(button(page, "Last winnable position")).toHaveCount(0);
});

test("the largest deal comes with a way to clear it", async ({ page }) => {
  test.slow();
  await open(page, "puzzler", { rows: 30, cols: 30, colors: 9, rules: "samegame", seed: "large" });
  await expect(page.locator("[data-row]")).toHaveCount(900);
  await button(page, "Solve").click();
  for (const speed of [1, 2, 4]) await button(page, `Speed ${speed}×`).click();
  await expectCleared(page);
});

test("under SameGame rules the solver plays for points", async ({ page }) => {
  await open(page, "puzzler", { board: "AABBAAACCAA", rules: "samegame" });
  await button(page, "Play for points").click();
  await expect(page.getByRole("dialog")).toContainText("Score 1,025");
});

test("Open reads a Tatham ID, with its rules", async ({ page }) => {
  await open(page, "puzzler");
  await menu(page, "Open");
  await page.getByLabel("Type, paste or drop a board").fill("3x2c3s2:1,2,2,3,1,1");
  await button(page.getByRole("dialog"), "Open").click();
  await expect(status(page)).toContainText("samegame");
  await remove(page, 0, 1);
  await expect(root(page)).toHaveAttribute("data-board", "A../CAA");
});

test("seeds deal in the browser what they deal natively", async ({ page }) => {
  await open(page, "puzzler", { seed: 1 });
  expect(await board(page)).toBe("DDCDEAE/BBBDAEB/DEACAAB/ADCCEBB/EDCCCAD/CDEADBB/BBECAAD");
  await open(page, "puzzler", { seed: "week2", rows: 9 });
  await expect(root(page)).toHaveAttribute("data-board", /^CEBEDACCC\/.*\/BACBCCCDD$/);
});
