import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { listedGames } from "./support/games.ts";
import { BOARD, coursePage, download, hintAndWin, test } from "./support/hosts.ts";
import { button, cell, expect, menu, open, root } from "./support/index.ts";
import { colourOf, photo, shade } from "./support/photo.ts";

const TITLE = `</title></script><img src=x onerror="alert(1)"> & 'so' on`;

const linkBox = (page: Page) => page.getByRole("textbox", { name: "Link", exact: true });
const kept = (page: Page) => page.getByLabel("Your assignments on this device");

test("Share leads to the instructor's page, whose snippets work and keep text as text", async ({
  page,
  host,
}) => {
  await open(page, "sliding", { board: BOARD });
  await menu(page, "Share");
  await page.getByRole("link", { name: "Put it in a course" }).click();
  await page.getByLabel("Ask for the student's id").uncheck();
  await page.getByLabel("Title, if you like").fill(TITLE);
  const preview = page.frameLocator("iframe");
  await expect(preview.getByRole("heading")).toHaveText(TITLE);
  await expect(root(preview)).toHaveAttribute("data-board", BOARD);

  const snippets = ["Frame", "Element"].map((name) =>
    page.getByRole("textbox", { name }).inputValue(),
  );
  const [iframe, element] = await Promise.all(snippets);
  await page.goto(await host(coursePage(iframe)));
  await expect(page.locator("iframe")).toHaveAttribute("title", TITLE);
  await hintAndWin(page.frameLocator("iframe"));
  await page.goto(await host(coursePage(element)));
  await expect(page.frameLocator("iframe").getByRole("heading", { level: 1 })).toHaveText(TITLE);
  await expect(page.locator("img")).toHaveCount(0);
});

test("every game can be set and previewed", async ({ page }) => {
  const games = await listedGames(page);
  await page.goto("./#/teach");
  // The first game is chosen at the start, so it comes last here.
  for (const { name: game, isAssignedAsRound } of games.toReversed()) {
    await page.getByLabel("Game", { exact: true }).selectOption(game);
    await expect(root(page.frameLocator("iframe"))).toHaveAttribute("data-game", game);
    const link = await linkBox(page).inputValue();
    expect(link.includes("round=10"), game).toBe(isAssignedAsRound);
  }
});

