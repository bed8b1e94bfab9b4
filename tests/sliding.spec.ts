import type { Page } from "@playwright/test";
import {
  board,
  button,
  cell,
  expect,
  expectAccessible,
  fingers,
  menu,
  middle,
  myGamesTab,
  open,
  root,
  status,
  test,
} from "./support/index.ts";
import { locate, solution } from "./support/sliding.ts";

async function expectWin(page: Page, moves: number) {
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await expect(page.getByRole("dialog")).toContainText(`Solved!${moves} moves`);
}

test("the page opens on a shuffled 3×3 board with the button beneath it", async ({ page }) => {
  // On a wide screen it stands beside the board.
  await page.setViewportSize({ width: 600, height: 800 });
  await page.goto("./");
  await expect(page.locator("[data-row]")).toHaveCount(9);
  expect(await board(page)).toMatch(/^\d \d \d\/\d \d \d\/\d \d 0$/);
  await expect(root(page)).toHaveAttribute("data-status", "playing");
  const [last, start] = [
    await middle(cell(page, 2, 2)),
    await middle(button(page, "Start a new game")),
  ];
  expect(start.y).toBeGreaterThan(last.y);
  await expectAccessible(page);
});

test("a whole game by mouse; the dialog leaves the board in view, and closing it deals", async ({
  page,
}) => {
  await open(page, "sliding");
  const moves = solution(await board(page));
  for (const { row, col } of moves) await cell(page, row, col).click();
  await expectWin(page, moves.length);
  await expect(page.getByRole("dialog")).toContainText("That is the minimum.");
  const dialog = await page.getByRole("dialog").boundingBox();
  const grid = await page.getByRole("grid").boundingBox();
  expect(dialog && grid && dialog.x >= grid.x + grid.width).toBe(true);
  await expectAccessible(page);

  await button(page, "Play again").click();
  await expect(root(page)).toHaveAttribute("data-status", "playing");
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await expect(await myGamesTab(page, "Personal bests")).toContainText(
    `3×3Moves ${moves.length} · Time`,
  );
});

test("a whole game by arrow keys, however fast they come", async ({ page }) => {
  await open(page, "sliding");
  const moves = solution(await board(page));
  await page.evaluate(
    (keys) => {
      for (const key of keys)
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    },
    moves.slice(0, -2).map((move) => move.key),
  );
  for (const { key } of moves.slice(-2)) await page.keyboard.press(key);
  await expectWin(page, moves.length);
  await page.keyboard.press("Escape");
  await expect(root(page)).toHaveAttribute("data-status", "playing");
});

test("a whole game by cursor, from the accessibility tree alone", async ({ page }) => {
  await open(page, "sliding");
  await menu(page, "Settings");
  await page.getByLabel("Arrow keys move a cursor").check();
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await page.keyboard.press("Tab");

  const names = (await page.getByRole("grid").ariaSnapshot()).matchAll(
    /gridcell "(?:Tile (\d)|Gap)/g,
  );
  const heard = [...names]
    .map((name) => name[1] ?? "0")
    .join(" ")
    .replace(/(\d \d \d) /g, "$1/");
  const moves = solution(heard);
  for (const { row, col } of moves) {
    await page.keyboard.press("Control+Home");
    for (const key of [...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight")])
      await page.keyboard.press(key);
    await page.keyboard.press("Enter");
  }
  await expectWin(page, moves.length);
  await expect(button(page, "Play again")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a whole game by taps and swipes", async ({ page }) => {
    await open(page, "sliding");
    const { drag } = await fingers(page);
    const moves = solution(await board(page));
    for (const [index, { row, col }] of moves.entries()) {
      const gap = locate(await board(page), 0);
      if (index < moves.length / 2) await cell(page, row, col).tap();
      else
        await drag(await middle(cell(page, row, col)), await middle(cell(page, gap.row, gap.col)));
      await expect(root(page)).toHaveAttribute("data-moves", `${index + 1}`);
    }
    await expectWin(page, moves.length);
  });

  test("a 16×16 board keeps targets of 24 px, and pans and zooms", async ({ page }) => {
    await open(page, "sliding", { rows: 16, cols: 16 });
    const first = () => cell(page, 0, 0).boundingBox();
    await expect.poll(async () => (await first())?.width).toBe(24);
    await button(page, "Zoom in").click();
    await expect.poll(async () => (await first())?.width).toBe(32);
    const before = (await first())?.x ?? 0;
    const { down, move, up } = await fingers(page);
    await down({ x: 150, y: 250 }, { x: 250, y: 250 });
    for (const x of [140, 130, 120, 110]) await move({ x, y: 250 }, { x: x + 100, y: 250 });
    await up();
    expect((await first())?.x).toBeLessThan(before - 20);
    await expect(root(page)).toHaveAttribute("data-moves", "0");
  });
});

test("a push counts each tile, and any other tile counts nothing", async ({ page }) => {
  await open(page, "sliding", { board: "2 8 7/5 3 4/6 1 0" });
  await cell(page, 0, 0).click();
  await expect(status(page)).toHaveText("Tile 2 isn't in the gap's row or column.");
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await cell(page, 0, 2).click();
  await expect(root(page)).toHaveAttribute("data-board", "2 8 0/5 3 7/6 1 4");
  await expect(root(page)).toHaveAttribute("data-moves", "2");
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await button(page, "Redo").click();
  await expect(root(page)).toHaveAttribute("data-moves", "2");
  await menu(page, "Restart");
  await expect(root(page)).toHaveAttribute("data-board", "2 8 7/5 3 4/6 1 0");
});

test("a board from a link stays when it is won, with the minimum beside the moves", async ({
  page,
}) => {
  await open(page, "sliding", { board: "1 2/0 3" });
  for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expectWin(page, 3);
  await expect(page.getByRole("dialog")).toContainText("The minimum is 1 move.");
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(root(page)).toHaveAttribute("data-board", "1 2/3 0");
});

test("the player chooses the size, a difficulty or an exact distance", async ({ page }) => {
  await open(page, "sliding");
  const options = page.getByRole("button", { name: "Size and options" });
  await options.click();
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Exact distance").selectOption("12");
  await expectAccessible(page);
  await button(page, "Start").click();
  await expect.poll(async () => solution(await board(page)).length).toBe(12);

  await options.click();
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Rows").selectOption("2");
  await page.getByLabel("Columns").selectOption("16");
  await page.getByLabel("Difficulty").selectOption("easy");
  await button(page, "Start").click();
  await expect(cell(page, 1, 15)).toHaveAccessibleName(/^Gap/);
});
