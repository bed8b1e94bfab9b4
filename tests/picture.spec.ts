import type { Page } from "@playwright/test";
import { button, cell, expect, expectAccessible, menu, open, root, test } from "./support/index.ts";
import { colourOf, photo, shade } from "./support/photo.ts";
import { entries, myGames, playTwo } from "./support/saves.ts";

const SOLVED_BUT_ONE = "1 2 3 4 5/6 7 8 9 10/11 12 13 0 14";

async function choose(page: Page, buffer: Buffer, name = "photo.jpg") {
  await menu(page, "Picture");
  await page.getByLabel("Choose a picture").setInputFiles({ name, mimeType: "image/jpeg", buffer });
}

test("a picture is cut into a 3×5 board, can be peeked at, and survives a reload", async ({
  page,
}) => {
  await open(page, "sliding", { board: SOLVED_BUT_ONE });
  await choose(page, await photo(page, 1000, 600, 5, 3));
  await expect(page.getByLabel("Zoom")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Done").click();
  await page.reload();
  for (const [row, col, home] of [
    [0, 0, 0],
    [1, 2, 2],
    [0, 4, 4],
    [2, 4, 3],
  ]) {
    await expect.poll(() => colourOf(cell(page, row, col))).toEqual(shade(row, home));
  }
  await expect(cell(page, 0, 0)).toHaveText("");
  await button(page, "Peek at the goal").click();
  await expect.poll(() => colourOf(cell(page, 2, 4))).toEqual(shade(2, 4));
  await expect(root(page)).toHaveAttribute("data-board", SOLVED_BUT_ONE);
});

test("the crop moves, and tiles that look alike get numbers", async ({ page }) => {
  await open(page, "sliding", { board: "1 2/0 3" });
  await choose(page, await photo(page, 1200, 600, 4, 2));
  await expect.poll(() => colourOf(cell(page, 0, 0))).toEqual(shade(0, 1));
  await page.getByLabel("Across").fill("0");
  await expect.poll(() => colourOf(cell(page, 0, 0))).toEqual(shade(0, 0));
  await page.getByLabel("Down").fill("0");
  await page.getByLabel("Zoom").fill("400");
  await expect(cell(page, 0, 0)).toHaveText("1");
});

test("a 48-megapixel photo that the camera turned stands upright", async ({ page }) => {
  await open(page, "sliding", { board: "1 2 3/4 5 6/7 8 9/10 0 11" });
  const jpeg = await photo(page, 8000, 6000, 4, 3);
  // An EXIF block with orientation 6: turn a quarter clockwise.
  const exif = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  await choose(page, Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]));
  await expect.poll(() => colourOf(cell(page, 0, 0)), { timeout: 60_000 }).toEqual(shade(2, 0));
  await expect.poll(() => colourOf(cell(page, 1, 2))).toEqual(shade(0, 1));
});

test("a file that can't be decoded is named, and the game goes on", async ({ page }) => {
  await open(page, "sliding");
  await choose(page, Buffer.from("not a picture"), "<b>.heic");
  await expect(page.getByRole("alert")).toContainText("“<b>.heic” can't be decoded");
  await page.getByLabel("On the tiles").selectOption("fox");
  await button(page, "Done").click();
  await expect(cell(page, 0, 0).locator("canvas")).toBeVisible();
  await cell(page, 2, 1).click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
});

test("a picture can be pasted on the page", async ({ page }) => {
  await open(page, "sliding", { board: "1 2/0 3" });
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], "image.jpg", { type: "image/jpeg" }),
      );
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...(await photo(page, 200, 200, 2, 2))],
  );
  await expect.poll(() => colourOf(cell(page, 0, 1))).toEqual(shade(0, 1));
});

test("no picture replaces another, and each has its own crop", async ({ page }) => {
  await open(page, "sliding", { board: "1 2/0 3" });
  await choose(page, await photo(page, 1200, 600, 4, 2), "wide.jpg");
  await page.getByLabel("Across").fill("0");
  const picture = async (name: string) => ({
    name,
    mimeType: "image/jpeg",
    buffer: await photo(page, 300, 100 * name.length, 3, 3),
  });
  await page.getByLabel("Choose a picture").setInputFiles(await picture("second.jpg"));
  await expect(page.getByLabel("Across")).toHaveValue("500");
  await page.getByLabel("On the tiles").selectOption({ label: "wide.jpg" });
  await expect(page.getByLabel("Across")).toHaveValue("0");

  const forClass = await picture("class.jpg");
  await page.goto("./#/teach");
  await page.getByLabel("Choose a picture").setInputFiles(forClass);
  await expect(page.getByLabel("On the tiles").locator(":checked")).toHaveText("class.jpg");
  await open(page, "sliding", { board: "1 2/0 3" });
  await expect.poll(() => colourOf(cell(page, 0, 1))).toEqual(shade(0, 1));
  await menu(page, "My games");
  await expect(page.locator(".entry b")).toHaveText(["class.jpg", "second.jpg", "wide.jpg"]);
});

test("a game with numbers comes back with numbers, by Undo and from My games", async ({ page }) => {
  const canvases = page.locator(".stage canvas");
  async function dealWithPicture() {
    await button(page, "Start a new game").click();
    await menu(page, "Picture");
    await page.getByLabel("On the tiles").selectOption("fox");
    await button(page, "Done").click();
    await expect(canvases).not.toHaveCount(0);
  }
  async function expectNumbers() {
    await expect(root(page)).toHaveAttribute("data-moves", "2");
    await menu(page, "Picture");
    await expect(page.getByLabel("On the tiles")).toHaveValue("");
    await button(page, "Done").click();
    await expect(canvases).toHaveCount(0);
  }
  await open(page, "sliding");
  await playTwo(page);
  await dealWithPicture();
  await button(page, "Undo").click();
  await expectNumbers();
  await dealWithPicture();
  await myGames(page);
  await entries(page).click();
  await expectNumbers();
});
