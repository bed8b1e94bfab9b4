import type { Page } from "@playwright/test";
import { DESCRIBED_GAMES } from "./support/games.ts";
import {
  button,
  cell,
  expect,
  expectAccessible,
  menu,
  open,
  root,
  status,
  test,
} from "./support/index.ts";

const BOARD = "1 2 3/0 4 6/7 5 8";

const line = (page: Page) => page.getByLabel("Move or question");

async function type(page: Page, text: string) {
  await line(page).fill(text);
  await line(page).press("Enter");
}

for (const { name: game, needs, shortGame } of DESCRIBED_GAMES) {
  test(`${game} is read by its button, and by E only on the board`, async ({ page }) => {
    await open(page, game, { ...needs, board: shortGame.board });
    const aim = await status(page).innerText();
    await button(page, "Menu").press("e");
    await expect(status(page)).toHaveText(aim);
    await button(page, "Read the board").press("Enter");
    await expect(status(page)).toContainText(
      game === "lab"
        ? "Node 4: g 1, h 0. Node 3: g 1, h 2. Node 2: g 1, h 2."
        : /Row 1: |It goes into/,
    );
    const whole = await status(page).innerText();
    const stop = page.locator(".stage [tabindex='0']").first();
    await stop.press("t");
    await expect(status(page)).not.toHaveText(whole);
    await stop.press("e");
    await expect(status(page)).toHaveText(whole);
    await expect(root(page)).toHaveAttribute("data-moves", "0");
  });
}

test("a sliding board is explored without a move, and played from the typed line", async ({
  page,
}) => {
  await open(page, "sliding", { board: BOARD });
  await cell(page, 0, 0).press("Shift+ArrowDown");
  await expect(cell(page, 1, 0)).toBeFocused();
  await page.keyboard.press("h");
  await expect(status(page)).toHaveText("Row 2: gap, 4, 6.");
  await page.keyboard.press("5");
  await expect(status(page)).toHaveText("5: row 3, column 2.");
  await page.keyboard.press("u");
  await expect(cell(page, 1, 1)).toBeFocused();
  await expect(root(page)).toHaveAttribute("data-board", BOARD);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "How to play" })).toContainText("say everything");
  await page.keyboard.press("Escape");
  await page.keyboard.press("/");
  await expect(line(page)).toBeFocused();
  await expect(line(page)).toBeInViewport();
  await expectAccessible(page);
  await type(page, "dance");
  await expect(status(page)).toContainText("“dance” is no move or question here.");
  await type(page, "four, five, eight");
  await expect(page.getByRole("dialog", { name: "Solved!" })).toBeVisible();
});

test("a typed hint is refused where the link forbids hints", async ({ page }) => {
  await open(page, "sliding", { board: BOARD, hints: 0 });
  await type(page, "hint");
  await expect(status(page)).toHaveText("That can't be done now.");
});

test("after typing, the first press on a button counts, and so does its name typed", async ({
  page,
}) => {
  await open(page, "lightup", { seed: "a" });
  await type(page, "hint");
  await button(page, "Do it").click({ delay: 100 });
  await expect(root(page)).not.toHaveAttribute("data-moves", "0");
  await expect(line(page)).toBeFocused();
  const moves = await root(page).getAttribute("data-moves");
  await type(page, "hint");
  await expect(button(page, "Do it")).toBeVisible();
  await type(page, "do it");
  await expect(root(page)).not.toHaveAttribute("data-moves", `${moves}`);
});

test("sounds are off until they are switched on", async ({ page }) => {
  await page.addInitScript(`notes = [];
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (when) {
      notes.push(this.frequency.value);
      start.call(this, when);
    };`);
  await open(page, "sliding", { board: BOARD });
  await type(page, "1");
  await menu(page, "Settings");
  await page.getByLabel("Play sounds").check();
  await button(page, "Close").click();
  for (const text of ["1", "8"]) await type(page, text);
  await expect.poll(() => page.evaluate("notes")).toEqual([523, 784, 175, 147]);
});

test("counts and messages go on changing while the page is translated", async ({ page }) => {
  await open(page, "sliding", { board: BOARD });
  // As a browser does it: each text gives way to a <font>, now and whenever there is new text.
  await page.evaluate(() => {
    function translate() {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const found: Text[] = [];
      while (texts.nextNode()) found.push(texts.currentNode as Text);
      for (const text of found.filter(
        (it) => it.data.trim() && !it.parentElement?.closest("font"),
      )) {
        const font = document.createElement("font");
        font.textContent = `«${text.data}»`;
        text.replaceWith(font);
      }
    }
    translate();
    setInterval(translate, 50);
  });
  const moves = page.locator(".counters dd").first();
  await cell(page, 1, 1).click();
  await expect(moves).toHaveText("«1»");
  await expect(status(page)).toHaveText(/^«Slid 4 left[^«]*»$/);
  await cell(page, 2, 1).click();
  await expect(moves).toHaveText("«2»");
  await cell(page, 2, 2).click();
  await expect(page.getByRole("dialog")).toContainText("«That is the minimum.»");
});
