// Python exercises. The rules of saving, reporting and judging are tested in Rust.

import { readFileSync } from "node:fs";
import { mergeTests, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { coursePage, download, heard, spliceHost, test as withHosts } from "./support/hosts.ts";
import { button, expect, expectAccessible, type Scope } from "./support/index.ts";
import { test as withPython } from "./support/python.ts";

const test = mergeTests(withHosts, withPython);

const example = (name: string) =>
  readFileSync(new URL(`../examples/python/${name}.py`, import.meta.url), "utf8");

/** The first board is one move from the goal, and the second two. */
const TWO_BOARDS = `#/code?${new URLSearchParams({ boards: "1 2/0 3\n0 2/1 3" })}`;

const exercise = (scope: Scope) => scope.locator("[data-code]");
const editor = (scope: Scope) => scope.getByRole("textbox", { name: "Your code" });
const tests = (scope: Scope) => scope.getByRole("region", { name: "Tests" }).getByRole("listitem");

/** Runs the tests on `code`, and waits for their end. */
async function run(scope: Scope, code: string) {
  await editor(scope).fill(code);
  await button(scope, "Run tests").click();
  await expect(exercise(scope)).toHaveAttribute("data-status", "done", { timeout: 60_000 });
}

const openFile = (page: Page, text: string) =>
  page
    .getByLabel("Open a .py file")
    .setInputFiles({ name: "mine.py", mimeType: "text/x-python", buffer: Buffer.from(text) });

test("tests show verdicts, output, the wrong move and an exception's line, of the code that ran", async ({
  page,
}) => {
  await page.goto(`./${TWO_BOARDS}`);
  await run(page, "def solve(board):\n    print('<b>seen</b>')\n    return [1, 2]");
  await expect(exercise(page)).toHaveAttribute("data-score", "0");
  const second = tests(page).nth(1);
  await expect(second).toContainText("Wrong at step 2");
  await expect(second.getByLabel("Printed")).toHaveText("<b>seen</b>");
  await second.getByRole("button").first().click();
  await expect(second.getByRole("img")).toHaveAccessibleName(/Row 1: 1, 2\./);
  await button(second, "Previous move").click();
  await expect(second.getByRole("img")).toHaveAccessibleName(/Row 1: gap, 2\./);
  await button(second, "Replay").click();
  await expect(second).toContainText("Here step 2 goes wrong.");
  await expectAccessible(page);

  // The arrows are the editor's, although a board is drawn.
  await editor(page).press("Control+End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(", 1 / 0");
  await expect(page.getByText("Your code has changed since")).toBeVisible();
  await expect(exercise(page)).toHaveAttribute("data-status", "ready");
  await expect(exercise(page)).not.toHaveAttribute("data-score");
  await page.keyboard.press("Control+Enter");
  await expect(second).toContainText("ZeroDivisionError");
  await expect(page.locator(".cm-faultyLine")).toHaveText("return [1, 2, 1 / 0]");
  await button(second, "Go to line 3").click();
  await expect(editor(page)).toBeFocused();

  await editor(page).fill("def solve(board):\n    while board[0][0] == 0: pass\n    return [3]");
  await button(page, "Run tests").click();
  await expect(tests(page).first()).toContainText("Passed");
  await expect(second).toContainText("Running");
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped, with 1 of 2 done.")).toBeVisible();
  await expect(exercise(page)).not.toHaveAttribute("data-score");

  await run(page, example("sliding_breadth_first"));
  await expect(exercise(page)).toHaveAttribute("data-score", "1");
  await expect(second.getByRole("rowheader")).toHaveText(["Yours", "Breadth-first", "Our A*"]);
});

test("what was printed before a timeout is shown", async ({ page }) => {
  await page.goto(`./#/code?${new URLSearchParams({ boards: "1 2/0 3", time: "1" })}`);
  await run(page, "def solve(board):\n    print('so far')\n    while True: pass");
  await expect(tests(page)).toContainText("Too slow");
  await expect(tests(page).getByLabel("Printed")).toHaveText("so far");
});

test("a heuristic's counterexample is drawn, and it guides the lab", async ({ page }) => {
  await page.goto("./#/code");
  await page.getByLabel("Task", { exact: true }).focus();
  await page.getByLabel("Task", { exact: true }).selectOption("heuristic");
  await expect(exercise(page)).toHaveAttribute("data-code", "heuristic");
  await expect(page.getByLabel("Task", { exact: true })).toBeFocused();
  await run(page, "def h(board):\n    return 0 if board[-1][-1] == 0 else 2");
  await expect(page.getByRole("figure")).toContainText("The counterexample.");
  await button(page, "Take it to the lab").click();
  await expect(page.getByLabel("Heuristic", { exact: true })).toHaveValue("own");
  await page.getByRole("link", { name: "Back to your code" }).click();
  await expect(editor(page)).toContainText("def h(board)");
});

test("the editor works before Python has come, and no code is lost", async ({ page, context }) => {
  await context.route(/pyodide/, () => {});
  await page.goto("./#/code?game=lightup");
  await editor(page).fill("");
  await page.keyboard.type("def typed():\nif True:\npass");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();
  await expect(exercise(page)).toHaveAttribute("data-status", "loading");
  await page.reload();
  expect(`${await download(page, "Save as a .py file")}`).toMatch(
    /^def typed\(\):\n {4}if True:\n/,
  );

  const other = await context.newPage();
  await other.goto(page.url());
  await editor(other).fill("# the second tab's");
  await expect(button(page, "Show the newer code")).toBeVisible();
  await editor(page).fill("# the first tab's");
  await openFile(page, "# the file's\r\n");
  await expect(editor(page)).toHaveText("# the file's");
  await button(page, "Back to the starter").click();
  await expect(editor(page)).toContainText("def solve");
  await button(page, "Earlier versions").click();
  await expect(page.getByRole("dialog").getByRole("option")).toHaveCount(3);
  await page.getByLabel("Version", { exact: true }).selectOption({ index: 2 });
  await button(page, "Use this version").click();
  await expect(editor(page)).toHaveText("# the second tab's");
  const kit = Object.keys(unzipSync(await download(page, "Download the kit")));
  expect(kit).toContain("ninefold-lightup-solve/puzzle.py");

  await page.goto("./#/games");
  await button(page, "Delete Light Up: Write a solver").click();
  await button(page, "Undo").click();
  await page.getByRole("button", { name: /^Light Up: Write a solver.*3 earlier/ }).click();
  await expect(editor(page)).toHaveText("# the second tab's");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await editor(page).fill("# unsaved");
  await expect(page.getByRole("alert")).toContainText("Your code can't be saved");
});

test("without the editor's files, a plain box keeps the code", async ({ page }) => {
  await page.route(/python\/(editor|pyodide)/, (route) => route.fulfill({ status: 404 }));
  await page.goto("./#/code");
  await expect(page.getByText("The editor is missing")).toBeVisible();
  await editor(page).fill("# kept");
  await button(page, "Run tests").click();
  await expect(page.getByText("The tests can't run without Python.")).toBeVisible();
  await page.reload();
  await expect(editor(page)).toHaveValue("# kept");
});

test("a SPLICE host gets the best score and the code, and its students never meet", async ({
  page,
  host,
  site,
}) => {
  const [frame, link] = [page.frameLocator("iframe"), `${TWO_BOARDS}&embed=1`];
  const reports = () => heard(page, "SPLICE.reportScoreAndState");
  const scores = async () => (await reports()).map(({ score }) => score);
  await page.goto(await host(spliceHost(site.url + link, { user_id: "s1" })));
  await expect(frame.getByText("Id: s1")).toBeVisible();
  await run(frame, "def solve(board): return [3]");
  await expect(exercise(frame)).toHaveAttribute("data-gradebook", "sent");
  await run(frame, "def solve(board): return 'worse'");
  await expect.poll(async () => JSON.stringify((await reports()).at(-1))).toContain("worse");
  expect((await scores()).at(-1)).toBe(0.5);
  const { state } = (await reports()).at(-1) ?? {};

  await page.goto(await host(spliceHost(site.url + link, { user_id: "s2" })));
  await expect(frame.getByText("Id: s2")).toBeVisible();
  await expect(editor(frame)).toContainText("Search further");
  await expect(button(frame, "Earlier versions")).toHaveCount(0);
  expect(await scores()).toEqual([]);

  // Another copy of the site, so that nothing comes from the browser's storage.
  await page.goto(await host(spliceHost((await host({})) + link, { user_id: "s1", state })));
  await expect(editor(frame)).toContainText("worse");
  await expect(frame.getByText("Best marks: 50%. Passed to the course page.")).toBeVisible();
  await expect(exercise(frame)).toHaveAttribute("data-status", "ready");
});

test("typed ids keep code apart, a corrected id takes it along, and finishing removes it", async ({
  page,
}) => {
  const start = async (id: string) => {
    await page.getByLabel("Student id").fill(id);
    await button(page, "Start").click();
  };
  await page.route(/pyodide/, () => {});
  await page.goto("./#/code?student=ask");
  await start("s12");
  await editor(page).fill("# mine");
  await button(page, "Change the id").click();
  await start("s21");
  await page.reload();
  await expect(editor(page)).toHaveText("# mine");
  await button(page, "Finish and remove my work").click();
  await button(page, "Remove my work").click();
  await button(page, "Start again").click();
  await start("s21");
  await expect(editor(page)).toContainText("Search further");
  await expect(button(page, "Earlier versions")).toHaveCount(0);
});

test("code that an earlier release stored opens whole", async ({ page, context, host, site }) => {
  const frozen = readFileSync(new URL("frozen/code-2.json", import.meta.url), "utf8");
  const { device, splice } = JSON.parse(frozen);
  await context.route(/pyodide/, () => {});
  await page.goto("./#/games");
  await page.evaluate((device) => void Object.assign(localStorage, device), device);
  await page.reload();
  await expect(page.locator(".saved")).toHaveCount(2);
  await page.getByRole("button", { name: /^Light Up: Write a SAT/ }).click();
  await expect(editor(page)).toHaveText("# from a file");
  await button(page, "Earlier versions").click();
  await expect(page.getByLabel("This version")).toContainText("# Grüße");

  await page.goto("./#/games");
  await page.getByRole("button", { name: /^Week 1/ }).click();
  await page.getByLabel("Student id").fill("s1");
  await button(page, "Show my work").click();
  await page.getByRole("button", { name: /^Week 1.*Student S1/ }).click();
  await expect(editor(page)).toHaveText("# typed id");

  // First the browser has the code, and then only the host.
  const { link, user_id, state } = splice;
  for (const [copy, reply] of [
    [site.url, { user_id }],
    [await host({}), { user_id, state }],
  ] as const) {
    await page.goto(await host(spliceHost(copy + link, reply)));
    await expect(editor(page.frameLocator("iframe"))).toHaveText("# named");
  }
});

test("an instructor's exercise is previewed and kept, and its element fires events", async ({
  page,
  host,
}) => {
  const starter = "def solve(board):\n\treturn [3]  # given";
  await page.goto("./#/teach");
  await button(page, "A Python exercise").click();
  await page.getByLabel("Boards", { exact: true }).selectOption("own");
  await page.getByLabel("Your boards").fill("1 2 / 0 3");
  await page.getByLabel("Instructions, if you like").fill("<i>Mind the gap</i>");
  await page.getByRole("textbox", { name: "Starter code" }).fill(starter);
  const frame = page.frameLocator("iframe");
  await expect(editor(frame)).toContainText("# given");
  await page.reload();
  await expect(editor(frame)).toContainText("# given");
  await expect(frame.getByText("<i>Mind the gap</i>")).toBeVisible();
  await expect(page.getByText("can't hold a Python exercise")).toBeVisible();
  await expect(button(page, "Download the SCORM zip")).toHaveCount(0);

  const element = await page.getByRole("textbox", { name: "Element" }).inputValue();
  const listener = `<script>addEventListener("ninefold:tested", (it) => (tested = it.detail))</script>`;
  await page.goto(await host(coursePage(element + listener)));
  await frame.getByLabel("Student id").fill("s1");
  await button(frame, "Start").click();
  await button(frame, "Run tests").click();
  await expect(exercise(frame)).toHaveAttribute("data-score", "1", { timeout: 60_000 });
  await expect
    .poll(() => page.evaluate("window.tested"))
    .toEqual({ game: "sliding", task: "solve", code: starter, marks: 100, passed: 1, tests: 1 });
  expect(await heard(page, "ninefold:solved")).toHaveLength(1);
});
