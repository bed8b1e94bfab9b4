import { readFileSync } from "node:fs";
import {
  board,
  button,
  expect,
  expectAccessible,
  menu,
  myGamesTab,
  open,
  root,
  test,
} from "./support/index.ts";
import { SCREENS, spill } from "./support/screens.ts";
import { solution } from "./support/sliding.ts";

/** Boards near the goal, with the ways that the tiles slide to win them. */
const GAMES = [
  ["123456708", "Left"],
  ["123456078", "Left Left"],
  ["123056478", "Up Left Left"],
  ["023156478", "Up Up Left Left"],
  ["123450786", "Down Up Down Up Down Up Down Up Up"],
];

test("the history has bests, an average without the helped game, a plot and a CSV", async ({
  page,
}) => {
  await page.goto("./#/history");
  await expect(page.getByText("Nothing is here yet.")).toBeVisible();
  await open(page, "sliding", { board: "120453786" });
  await button(page, "Solve").click();
  await expect(root(page)).toHaveAttribute("data-status", "won");
  for (const [start, ways] of GAMES) {
    await open(page, "sliding", { board: start });
    await expect(root(page)).toHaveAttribute("data-status", "playing");
    for (const way of ways.split(" ")) await page.keyboard.press(`Arrow${way}`);
    await expect(root(page)).toHaveAttribute("data-status", "won");
  }

  await myGamesTab(page, "History");
  await page.getByLabel("Figure", { exact: true }).selectOption("Moves");
  await expect(page.locator(".bests dt + dd")).toHaveText(["1", "3", "–"]);
  await expect(page.getByRole("row").last()).toContainText("With help.");
  await expect(page.getByRole("img", { name: "Moves in each of 6 games" })).toBeVisible();
  await expectAccessible(page);
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    expect((await spill(page))[0], `at ${size.width}`).toBe(0);
  }

  const download = page.waitForEvent("download");
  await button(page, "Export as CSV").click();
  const lines = readFileSync(await (await download).path(), "utf8").split("\n");
  expect(lines[0]).toBe("date,game,options,dealt,moves,seconds,score,helped,counts,row_seconds");
  expect(lines[1]).toMatch(/^20\S+Z,sliding,rows=3&cols=3,0,2,\d+\.\d\d,,1,0,/);
  expect(lines).toHaveLength(8);
});

test("a second win after Restart is no personal best", async ({ page }) => {
  await open(page, "sliding", { distance: 4 });
  const keys = solution(await board(page)).map(({ key }) => key);
  for (const key of ["ArrowRight", "ArrowLeft", ...keys]) await page.keyboard.press(key);
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await menu(page, "Restart");
  await page.locator(".stage [tabindex='0']").focus();
  for (const key of keys) await page.keyboard.press(key);
  await expect(page.locator(".result-card")).toContainText("4 moves");
  await expect(await myGamesTab(page, "Personal bests")).toContainText("Moves 6");
});
