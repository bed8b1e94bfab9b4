import { button, expect, expectAccessible, menu, open, root, test } from "./support/index.ts";
import {
  boardText,
  cell,
  downloaded,
  figure,
  lab,
  nodes,
  press,
  region,
  runAt,
  said,
} from "./support/lab.ts";

test.describe("search", () => {
  test("is stepped to the goal and back by keyboard", async ({ page }) => {
    await lab(page, { board: "1 2 3/4 5 6/0 7 8" });
    await expect(nodes(page, "Tree")).toHaveCount(1);
    await press(page, "Step");
    await expect(said(page)).toHaveText(
      "Expanded the start (g 0, h 2, f 2). Its children: two in the frontier.",
    );
    await expect(nodes(page, "Waiting nodes").first()).toHaveAccessibleName(
      "g 1, h 1, f 2: tile 7 moved, in the frontier",
    );
    await press(page, "Step", 2);
    await expect(said(page)).toHaveText("Found the goal in 2 moves, the minimum.");
    await expect(nodes(page, "Path")).toHaveCount(3);
    await expect(button(page, "Step")).toBeDisabled();
    await expectAccessible(page);

    await press(page, "Step back");
    await expect(figure(page, "Step")).toHaveText("2");
    await expect(nodes(page, "Path")).toHaveCount(0);
    await nodes(page, "Tree").first().focus();
    await page.keyboard.press("ArrowDown");
    await expect(region(page, "This node")).toContainText("g 1, h 3, f 4: tile 4 moved");
    await page.keyboard.press("ArrowRight");
    await expect(region(page, "This node")).toContainText("tile 7 moved, expanded");
    await press(page, "Restart");
    await expect(figure(page, "Generated")).toHaveText("0");
  });

  test("runs, pauses, and steps back from the end of a long run", async ({ page }) => {
    await lab(page, { algorithm: "idastar", heuristic: "misplaced" });
    await runAt(page, "20 a second");
    await expect(figure(page, "Step")).toHaveText(/\d\d/);
    await press(page, "Pause");
    await expect(said(page)).toContainText("Expanded");
    await runAt(page, "Full speed");
    await expect(said(page)).toContainText("20 moves, the minimum");
    await expect(figure(page, "Generated")).toHaveText("18,973");
    await expect(figure(page, "Step")).toHaveText("10,968");
    await press(page, "Step back", 2);
    await expect(said(page)).toContainText("(g 18, h 2, f 20)");
    await expect(figure(page, "Step")).toHaveText("10,966");
  });

  test("explains each heuristic, and keeps the choice in the link", async ({ page }) => {
    await lab(page, { board: "3 8 1/6 5 4/0 2 7" });
    const node = region(page, "This node");
    await expect(cell(page, 0, 0)).toHaveAccessibleName(/Tile 3, adds 2: 2 columns away/);
    await page.getByLabel("Heuristic", { exact: true }).selectOption("conflict");
    await expect(node.getByRole("heading", { name: "Linear conflict: h = 24" })).toBeVisible();
    await expect(node.getByRole("row", { name: /^6 5 4 .* \+4$/ })).toBeVisible();
    await page.getByLabel("Heuristic", { exact: true }).selectOption("patterns");
    await expect(node.getByRole("row", { name: /the table gives/ })).toHaveCount(2);
    await page.reload();
    await expect(node).toContainText("Pattern databases");
    await page.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
    await expect(node).toContainText("no heuristic");
    await expectAccessible(page);
  });

  test("stops breadth-first at its budget, and says why", async ({ page }) => {
    test.slow();
    await open(page, "sliding", { rows: 16, cols: 16, seed: "wide" });
    await menu(page, "The lab");
    await page.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
    await runAt(page, "Full speed");
    await expect(said(page)).toContainText("125,000 nodes in memory", { timeout: 80_000 });
  });

  test("races methods, with the command's counts in the table and the CSV", async ({ page }) => {
    await lab(page);
    const race = region(page, "Race");
    for (const name of [
      "Breadth-first",
      "Depth-first",
      "Depth-limited",
      "Iterative deepening",
      "Misplaced tiles",
    ]) {
      await race.getByLabel(name).uncheck();
    }
    await press(page, "Start the race");
    await expect(race.getByRole("status")).toHaveText("The race is over.");
    await expect(race.getByRole("row")).toHaveCount(14);
    const row = "A*, Manhattan distance 280 164 101 20 minimal";
    await expect(race.getByRole("row", { name: row, exact: true })).toBeVisible();
    await expect(race.getByRole("img")).toHaveAccessibleName(/logarithmic/);
    expect(await downloaded(page, "Download CSV")).toContain(
      "\r\n8 4 5/3 1 2/7 6 0,last,astar,manhattan,280,164,101,20,minimal,\r\n",
    );
    await expectAccessible(page);
  });

  test("shows every row of the race, until the conventions change", async ({ page }) => {
    await lab(page, { board: "1 2 3/0 5 6/4 7 8" });
    const results = page.getByRole("group", { name: "Results" });
    await press(page, "Start the race");
    await expect(region(page, "Race").getByRole("status")).toHaveText("The race is over.");
    await expect(results.getByRole("row")).toHaveCount(22);
    expect(await results.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    await page.getByLabel("Algorithm", { exact: true }).selectOption("greedy");
    await page.getByText(/^Move order, ties/).click();
    await expect(results).toBeVisible();
    await page.getByLabel("The gap goes").selectOption("rudl");
    await expect(results).toHaveCount(0);
  });

  test("keeps the focus and the open conventions at the goal and back", async ({ page }) => {
    await lab(page, { board: "1 2 3/4 5 6/0 7 8" });
    await page.getByText(/^Move order, ties/).click();
    for (const [name, times, step] of [
      ["Step", 3, "3"],
      ["Step back", 1, "2"],
      ["Side by side", 1, "2"],
      ["Boards", 1, "2"],
    ] as const) {
      await press(page, name, times);
      await expect(figure(page, "Step")).toHaveText(step);
      await expect(button(page, name)).toBeFocused();
      await expect(page.getByLabel("The gap goes")).toBeVisible();
    }
    await press(page, "Deal another");
    await expect(figure(page, "Step")).toHaveText("0");
    await expect(page.getByLabel("The gap goes")).toBeVisible();
  });

  test("draws only the end of depth-first's long answer, and saves all of it", async ({ page }) => {
    await lab(page, { board: "8 6 4/2 1 3/5 7 0", goal: "first", algorithm: "dfs" });
    await runAt(page, "Full speed");
    await expect(said(page)).toContainText("9,612 moves, which may not be the minimum");
    await expect(nodes(page, "Path")).toHaveCount(120);
    expect((await downloaded(page, "Download all moves")).split(" ")).toHaveLength(9612);
  });

  test("takes the tab's own heuristic where it fits, and never calls that minimal", async ({
    page,
  }) => {
    const own = { board: "1 2 3/0 5 6/4 7 8", heuristic: "own" };
    await lab(page, own);
    await expect(page.getByRole("alert")).toContainText("isn't in this tab");
    await page.evaluate(() => {
      const values = Array(181_440).fill(0.25);
      sessionStorage.setItem("ninefold:lab-heuristic", `1 2 3/4 5 6/7 8 0\n${values}`);
    });
    await page.reload();
    await expect(region(page, "This node")).toContainText("Your heuristic: h = 0.25");
    await runAt(page, "Full speed");
    await expect(said(page)).toContainText("3 moves. With your own heuristic, that may not be");
    await press(page, "Start the race");
    await expect(
      page.getByRole("row", { name: /^A\*, Your heuristic .* 3 solved$/ }),
    ).toBeVisible();
    await lab(page, { heuristic: "own", goal: "first" });
    await expect(page.getByRole("alert")).toContainText("is for the goal 1 2 3/4 5 6/7 8 0");
    await lab(page, { rows: "4" });
    await expect(page.getByText("Your heuristic is for 3×3 boards")).toBeVisible();
    await expect(page.getByRole("option", { name: "Your heuristic" })).toHaveCount(0);
  });

  test("follows a course's conventions, which the link keeps with the step", async ({ page }) => {
    await lab(page, { board: "1 2 3/4 5 6/0 7 8", algorithm: "bfs" });
    await page.getByText(/^Move order, ties/).click();
    await page.getByLabel("The gap goes").selectOption("rudl");
    await page.getByLabel("A node is tested for the goal").selectOption("generated");
    await press(page, "Step", 2);
    await expect(page).toHaveURL(/order=rudl&test=generated&step=2$/);
    await page.reload();
    await expect(said(page)).toContainText("Found the goal in 2 moves");
    await expect(figure(page, "Generated")).toHaveText("3");
    await expect(page.locator("[aria-current=step]")).toContainText("if c is the goal");
    expect((await downloaded(page, "Download Graphviz")).match(/->/g)).toHaveLength(3);
    const svg = await downloaded(page, "Download SVG");
    const count = (text: string) =>
      new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("svg > g").length;
    expect(await page.evaluate(count, svg)).toBe(4);
  });

  test("shows the minimum being lost as the weight rises", async ({ page }) => {
    await lab(page, { algorithm: "wastar", weight: "1" });
    const verdict = region(page, "Weight").getByRole("status");
    await expect(verdict).toContainText("20 moves, the minimum. It expands 164");
    await page.getByRole("slider").fill("5");
    await expect(verdict).toContainText("more than the minimum");
    await expect(page).toHaveURL(/weight=5/);
    await expectAccessible(page);
  });

  test("keeps the search and the race through a look at SAT", async ({ page }) => {
    await lab(page, { board: "1 2 3/0 5 6/4 7 8" });
    await press(page, "Step", 2);
    await press(page, "Start the race");
    await expect(region(page, "Race").getByRole("status")).toHaveText("The race is over.");
    await press(page, "SAT");
    await press(page, "Search");
    await expect(figure(page, "Step")).toHaveText("2");
    await expect(page.getByRole("table", { name: "Results" })).toBeVisible();
  });

  test("lets a race be stopped", async ({ page }) => {
    await lab(page, { rows: "4", seed: "long" });
    await press(page, "Start the race");
    await press(page, "Stop the race");
    await expect(region(page, "Race").getByRole("row").last()).toContainText("stopped");
  });
});

test("backtracking is stepped, taken back, and run through all solutions", async ({ page }) => {
  await lab(page, { game: "pieces" });
  await press(page, "Step");
  await expect(said(page)).toContainText("Placed a piece at row 1, column 1");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/^Just placed/);
  await press(page, "Step back");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/^Empty/);
  for (const solution of [1, 2, 3, 4]) {
    await runAt(page, "Full speed");
    await expect(said(page)).toContainText(`Solution ${solution}:`);
  }
  await press(page, "Step");
  await expect(said(page)).toContainText("Took it back");
  await press(page, "Run");
  await expect(said(page)).toContainText("complete. Solutions: 4");
  await page.getByText("As a table").press("Enter");
  const tries = page.getByRole("table", { name: "Tries" }).getByRole("cell");
  await expect(tries.first()).toHaveText("36");
  await expect(tries.last()).toHaveText("4");
  await expectAccessible(page);
});

