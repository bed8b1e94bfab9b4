import type { Page } from "@playwright/test";
import {
  board,
  button,
  cell,
  expect,
  expectAccessible,
  fingers,
  menu,
  middle,
  open,
  root,
  status,
  test,
} from "./support/index.ts";

/** A 4 in the middle, and the lights that it takes. */
const CROSS = "3:d4d";
const LIGHTS = [
  [0, 1],
  [1, 0],
  [1, 2],
  [2, 1],
] as const;

const expectWon = (page: Page) => expect(root(page)).toHaveAttribute("data-status", "won");
const marks = (page: Page) => page.getByRole("gridcell", { name: /^Marked/ });

test("a game is won by mouse", async ({ page }) => {
  await open(page, "lightup", { board: CROSS });
  await cell(page, 0, 0).click({ button: "right" });
  await expect(cell(page, 0, 0)).toHaveAccessibleName("Marked, dark, row 1, column 1");
  for (const [row, col] of LIGHTS) await cell(page, row, col).click();
  await expectWon(page);
  await expect(page.getByRole("dialog")).toContainText("All lit!");
  await expectAccessible(page);
});

test("a game is won by keyboard, from accessible names alone", async ({ page }) => {
  await open(page, "lightup", { board: CROSS });
  await page.getByRole("gridcell", { name: /^Clue 4/ }).focus();
  await page.keyboard.press("s");
  await expect(status(page)).toContainText("Up: 1 dark. Right: 1 dark.");
  for (const [there, place, back] of [
    ["ArrowUp", "Enter", "ArrowDown"],
    ["ArrowRight", "Space", "ArrowLeft"],
    ["ArrowDown", "l", "ArrowUp"],
  ]) {
    await page.keyboard.press(there);
    await page.keyboard.press(place);
    await expect(page.locator(":focus")).toHaveAccessibleName(/^Light, row/);
    await page.keyboard.press(back);
  }
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("x");
  await expect(marks(page)).toHaveCount(1);
  await page.keyboard.press("Delete");
  await expect(marks(page)).toHaveCount(0);
  await button(page, "Say what the cursor's cell sees").press("Enter");
  await expect(status(page)).toHaveText(
    "From row 2, column 1. Up: 1 lit, edge. Right: clue 4. Down: 1 lit, edge. Left: edge.",
  );
  await page.getByRole("gridcell", { name: /^Dark,/ }).press("Enter");
  await expectWon(page);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a game is won, with marks by long press, switch and drag", async ({ page }) => {
    await open(page, "lightup", { board: CROSS });
    const touch = await fingers(page);
    await touch.down(await middle(cell(page, 0, 0)));
    await expect(marks(page)).toHaveCount(1);
    await touch.up();
    await button(page, "Mark").tap();
    await cell(page, 0, 2).tap();
    await expect(marks(page)).toHaveCount(2);
    await button(page, "Light").tap();
    await touch.drag(await middle(cell(page, 2, 0)), await middle(cell(page, 2, 2)));
    await expect(marks(page)).toHaveCount(5);
    expect(await board(page)).toBe(CROSS);
    for (const [row, col] of LIGHTS) await cell(page, row, col).tap();
    await expectWon(page);
  });
});

for (const mouseButton of ["left", "right"] as const) {
  test(`a ${mouseButton} drag paints or wipes marks as one step`, async ({ page }) => {
    await open(page, "lightup", { board: "6x2:bLaBg" });
    const drag = async () => {
      await cell(page, 0, 0).hover();
      await page.mouse.down({ button: mouseButton });
      await cell(page, 0, 1).hover();
      await cell(page, 0, 5).hover();
      await page.mouse.up({ button: mouseButton });
    };
    await drag();
    await expect(marks(page)).toHaveCount(4);
    await page.reload();
    await expect(marks(page)).toHaveCount(4);
    await drag();
    await expect(marks(page)).toHaveCount(0);
    await button(page, "Undo").click();
    await expect(marks(page)).toHaveCount(4);
    await button(page, "Undo").click();
    await expect(marks(page)).toHaveCount(0);
    expect(await board(page)).toBe("6x2:bLaBg");
  });
}

test("errors are shown and told, unless they are turned off", async ({ page }) => {
  await open(page, "lightup", { board: "5x1:bBa0" });
  await cell(page, 0, 0).click();
  await cell(page, 0, 1).click();
  await expect(status(page)).toContainText("shine on each other");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/clashes/);
  await expectAccessible(page);

  await menu(page, "Settings");
  await page.getByLabel("Show clashing lights").uncheck();
  await button(page, "Close").click();
  await expect(cell(page, 0, 0)).toHaveAccessibleName("Light, row 1, column 1");
  await cell(page, 0, 1).click();
  await cell(page, 0, 1).click();
  await expect(status(page)).toHaveText("Light on row 1, column 2. 1 cell dark.");

  await cell(page, 0, 3).click();
  await expect(status(page)).toContainText("All lit, but not solved. The lights at row 1");
  await expect(cell(page, 0, 4)).toHaveAccessibleName(/too many lights/);
  await expectAccessible(page);
});

