import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, cell, expect, expectAccessible, menu, open, root, test } from "./support/index.ts";
import { photo } from "./support/photo.ts";
import { entries, myGames, playTwo } from "./support/saves.ts";

async function exported(page: Page) {
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  return readFile(await (await download).path());
}

const choose = (page: Page, buffer: Buffer) =>
  page.getByLabel("Import").setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer });

test("a backup takes games and settings to another browser, and says so", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, "sliding");
  const played = await playTwo(page);
  await menu(page, "Settings");
  await page.getByLabel("Show the timer").uncheck();
  await expectAccessible(page);
  const backup = await exported(page);

  const other = await browser.newPage({ baseURL });
  await open(other, "sliding");
  await menu(other, "Settings");
  const said = other.getByRole("dialog").getByRole("status");
  await choose(other, Buffer.from("hello"));
  await expect(other.getByRole("alert")).toContainText("isn't a Ninefold backup");
  await choose(other, backup.subarray(0, -60));
  await expect(other.getByRole("alert")).toContainText("cut off");
  await choose(other, backup);
  await expect(said).toHaveText("Added: 1 game, 1 setting.");
  await expect(root(other)).toHaveAttribute("data-board", played);
  await expect(other.locator(".counters")).not.toContainText("Time");
  await choose(other, backup);
  await expect(said).toContainText("Nothing was added");
  await other.close();
});

test("a photo game arrives with its photo, and the browser's own game stays as it was", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, "sliding");
  const played = await playTwo(page);
  await menu(page, "Picture");
  const buffer = await photo(page, 300, 300, 3, 3);
  await page
    .getByLabel("Choose a picture")
    .setInputFiles({ name: "p.jpg", mimeType: "image/jpeg", buffer });
  await expect(page.getByLabel("Zoom")).toBeVisible();
  await myGames(page);
  const backup = await exported(page);

  const other = await browser.newPage({ baseURL });
  await open(other, "sliding");
  const own = await playTwo(other);
  await myGames(other);
  await choose(other, backup);
  await expect(entries(other)).toHaveCount(2);
  await open(other, "sliding");
  await expect(root(other)).toHaveAttribute("data-board", own);
  await expect(cell(other, 0, 0).locator("canvas")).toHaveCount(0);
  await myGames(other);
  await other.locator(`[data-board="${played}"]`).click();
  await expect(cell(other, 0, 0).locator("canvas")).toBeVisible();
  await other.close();
});