test.describe("the board", () => {
  test("comes from the game, and goes back to it", async ({ page }) => {
    await open(page, "sliding", { board: "1 3 4/8 0 2/7 6 5", goal: "snail" });
    await menu(page, "The lab");
    await runAt(page, "Full speed");
    await expect(said(page)).toContainText("4 moves");
    await press(page, "SAT");
    await expect(boardText(page)).toHaveValue("5:i1g1a1c0B");
    await press(page, "Search");
    await page.getByRole("link", { name: "Play" }).click();
    await expect(root(page)).toHaveAttribute("data-board", "1 3 4/8 0 2/7 6 5");
  });

  test("can be typed, and a bad one changes nothing", async ({ page }) => {
    await lab(page);
    await press(page, "Step");
    await boardText(page).fill("1 2 3/4 5 5/7 8 0");
    await press(page, "Load");
    await expect(page.getByRole("alert")).toContainText("5 appears twice");
    await expect(figure(page, "Step")).toHaveText("1");
    await boardText(page).fill("3\n1 3 4\n8 0 2\n7 6 5");
    await press(page, "Load");
    await expect(page.getByRole("alert")).toContainText("can't be solved");
    await page.getByLabel("Goal").selectOption("snail");
    await expect(figure(page, "Step")).toHaveText("0");
    expect(page.url()).toContain("goal=snail");
  });

  test("can be dealt, in the size that is shown", async ({ page }) => {
    await lab(page, { board: "1 2 3 4/5 6 0 7" });
    await press(page, "Deal another");
    await expect(boardText(page)).toHaveValue(/^(\d ){3}\d\/(\d ){3}0$/);
    await press(page, "SAT");
    await press(page, "Deal another");
    await expect(boardText(page)).not.toHaveValue(/^(5:i1g1a1c0B)?$/);
    await expect(region(page, "Clauses")).toBeVisible();
  });

  test("a bad link says what is wrong", async ({ page }) => {
    await lab(page, { game: "lightup", board: "5:?" });
    await expect(page.getByRole("alert")).toContainText("can't be opened");
    await lab(page, { rows: "6", heuristic: "patterns" });
    await expect(page.getByRole("alert")).toContainText("25 cells");
    await expect(button(page, "Step")).toBeEnabled();
  });
});

