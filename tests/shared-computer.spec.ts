// Students who follow each other at one browser.

import type { Page } from "@playwright/test";
import { heard, spliceHost, test } from "./support/hosts.ts";
import { button, cell, expect, expectAccessible, menu, root, type Scope } from "./support/index.ts";
import { entries, myGames, showWorkOf } from "./support/saves.ts";
import { PAIR, record, setLink, signIn, tasks, total, winSecond } from "./support/sets.ts";

const ASKING = setLink({ ...PAIR, student: "ask" });
const FINISH = "Finish and remove my work";

/** The keys of all that is stored of games and students. */
const traces = (page: Page) =>
  page.evaluate(() =>
    [...Object.keys(localStorage), ...Object.keys(sessionStorage)].filter(
      (key) => !/asked-to-last|settings/.test(key),
    ),
  );

async function removeWork(scope: Scope) {
  await button(scope, "Remove my work").click();
  await expect(scope.getByRole("heading", { name: "Finished" })).toBeVisible();
}

test("the next student in a course that names nobody gets none of the last one's set", async ({
  page,
  host,
  site,
}) => {
  const puzzle = page.frameLocator("iframe");
  const reports = () => heard(page, "SPLICE.reportScoreAndState");
  const visit = async (state: unknown) =>
    page.goto(await host(spliceHost(site.url + ASKING, { state })));
  await visit(null);
  await signIn(puzzle, "s1");
  await winSecond(puzzle);
  await expect.poll(async () => (await reports()).at(-1)?.score).toBe(0.75);
  const first = (await reports()).at(-1)?.state;

  await visit(null);
  await signIn(puzzle, "s2");
  await expect(tasks(puzzle)).toContainText(["To do", "To do"]);
  expect(await reports()).toEqual([]);

  await visit(first);
  await expect(total(puzzle)).toContainText(/Marks: 75%.*Id: s1/);
});

test("a typed id outlasts a reload, and no other visit", async ({ page }) => {
  for (const link of [ASKING, "#/sliding?board=123456708&student=ask"]) {
    await page.goto(`./${link}`);
    await signIn(page, "s1");
    await page.reload();
    await expect(total(page)).toContainText("Id: s1");
    await page.goto("about:blank");
    await page.goto(`./${link}`);
    await expect(page.getByLabel("Student id")).toHaveValue("");
  }
});

test("a set without ids asks whose its work is, and keeps each student's", async ({ page }) => {
  const arrive = async () => {
    await page.goto("about:blank");
    await page.goto(`./${setLink(PAIR)}`);
  };
  await arrive();
  await winSecond(page);
  await page.reload();
  await expect(total(page)).toContainText("Marks: 75%");

  await arrive();
  await expect(page.getByRole("alert")).toContainText("Is it yours?");
  await expect(tasks(page)).toContainText(["To do", "To do"]);
  await expect(record(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "No, it isn't").click();
  await tasks(page).nth(1).click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await cell(page, 2, 0).click();

  await arrive();
  await page.getByRole("button", { name: "Mine is from" }).last().click();
  await expect(total(page)).toContainText("Marks: 75%");
});

test("a corrected id keeps a set's work, and finishing leaves nothing of either", async ({
  page,
}) => {
  await page.goto(`./${ASKING}`);
  await signIn(page, "s12");
  await winSecond(page);
  await tasks(page).first().click();
  await cell(page, 2, 1).click();
  await button(page, "All puzzles").click();
  await page.reload();
  await button(page, "Change the id").click();
  await signIn(page, "s21");
  await expect(total(page)).toContainText(/Marks: 75%.*Id: s21/);
  await expect(record(page)).toHaveValue(/^(NF1~\S*student=s21~\S+ ?){2}$/);
  await tasks(page).first().click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await button(page, "All puzzles").click();

  await button(page, FINISH).click();
  await expectAccessible(page);
  await removeWork(page);
  expect(await traces(page)).toEqual([]);
  await button(page, "Start again").click();
  await expect(page.getByLabel("Student id")).toHaveValue("");
});

test("finishing a puzzle in mid-game leaves nothing, with a platform or without", async ({
  page,
  host,
  site,
}) => {
  const link = `${site.url}#/sliding?board=123456078&student=s1`;
  const framed = await host(spliceHost(link, { user_id: "s1" }));
  for (const [address, scope] of [
    [link, page],
    [framed, page.frameLocator("iframe")],
  ] as const) {
    await page.goto(address);
    await cell(scope, 2, 1).click();
    await menu(scope, FINISH);
    await expect(scope.getByLabel("Your record", { exact: true })).toHaveValue(/moves=7~/);
    await removeWork(scope);
    await page.goto(`${site.url}icon.svg`);
    expect(await traces(page)).toEqual([]);
  }
});

test("My games shows work under an id only to who types it", async ({ page }) => {
  await page.goto(`./${ASKING}`);
  await signIn(page, "s1");
  await winSecond(page);
  await myGames(page);
  await expect(entries(page)).toHaveCount(1);
  await expect(page.getByRole("main")).not.toContainText(/s1|Marks/);
  await expect(record(page)).toHaveCount(0);
  await showWorkOf(page, "s2");
  await expect(page.getByRole("alert")).toContainText("another id");
  await expectAccessible(page);
  await page.getByLabel("Student id").fill("S1");
  await page.keyboard.press("Enter");
  await expect(record(page)).toHaveValue(/student=s1/);

  await button(page, FINISH).click();
  await button(page, "Remove my work").click();
  await expect(entries(page)).toHaveCount(0);
  expect(await traces(page)).toEqual([]);
});
