import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { listedGames } from "./support/games.ts";
import { BOARD, coursePage, download, hintAndWin, test } from "./support/hosts.ts";
import {
  board,
  button,
  cell,
  expect,
  expectAccessible,
  menu,
  open,
  root,
} from "./support/index.ts";
import { colourOf, photo, shade } from "./support/photo.ts";
import { solution } from "./support/sliding.ts";

const TITLE = `</title></script><img src=x onerror="alert(1)"> & 'so' on`;

const linkBox = (page: Page) => page.getByRole("textbox", { name: "Link", exact: true });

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

test("a class's records are replayed into a table and a CSV without formulas", async ({ page }) => {
  await page.goto("./#/teach");
  await page.getByLabel("Board", { exact: true }).selectOption("student");
  await page.getByLabel("Exact distance").selectOption("4");
  // So few boards are this near that a random seed may deal the same one as "next week" below.
  await page.getByLabel("Seed").fill("week 2");
  await page.getByLabel("Full marks for").selectOption("0");
  await linkBox(page).click();
  const link = await linkBox(page).inputValue();

  const records = [];
  for (const [id, address] of [
    ["=SUM(A1)", link],
    ["<b>s2", link.replace("distance=4", "distance=6")],
  ]) {
    const student = await page.context().newPage();
    await student.goto(address);
    await student.getByLabel("Student id").fill(id);
    await button(student, "Start").click();
    for (const { key } of solution(await board(student))) await student.keyboard.press(key);
    records.push(await student.getByRole("textbox", { name: "Record to hand in" }).inputValue());
    await student.close();
  }

  await page.getByLabel("Records:").fill([...records, records[0].slice(0, -9)].join("\n"));
  await button(page, "Check the records").click();
  await expect(page.getByRole("alert")).toContainText("The boards weren't checked");
  await button(page, "Use the link above").click();
  await expect(page.getByRole("alert")).toContainText("This table is old");
  await expect(button(page, "Download CSV")).toBeDisabled();
  await button(page, "Check the records").click();
  await expect(page.getByText("Checked 3 of 3: 1 valid and solved.")).toBeVisible();
  await expect(page.getByRole("row").nth(2)).toContainText(
    "This isn't the assignment's board for <b>s2.",
  );
  const lines = `${await download(page, "Download CSV")}`.split("\r\n");
  expect(lines[0]).toBe(
    "\ufeffstudent,game,board,valid,solved,moves,minimum,assisted,score,message",
  );
  expect(lines[1]).toMatch(/^'=SUM\(A1\),sliding,[\d /]+,true,true,4,4,false,1,$/);
  expect(lines[3]).toContain("checksum");

  await page.getByLabel("Seed").fill("next week");
  await button(page, "Use the link above").click();
  await button(page, "Check the records").click();
  await expect(page.getByRole("alert")).toContainText("Records of a different assignment: 2 of 3");
  await page.getByRole("button", { name: /^Use 8-Puzzle, seed/ }).click();
  await button(page, "Check the records").click();
  await expect(page.getByText("Checked 3 of 3: 1 valid and solved.")).toBeVisible();

  // The preview is a page of its own, with its own tests; axe would take its landmarks for doubles.
  await page.locator("iframe").evaluate((preview) => preview.setAttribute("hidden", ""));
  await expectAccessible(page);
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
  const kept = page.getByLabel("Your assignments on this device");
  await expect(kept.locator("option")).toHaveCount(2);
  await kept.selectOption(link);
  await button(page, "Delete").click();
  await expect(kept.locator("option")).toHaveCount(1);
  await page
    .getByLabel("Load its file or zip")
    .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  await expect(linkBox(page)).toHaveValue(link);

  await page.getByLabel("Where students find Ninefold").fill("https://");
  await expect(page.getByRole("alert")).toContainText("needs a server's name");
});
