// Grades by SPLICE, and the student's id. The rules are tested in `src/tests/`.

import type { Page } from "@playwright/test";
import { BOARD, expectGradebook, heard, hintAndWin, spliceHost, test } from "./support/hosts.ts";
import { board, button, cell, expect, expectAccessible, open, root } from "./support/index.ts";
import { record } from "./support/sets.ts";
import { problem, solve } from "./support/solver.ts";
import { winByDetour } from "./support/wins.ts";

const LINK = `#/sliding?${new URLSearchParams({ board: BOARD, embed: "1" })}`;

const reports = (page: Page) => heard(page, "SPLICE.reportScoreAndState");
const scores = async (page: Page) => (await reports(page)).map(({ score }) => score);

test("a host gets full marks, and is never told less however late it answers", async ({
  page,
  host,
  site,
}) => {
  const puzzle = page.frameLocator("iframe");
  await page.goto(await host(spliceHost(site.url + LINK, { state: null })));
  await expectGradebook(puzzle, "pending", "No marks yet.");
  await hintAndWin(puzzle);
  await expectGradebook(puzzle, "sent", "Marks: 100%. Passed to the course page.");
  await expect.poll(() => scores(page)).toContain(1);
  const { state } = (await reports(page)).at(-1) ?? {};

  // Another copy of the site, so that nothing comes from the browser's storage.
  await page.goto(await host(spliceHost((await host({})) + LINK, { state }, true)));
  await cell(puzzle, 1, 0).click();
  await expectGradebook(puzzle, "none", "No marks yet.");
  await page.evaluate("answer()");
  await expect(root(puzzle)).toHaveAttribute("data-status", "won");
  await button(puzzle, "Undo").click();
  await expect.poll(() => scores(page)).toEqual([1]);
});

test("a host is told no lesser marks until it answers, and the student has the record meanwhile", async ({
  page,
  host,
  site,
}) => {
  await page.goto(await host(spliceHost(`${site.url}${LINK}&within=0`, { state: null }, true)));
  const puzzle = page.frameLocator("iframe");
  await winByDetour(puzzle);
  await expectGradebook(puzzle, "none", "Marks: 50%. Hand in your record.");
  await button(puzzle, "Try again").click();
  await expect(root(puzzle)).toHaveAttribute("data-moves", "0");
  await expect(record(puzzle)).toHaveValue(/^NF1~/);
  expect(await scores(page)).toEqual([]);
  await page.evaluate("answer()");
  await expect.poll(() => scores(page)).toContain(0.5);
  await cell(puzzle, 2, 2).click();
  await expect.poll(() => scores(page)).toContain(1);
});

test("on a shared computer, named students never meet and others are asked", async ({
  page,
  host,
  site,
}) => {
  const puzzle = page.frameLocator("iframe");
  const visit = async (reply: object) => page.goto(await host(spliceHost(site.url + LINK, reply)));
  for (const reply of [{ user_id: "s1" }, { user_id: "s2" }, { state: null }]) {
    await visit(reply);
    await expect(root(puzzle)).toHaveAttribute("data-moves", "0");
    await expect(button(puzzle, "Yes, it's mine")).toHaveCount(0);
    await hintAndWin(puzzle);
    await expectGradebook(puzzle, "sent", "100%");
  }
  await visit({ state: null });
  await expect(puzzle.getByRole("alert")).toContainText("won in 2 moves. Is it yours?");
  await expect(root(puzzle)).toHaveAttribute("data-moves", "0");
  expect(await scores(page)).toEqual([]);
  await button(puzzle, "Yes, it's mine").click();
  await expect.poll(() => scores(page)).toEqual([1]);
});

test("a board comes from the platform's id, which outranks a typed one", async ({
  page,
  host,
  site,
}) => {
  const link = `${site.url}#/sliding?seed=week2&rows=4&student=ask&embed=1`;
  const puzzle = page.frameLocator("iframe");
  await page.goto(await host(spliceHost(link, { user_id: "S123" }, true)));
  await puzzle.getByLabel("Student id").fill("s124");
  await button(puzzle, "Start").click();
  const other = await board(puzzle);
  await page.evaluate("answer()");
  await expectGradebook(puzzle, "pending", "Id: S123");
  await expect(button(puzzle, "Change the id")).toHaveCount(0);
  const dealt = await board(puzzle);
  expect(dealt).not.toBe(other);

  await page.goto(link);
  await page.getByLabel("Student id").fill("s124");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(root(page)).toHaveAttribute("data-board", other);
  await expectAccessible(page);
  await button(page, "Change the id").click();
  await page.getByLabel("Student id").fill(" s123 ");
  await page.keyboard.press("Enter");
  await expect(root(page)).toHaveAttribute("data-board", dealt);
});

test("correcting an id keeps the game where the board is the same for all", async ({ page }) => {
  await page.goto(`./${LINK}&student=ask`);
  await page.getByLabel("Student id").fill("s12");
  await page.keyboard.press("Enter");
  await cell(page, 2, 2).click();
  await button(page, "Change the id").click();
  await page.getByLabel("Student id").fill("s21");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Record" })).toHaveValue(/~student=s21~.*=7\+8~/);
});

test("the search behind the marks does here what it does natively", async ({ page }) => {
  await open(page, "sliding", { rows: 4, cols: 5, seed: "marks" });
  const found = await solve(page, { ...problem("sliding", await board(page)), effort: 200 });
  // The number is that of crates/solve/tests/solve/records.rs.
  expect(found.explanation.Sliding.Bounds.nodes).toBe(7424258);
});