test("the HTML file holds the assignment, the solver and the picture", async ({
  page,
  context,
}, info) => {
  await page.goto(`./#/teach?${new URLSearchParams({ board: BOARD })}`);
  await page.getByLabel("Ask for the student's id").uncheck();
  await page.getByLabel("Title, if you like").fill(TITLE);
  const buffer = await photo(page, 600, 600, 3, 3);
  await page
    .getByLabel("Choose a picture")
    .setInputFiles({ name: "p.jpg", mimeType: "image/jpeg", buffer });
  await expect(page.getByText("A link can't hold your picture")).toBeVisible();
  await writeFile(info.outputPath("puzzle.html"), await download(page, "Download the HTML file"));

  await context.setOffline(true);
  await page.goto(`${pathToFileURL(info.outputPath("puzzle.html"))}#/sliding?rows=2`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(TITLE);
  await expect.poll(() => colourOf(cell(page, 1, 2))).toEqual(shade(1, 2));
  await hintAndWin(page);
});

test("an assignment outlasts a reload and a visit elsewhere, and loads from its zip", async ({
  page,
}) => {
  await page.goto("./#/teach");
  await page.getByLabel("Title, if you like").fill("Übung 3");
  await expect(linkBox(page)).toHaveValue(/bung\+3/);
  const link = await linkBox(page).inputValue();
  await page.reload();
  await expect(linkBox(page)).toHaveValue(link);
  await open(page, "puzzler");
  await page.goto("./#/teach");
  await expect(linkBox(page)).toHaveValue(link);
  const buffer = await download(page, "Download the SCORM zip");

  await button(page, "New").click();
  await expect(linkBox(page)).not.toHaveValue(link);
  await expect(kept(page).locator("option")).toHaveCount(2);
  await kept(page).selectOption(link);
  await button(page, "Delete").click();
  await expect(kept(page).locator("option")).toHaveCount(1);
  await page
    .getByLabel("Load its file or zip")
    .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  await expect(linkBox(page)).toHaveValue(link);

  await page.getByLabel("Where students find Ninefold").fill("https://");
  await expect(page.getByRole("alert")).toContainText("needs a server's name");
});

/** The seeds in a link, whether a single puzzle's or a set's. */
const seeds = (link: string) => decodeURIComponent(link).match(/(?<=seed=)\w+/g) ?? [];

test("a newcomer starts at making one, with nothing to load or delete", async ({ page }) => {
  await page.goto("./#/teach");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("1. Set it");
  await button(page, "One of each").click();
  await button(page, "Search by hand").click();
  await expect(page.getByLabel("Allow hints")).not.toBeChecked();
  for (const absent of [button(page, "Delete"), button(page, "Load"), kept(page)]) {
    await expect(absent).toHaveCount(0);
  }
  await page.getByLabel("Or paste one").fill(`#/sliding?board=${BOARD}`);
  await button(page, "Load").click();
  await expect(kept(page).getByRole("option")).toHaveText([/^8-Puzzle, board .*handed out by/]);
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Your assignments");
});

test("a change to a set that was handed out is a copy, unless it is called a correction", async ({
  page,
}) => {
  await page.goto("./#/teach");
  await button(page, "Search by hand").click();
  await button(page, "Copy: Link").click();
  const first = await linkBox(page).inputValue();
  await page.getByLabel("Title, if you like").fill("Week 2");
  await expect(linkBox(page)).toHaveValue(/Week\+2/);
  const copy = await linkBox(page).inputValue();
  expect(new Set([...seeds(first), ...seeds(copy)]).size).toBe(6);
  await expect(kept(page).getByRole("option")).toHaveText([
    "Week 2, 3 puzzles (not handed out yet; copy with new boards; changed: title)",
    /^Search by hand, 3 puzzles \(handed out [^;]*\d{4}[^;]*\)$/,
  ]);

  await page.reload();
  await expect(linkBox(page)).toHaveValue(copy);
  await page.getByLabel("This is a correction").check();
  await expect(linkBox(page)).toHaveValue(first.replace("Search+by+hand", "Week+2"));
  await linkBox(page).click();
  await button(page, "Copy with new boards").click();
  await expect(kept(page).getByRole("option")).toHaveText([
    /not handed out yet; copy with new boards\)$/,
    /^Week 2.*\(handed out .*; corrected: title\)$/,
    /^Search by hand/,
  ]);
  await kept(page).selectOption(first);
  await expect(linkBox(page)).toHaveValue(first);

  const listed = async () => (await kept(page).getByRole("option").allTextContents()).sort();
  const all = await listed();
  for (const [name, count] of [
    ["Delete", 2],
    ["Delete", 1],
    ["Bring it back", 2],
    ["Bring it back", 3],
  ] as const) {
    await button(page, name).click();
    await expect(kept(page).getByRole("option")).toHaveCount(count);
  }
  await expect.poll(listed).toEqual(all);
});

test("a draft that another tab hands out isn't changed in place", async ({ page, context }) => {
  await page.goto("./#/teach");
  await expect(page).toHaveURL(/assignment=/);
  const other = await context.newPage();
  await other.goto(page.url());
  await linkBox(other).click();
  await expect(button(page, "Copy with new boards")).toBeVisible();
});

test("the page doesn't write over an address that has just changed", async ({ page }) => {
  // The browser tells of a new address a moment after the change. Here that moment lasts.
  await page.addInitScript(() => {
    addEventListener("hashchange", (event) => event.stopImmediatePropagation());
  });
  await page.goto("./#/teach");
  await expect(page).toHaveURL(/assignment=/);
  await page.evaluate(() => location.assign("#/puzzler"));
  await page.getByLabel("Title, if you like").fill("Week 2");
  await page.waitForFunction(() => Object.values(localStorage).join().includes("Week+2"));
  await expect(page).toHaveURL(/#\/puzzler$/);
});

test("a worksheet doesn't get the seed of the assignment or the lab's questions", async ({
  page,
}) => {
  const print = page.getByRole("link", { name: "Print a worksheet" });
  await page.goto("./#/lab");
  const course = await page.getByRole("link", { name: "Put it in a course" }).getAttribute("href");
  expect(seeds(`${await print.getAttribute("href")}`)).not.toEqual(seeds(`${course}`));
  await page.goto(`./${course}`);
  const assigned = await page.getByLabel("Seed").inputValue();
  await expect(button(page, "Copy with new boards")).toHaveCount(0);
  await print.click();
  await expect(page.getByRole("heading", { name: "Answer key" })).toBeVisible();
  await expect(page.getByLabel("Seed")).not.toHaveValue(assigned);
  await page.getByLabel("Seed").fill(assigned);
  await expect(page.getByRole("alert")).toContainText("One of your assignments has this seed");
});