test("a prepared link with a bad board has a way out", async ({ page }) => {
  for (const board of ["2 1 3/4 5 6/7 8 0", "1 1 3/4 5 6/7 8 0"]) {
    await lab(page, { game: "sliding", board, present: "1" });
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(boardText(page)).toHaveValue(board);
    await press(page, "Open the example board");
    await expect(figure(page, "Step")).toHaveText("0");
  }
});

test("at 1280×720 each tree and board is in view, and the manual a link away", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const [params, drawn] of [
    [{}, ".lab-tree .nodes"],
    [{ tree: "whole" }, "canvas"],
    [{ versus: "bfs" }, "canvas"],
    [{ algorithm: "dpll" }, ".lab-board"],
    [{ game: "pieces" }, ".lab-board"],
  ] as const) {
    await lab(page, { ...params, step: "13" });
    await expect(figure(page, "Step")).toHaveText("13");
    await expect(page.locator(drawn).last()).toBeInViewport({ ratio: 1 });
    const manual = page.getByRole("main").getByRole("link", { name: "Manual" });
    await expect(manual).toHaveAttribute("href", /^manual\/lab\.html/);
  }
});

test("an embedded lab has no way out, and fits 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await lab(page, { embed: "1" });
  for (const part of ["Backtracking", "DPLL", "SAT", "Search"]) {
    await press(page, part);
    await expect(button(page, part)).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("link")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
  expect(page.url()).toContain("embed=1");
});

test("a player who never opens the lab doesn't download it", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, "sliding");
  expect(fetched.filter((address) => address.includes("workshop"))).toEqual([]);
  await menu(page, "The lab");
  await expect(button(page, "Step")).toBeVisible();
  expect(fetched.some((address) => address.includes("workshop"))).toBe(true);
});
