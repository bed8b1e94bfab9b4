import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { listedGames } from "./support/games.ts";
import { BOARD, coursePage, download, hintAndWin, test } from "./support/hosts.ts";
import { button, cell, expect, menu, open, root } from "./support/index.ts";
import { colourOf, photo, shade } from "./support/photo.ts";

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

test("an assignment outlasts a reload and a visit elsewhere, and loads from its zip", async ({
  page,
}) => {
  await page.goto("./#/teach");
  await page.getByLabel("Title, if you like").fill("Übung 3");
  await expect(linkBox(page)).toHaveValue(/bung\+3/);
  const link = await linkBox(page).inputValue();
  await page.reload();
  await expect(linkBox(page)).toHaveValue(link);
  // The page writes its own address just after it is drawn, over any that came in that moment.
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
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
