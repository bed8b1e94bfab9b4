import { button, expect, menu, open, root, status, test } from "./support/index.ts";
import { entries } from "./support/saves.ts";

const PIECE = "S2G2B1G2";

test("a drawing outlasts a reload, Play and a new game, with its undo and its name", async ({
  page,
}) => {
  await open(page, "lightup", { board: "3:i" });
  await menu(page, "Editor");
  const editor = page.getByRole("dialog", { name: "Editor" });
  const centre = editor.getByRole("gridcell", { name: /row 2, column 2/ });
  await centre.press("4");
  await button(editor, "Rename").click();
  await editor.getByLabel("Name", { exact: true }).fill("<i>Cross</i>");
  await page.keyboard.press("Enter");
  await button(editor, "Clear").click();
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await page.reload();
  await menu(page, "Editor");
  await button(editor, "Undo").click();
  await expect(centre).toHaveText("4");
  await page.keyboard.press("Control+y");
  await expect(centre).not.toHaveText("4");
  await page.keyboard.press("Control+z");

  await button(editor, "New puzzle").click();
  await centre.press("0");
  await editor.getByLabel("Puzzle", { exact: true }).selectOption({ label: "<i>Cross</i>" });
  await button(editor, "Play").click();
  await expect(root(page)).toHaveAttribute("data-board", "3:d4d");
  await button(page, "Start a new game").click();
  await expect(status(page)).toHaveText("A new game.");

  await menu(page, "My games");
  await expect(entries(page).filter({ hasText: "Light Up editor" })).toHaveCount(2);
  await entries(page).filter({ hasText: "<i>Cross</i>" }).click();
  await expect(centre).toHaveText("4");
});

test("a drawing is shared and printed, and the game behind it isn't", async ({ page }) => {
  await open(page, "lightup", { board: "3:i" });
  await menu(page, "Editor");
  const editor = page.getByRole("dialog", { name: "Editor" });
  await editor.getByRole("gridcell", { name: /row 2, column 2/ }).press("4");
  await button(editor, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link to" })).toHaveValue(
    /#\/lightup\?board=3%3Ad4d$/,
  );
  await page.keyboard.press("Escape");

  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await button(editor, "Print").click();
  await expect(page.locator("body[data-printed]")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".stage .board")).toBeHidden();
  await expect(editor.getByRole("grid")).toBeVisible();
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("typed pieces fill the chosen size, and the result shows without scrolling", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "pieces");
  await menu(page, "Check your own set");
  const dialog = page.getByRole("dialog");
  const text = dialog.getByRole("textbox");
  await dialog.getByLabel("Columns").selectOption("4");
  await text.pressSequentially(`${PIECE} `.repeat(7));
  await expect(dialog.locator("[aria-current]")).toHaveAccessibleName("Piece 8, north: blank");
  await text.pressSequentially(`${PIECE} `.repeat(5));
  await expect(dialog.getByText("can't be solved")).toBeInViewport();

  const typed = await text.inputValue();
  await button(dialog, "Copy the game's pieces").click();
  await button(dialog, "Clear").click();
  await button(dialog, "Undo").dblclick();
  await expect(text).toHaveValue(typed);
  await button(dialog, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link to" })).toHaveValue(/#\/pieces\?board=S2G2/);
});
