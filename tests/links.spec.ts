import type { Route } from "@playwright/test";
import { DESCRIBED_GAMES } from "./support/games.ts";
import {
  board,
  button,
  cell,
  drop,
  expect,
  expectAccessible,
  menu,
  open,
  paste,
  reference,
  root,
  status,
  test,
} from "./support/index.ts";

test("Share copies a link that holds the board and its goal", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "sliding", { goal: "first", rows: 3, cols: 4 });
  await cell(page, 0, 1).click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  const shared = await board(page);
  await menu(page, "Share");
  await expect(page.getByText("Copied.")).toBeVisible();
  await expectAccessible(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain("goal=first");
  const other = await context.newPage();
  await other.goto(link);
  await expect(root(other)).toHaveAttribute("data-board", shared);
});

for (const { name: game, editor } of DESCRIBED_GAMES) {
  if (editor === null) continue;
  test(`nothing in ${game} leads round a link's ban on the solver`, async ({ page }) => {
    await open(page, game, { seed: "exam", solve: 0 });
    await button(page, "Menu").click();
    const entries = page.getByRole("dialog", { name: "Menu" });
    await expect(entries).not.toContainText(editor);
    await expect(entries.getByRole("link", { name: /lab|course|solver/ })).toHaveCount(0);
    await button(entries, "Share").click();
    await expect(page.getByRole("textbox", { name: "Link to this board" })).toHaveValue(/solve=0$/);
  });
}

test("a bad link says what is wrong, and leaves a game to play", async ({ page }) => {
  for (const [fragment, fault] of [
    ["#/chess", "no game “chess”"],
    ["#/sliding?rows=17", "from 2 to 16"],
    ["#/sliding?board=1+2/3+3", "3 appears twice"],
    ["#/sliding?seed=a&deal=2", "newer version"],
    ["#/sliding?board=2+1/3+0", "can't be solved"],
    ["#/%3Cimg%20src=x%3E", "%3Cimg"],
  ]) {
    await page.goto(`./${fragment}`);
    await expect(page.getByRole("alert")).toContainText(fault);
    await expect(root(page)).toHaveAttribute("data-status", "playing");
  }
  await expectAccessible(page);
});

test("a link's board that was mended in reading comes with its notice", async ({ page }) => {
  await open(page, "lightup", { board: "3:B" });
  await expect(status(page)).toContainText("8 cells were missing");
});

test("Open keeps a refused text, and takes a goal", async ({ page }) => {
  await open(page, "sliding");
  await menu(page, "Open");
  const text = page.getByLabel("Type, paste or drop a board");
  await text.fill("# solvable\n3\n1 3 4\n8 0 2\n7 6 5\n");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("It can reach the goal “snail”");
  await expectAccessible(page);
  await page.getByLabel("Goal").selectOption("board");
  await page.getByLabel("The board to reach").fill("1 3 4/0 8 2/7 6 5");
  await button(page, "Open").click();
  await cell(page, 1, 0).click();
  await expect(root(page)).toHaveAttribute("data-status", "won");
});

test("a board can be dropped on the page as a UTF-16 file, or pasted", async ({ page }) => {
  await open(page, "sliding");
  await drop(page, "board.txt", Buffer.from("\ufeff2 8 7\r\n5 3 4\r\n6 1 0\r\n", "utf16le"));
  await button(page, "Open").click();
  await expect(root(page)).toHaveAttribute("data-board", "2 8 7/5 3 4/6 1 0");

  await paste(page, "4 1 2/5 0 3");
  await expect(root(page)).toHaveAttribute("data-board", "4 1 2/5 0 3");
});

test("a pasted board gets the goal of the game, which Open shows", async ({ page }) => {
  await open(page, "sliding", { goal: "first" });
  await paste(page, "1 0 2/3 4 5/6 7 8");
  await expect(root(page)).toHaveAttribute("data-board", "1 0 2/3 4 5/6 7 8");
  await menu(page, "Open");
  await expect(page.getByLabel("Goal", { exact: true })).toHaveValue("first");
  await page.keyboard.press("Escape");
  await cell(page, 0, 0).click();
  await expect(root(page)).toHaveAttribute("data-status", "won");

  await open(page, "sliding", { board: "1 2/3 0", goal: "1 2/0 3" });
  await paste(page, "1 2 3/4 0 5");
  await expect(page.getByLabel("Goal", { exact: true })).toHaveValue("current");
  await expect(page.getByRole("alert")).toContainText("the goal is 2×2");
});

test("what is typed while a file is being read stays", async ({ page }) => {
  const engine = new Promise<Route>((hold) => page.route("**/engine.wasm", hold));
  await open(page, "sliding");
  await drop(page, "board.txt", Buffer.from("2 8 7\n5 3 4\n6 1 0\n"));
  const reading = page.getByRole("progressbar", { name: "Reading the file" });
  await expect(reading).toBeVisible();
  const text = page.getByLabel("Type, paste or drop a board");
  await text.fill("4 1 2/5 0 3");
  await expect(reading).toHaveCount(0);
  await (await engine).continue();
  await button(page, "Open").click();
  await expect(root(page)).toHaveAttribute("data-board", "4 1 2/5 0 3");
});

test("Open shows a printed board as it was read, before it replaces anything", async ({ page }) => {
  await open(page, "sliding", { board: "123456078" });
  await cell(page, 2, 1).click();
  await paste(page, "Week 2\narray([[4, 1, 2],\n       [5, 6, 3]])");
  const preview = page.getByRole("region", { name: "The board as it was read" });
  await expect(preview).toContainText("4 1 2/5 0 3");
  await expect(preview).toContainText("“6” was taken for the gap.");
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await expectAccessible(page);

  await page.getByLabel("Type, paste or drop a board").fill("4 1 2\n5 5 0");
  await expect(preview).toHaveCount(0);
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("Line 2 is “5 5 0”. A form that works is");
  await page.keyboard.press("Escape");
  await expect(root(page)).toHaveAttribute("data-moves", "1");
});

test("Open plays a pasted answer, and Back returns to the game", async ({ page }) => {
  await open(page, "sliding", { board: "123056478" });
  await cell(page, 0, 0).click();
  await paste(page, "Move 4 up\nMove 7 left\nMove 1 left");
  await expect(page.getByText("Open plays 2 moves of it")).toBeVisible();
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("Step 3 is wrong. Tile 1 can't go left.");
  await expect(root(page)).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
  await page.goBack();
  await expect(root(page)).toHaveAttribute("data-board", "0 2 3/1 5 6/4 7 8");
});

test("the reference cases read in the page as they should", async ({ page }) => {
  test.slow();
  const cases = (reference("../cases/inputs.jsonl") + reference("../cases/printed.jsonl"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const { game, name, input, options, reads_as, must_match, solve } of cases) {
    await test.step(name, async () => {
      await page.goto(
        `./#/${game}?${new URLSearchParams({ board: input, embed: "1", ...options })}`,
      );
      if (reads_as) await expect(root(page)).toHaveAttribute("data-board", reads_as);
      if (must_match)
        await expect(page.getByRole("alert")).toContainText(new RegExp(must_match, "i"));
      if (game !== "sliding" || !solve) return;
      if (solve.status) return expect(page.getByRole("alert")).toContainText("can't be solved");
      await expect(root(page)).toHaveAttribute("data-status", "playing");
      await button(page, "Solve").click();
      await expect(root(page)).toHaveAttribute("data-status", "won");
      await expect(root(page)).toHaveAttribute("data-moves", `${solve.length}`);
    });
  }
});
