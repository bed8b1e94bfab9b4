// What the sliding puzzle has for those who play against the clock.

import type { Page } from "@playwright/test";
import { board, button, cell, expect, menu, middle, open, root, test } from "./support/index.ts";

async function choose(page: Page, setting: string, option: string) {
  await menu(page, "Settings");
  await page.getByLabel(setting).selectOption(option);
  await page.keyboard.press("Escape");
}

test("WASD and IJKL slide, the win is timed by row, and N deals", async ({ page }) => {
  await open(page, "sliding", { board: "102453786" });
  await expect(cell(page, 0, 0)).toBeFocused();
  for (const key of "adjlaikwW") await page.keyboard.press(key, { delay: 15 });
  await button(page, "Details").click();
  await expect(page.getByRole("dialog", { name: "Last result" })).toContainText(
    /9 moves in 0:0\d\.\d\d\..*\d\.\d\d moves a second\. Rows: \d\.\d\d.s, last two \d\.\d\d.s\./,
  );
  await page.keyboard.press("Escape");
  await expect(button(page, "Details")).toBeFocused();
  await page.keyboard.press("n");
  await expect(root(page)).toHaveAttribute("data-moves", "0");

  const dealt = await board(page);
  await expect(cell(page, 0, 0)).toBeFocused();
  await button(page, "Menu").focus();
  for (const key of "wasdn") await page.keyboard.press(key);
  await expect(root(page)).toHaveAttribute("data-board", dealt);
  await expect(root(page)).toHaveAttribute("data-moves", "0");
});

test("of thirty keys a second none is lost, even on a slow device with the coach on", async ({
  page,
}) => {
  await open(page, "sliding", { rows: 8, seed: "keys", coach: 1 });
  await expect(page.locator("[data-hinted]")).toHaveCount(1);
  const isAtTop = (await board(page)).split("/")[0].split(" ").includes("0");
  const keys = isAtTop ? ["w", "ArrowDown"] : ["s", "ArrowUp"];
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate((keys) => {
    for (let press = 0; press < 60; press++) {
      const event = new KeyboardEvent("keydown", { key: keys[press % 2], bubbles: true });
      setTimeout(() => document.activeElement?.dispatchEvent(event), (press * 1000) / 30);
    }
  }, keys);
  // The keys wait their turn in the page. A busy machine slows the count, and a lost key stops it.
  const moves = async () => Number(await root(page).getAttribute("data-moves"));
  for (let least = 10; least < 60; least += 10) {
    await expect.poll(moves).toBeGreaterThanOrEqual(least);
  }
  await expect(root(page)).toHaveAttribute("data-moves", "60");
});

for (const steering of ["drag", "hover"]) {
  test(`the gap follows a ${steering} round a corner`, async ({ page }) => {
    await open(page, "sliding", { board: "023156478" });
    await choose(page, "Slide tiles by", steering);
    for (const [row, col] of [
      [0, 0],
      [2, 0],
      [2, 2],
    ]) {
      const { x, y } = await middle(cell(page, row, col));
      await page.mouse.move(x, y, { steps: row === 0 ? 1 : 6 });
      if (row === 0 && steering === "drag") await page.mouse.down();
    }
    await expect(root(page)).toHaveAttribute("data-status", "won");
    await expect(root(page)).toHaveAttribute("data-moves", "4");
  });
}

test("tiles take the colour of their row or fringe, and can move without animation", async ({
  page,
}) => {
  await open(page, "sliding", { board: "123456078" });
  const face = (row: number, col: number) => cell(page, row, col).locator(".face");
  const colour = (row: number, col: number) =>
    face(row, col).evaluate((face) => getComputedStyle(face).backgroundImage);
  await choose(page, "Colour the tiles", "rows");
  await expect.poll(async () => (await colour(0, 0)) === (await colour(1, 0))).toBe(false);
  expect(await colour(1, 0)).toBe(await colour(1, 1));
  await choose(page, "Colour the tiles", "fringes");
  await expect.poll(async () => (await colour(0, 0)) === (await colour(1, 0))).toBe(true);
  expect(await colour(1, 0)).not.toBe(await colour(1, 1));

  await menu(page, "Settings");
  await page.getByLabel("Animate moves").uncheck();
  await page.keyboard.press("Escape");
  await cell(page, 2, 1).click();
  await expect(face(2, 0)).toHaveCSS("animation-duration", "0s");
});