test("hints point out a mistake, give reasons and win", async ({ page }) => {
  await open(page, "lightup", { board: CROSS });
  await cell(page, 0, 0).click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("The light at row 1, column 1 is wrong");
  await button(page, "Do it").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("has only four free neighbours");
  await expect(page.getByRole("gridcell", { name: /hinted/ })).toHaveCount(4);
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/part of the hint/);
  await expectAccessible(page);
  await button(page, "Do it").click();
  await expectWon(page);
});

test("Solve wins from a wrong position", async ({ page }) => {
  await open(page, "lightup", { board: "3:LaLa4d" });
  await button(page, "Solve").click();
  await expectWon(page);
});

test("the page opens without the solver, and deals with it", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, "lightup");
  expect(await board(page)).toMatch(/^7:/);
  expect(fetched.filter((url) => url.includes("engine"))).toEqual([]);
  await page.getByRole("button", { name: /^Size and options/ }).click();
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Difficulty").selectOption("hard");
  await page.getByLabel("Rows").selectOption("1");
  await expect(page.getByRole("alert")).toContainText("too small");
  await page.getByLabel("Rows").selectOption("5");
  await button(page, "Start").click();
  await expect(root(page)).toHaveAttribute("data-board", /^7x5:/);
});

test("a seed deals here what it deals natively", async ({ page }) => {
  await open(page, "lightup", { rows: 8, cols: 12, difficulty: "hard", seed: "week2" });
  expect(await board(page)).toBe("12x8:iBaBf1BcBa4a2e2l2bBl1e3a2aBc2BfBaBi");
});

test("Share writes the three forms", async ({ page }) => {
  await open(page, "lightup", { board: "https://puzz.link/p?akari/4/2/6.j" });
  await menu(page, "Share");
  for (const [name, text] of [
    ["KIT description", "4x2:1aBe"],
    ["Tatham game ID", "4x2:1aBe"],
    ["puzz.link", "https://puzz.link/p?akari/4/2/6.k"],
  ]) {
    await expect(page.getByRole("textbox", { name })).toHaveValue(text);
  }
});

test("the editor counts solutions as one draws, and keeps the drawing", async ({ page }) => {
  await open(page, "lightup", { board: "3:i" });
  await menu(page, "Editor");
  const editor = page.getByRole("dialog", { name: "Editor" });
  const centre = editor.getByRole("gridcell", { name: /row 2, column 2/ });
  await expect(editor.getByRole("status")).toContainText("Several solutions");
  for (const letter of "AB") {
    const only = editor.getByRole("gridcell", { name: `only in solution ${letter}` });
    await expect(only.first()).toHaveText(letter);
  }
  await expectAccessible(page);
  await centre.press("3");
  await expect(editor.getByRole("status")).toHaveText("No solution.");
  await button(editor, "Clue 4").click();
  await centre.click();
  await expect(editor.getByRole("status")).toHaveText("Exactly one solution.");
  await page.keyboard.press("Escape");
  expect(await board(page)).toBe("3:i");
  await menu(page, "Editor");
  await button(editor, "Play").click();
  await expect(root(page)).toHaveAttribute("data-board", CROSS);
});

test("a large board zooms, and a hint comes into view", async ({ page }) => {
  await open(page, "lightup", { board: `50:${"B".repeat(2498)}1a` });
  const width = async () => (await cell(page, 0, 0).boundingBox())?.width ?? 0;
  expect(await width()).toBe(24);
  await page.locator("[aria-label='Zoom in']").click();
  await expect.poll(width).toBeGreaterThan(24);
  await expect(cell(page, 49, 49)).not.toBeInViewport();
  await page.locator(".toolbar").getByText("Hint").click();
  await expect(cell(page, 49, 49)).toBeInViewport();
});

test("on a large board, a broken clue keeps to its cell", async ({ page }) => {
  await open(page, "lightup", { board: `50:a0${"B".repeat(2498)}` });
  await cell(page, 0, 0).click();
  await expect(page.locator(".broken")).toBeVisible();
  expect(await page.locator(".broken").boundingBox()).toEqual(await cell(page, 0, 1).boundingBox());
});

test("a puzzle prints on one page, without the controls", async ({ page }) => {
  await open(page, "lightup", { rows: 40, cols: 25, seed: "print" });
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await menu(page, "Print");
  await expect(page.locator("body[data-printed]")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".lightup-switch")).toBeHidden();
  await expect(page.locator(".open").first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  const title = await page.locator("h1").evaluate((heading) => {
    const text = new Range();
    text.selectNodeContents(heading);
    const { x, width } = text.getBoundingClientRect();
    return x + width / 2;
  });
  expect(title).toBeCloseTo((await middle(page.getByRole("grid"))).x, 0);
});

test("a vast board is drawn in turns, until every cell is there to play", async ({ page }) => {
  await open(page, "lightup", { board: `45x70:${"z".repeat(121)}d` });
  await cell(page, 0, 0).focus();
  await expect(page.locator(".vast .cell")).toHaveCount(45 * 70);
  await expect(cell(page, 0, 0)).toBeFocused();
  await page.locator(".vast .cell").last().click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
});
