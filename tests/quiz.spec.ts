import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { download, test } from "./support/hosts.ts";
import {
  button,
  expect,
  expectAccessible,
  open,
  root,
  type Scope,
  status,
} from "./support/index.ts";
import { SCREENS, spill } from "./support/screens.ts";
import { setLink, signIn, tasks, total } from "./support/sets.ts";

const BOARD = "8 4 5/3 1 2/7 6 0";

const node = (scope: Scope, number: number) => scope.locator(`[data-node="${number}"]`);

async function give(scope: Scope, h: string) {
  await scope.getByLabel("h =").fill(h);
  await scope.getByLabel("h =").press("Enter");
}

test("a search is run by hand, a wrong pick gets its reason, and first tries are marked", async ({
  page,
}) => {
  await open(page, "lab", { quiz: "next", board: BOARD, steps: 2, ties: "oldest", student: "s1" });
  await expect(node(page, 2)).toHaveAccessibleName(/^Node 2 g 1, h 17 ?: 8 4 5, 3 1 gap, 7 6 2$/);
  await node(page, 2).press("Enter");
  const reason =
    "No. A* takes the lowest g + h. Node 2 has 1 + 17 = 18, but node 3 has 1 + 15 = 16.";
  await expect(status(page)).toHaveText(reason);
  await button(page, "Undo").click();
  await expect(status(page)).toHaveText(`A mistake can't be taken back. ${reason}`);
  await expectAccessible(page);
  await page.reload();
  await expect(status(page)).toHaveText(reason);
  await node(page, 3).press("Enter");
  await expect(status(page)).toHaveText("Right. Node 3 is expanded. Its children: node 4, node 5.");
  await expect(page.locator(".offers")).toBeFocused();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => spill(page), JSON.stringify(screen)).toEqual([0, 0]);
  }
  await node(page, 2).click();
  await expect(page.getByRole("dialog")).toContainText("1 of 2 right at the first try: 50%.");
  await expect(page.getByRole("dialog")).not.toContainText(/\d moves/);
  await expect(page.getByRole("textbox", { name: "Record to hand in" })).toHaveValue(
    /^NF1~game=lab~student=s1~.*moves=2\+3\+2~/,
  );
});

test("a mistake in one tab counts in a second that was already open", async ({ page, context }) => {
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await open(tab, "lab", { quiz: "next", board: BOARD, steps: 2, ties: "oldest" });
  }
  await node(page, 2).press("Enter");
  await expect(status(second)).toContainText("No. A* takes");
  await node(second, 3).press("Enter");
  await node(second, 2).press("Enter");
  for (const tab of [page, second]) {
    await expect(tab.getByRole("dialog")).toContainText("1 of 2 right at the first try");
  }
});

test("a value of h is checked against the board, in a set", async ({ page }) => {
  const p1 = `lab?${new URLSearchParams({ quiz: "heuristic", board: `123456708 and ${BOARD}` })}`;
  await page.goto(`./${setLink({ p1, p2: "lab?quiz=next&seed=a", student: "ask" })}`);
  await signIn(page, "s1");
  await tasks(page).first().click();
  await give(page, "two");
  await expect(status(page)).toContainText("“two” isn't a whole number");
  await give(page, "2");
  await expect(status(page)).toHaveText(
    "Not 2. That is what counting the gap gives. Tiles away from home: 8. Their distances: 1.",
  );
  await expectAccessible(page);
  await give(page, "1");
  await give(page, "16");
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await page.goBack();
  await expect(total(page)).toContainText("Marks: 25%");
});

test("the lab leads to a question, which the instructor's page packs into one file", async ({
  page,
}, info) => {
  await page.goto("./#/lab?algorithm=idastar");
  await page.getByRole("link", { name: "Which node is next?" }).click();
  await expect(page.getByRole("button", { name: /^New round/ })).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "Put it in a course" }).click();
  await expect(page.getByLabel("Algorithm")).toHaveValue("idastar");
  await page.getByLabel("Question", { exact: true }).selectOption("heuristic");
  await expect(page.frameLocator("iframe").getByLabel("h =")).toBeVisible();
  const file = info.outputPath("question.html");
  await writeFile(file, await download(page, "Download the HTML file"));
  await page.goto(pathToFileURL(file).href);
  await expect(root(page)).toHaveAttribute("data-game", "lab");
});

test("a question's link opens from a first visit's page, and a bad one says why", async ({
  page,
}) => {
  await open(page, "puzzler");
  await open(page, "lab", { quiz: "next", seed: "a" });
  await button(page, "Start a new game").click();
  await expect(page).toHaveURL(/#\/lab\?quiz=next$/);
  await open(page, "lab", { quiz: "last" });
  await expect(page.getByRole("alert")).toContainText("“quiz” must be one of next, heuristic");
});

test("a worksheet prints a page for each version, and then the key", async ({ page }) => {
  await page.goto("./#/worksheet?quiz=next&seed=w3&versions=3");
  await expect(page.getByRole("heading", { name: /next\? Version/ })).toHaveCount(3);
  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length;
  expect(await pages()).toBe(4);
  await expectAccessible(page);
  await page.setViewportSize(SCREENS[0]);
  expect((await spill(page))[0]).toBe(0);
  await page.getByLabel("With the answer key").uncheck();
  await page.getByLabel("Question", { exact: true }).selectOption("heuristic");
  await expect(page).toHaveURL(/quiz=heuristic/);
  expect(await pages()).toBe(3);
  await page.reload();
  await expect(page.getByLabel("With the answer key")).not.toBeChecked();
});

test("a worksheet opens at its top, takes a board, and its key says what it is for", async ({
  page,
}) => {
  await page.goto("./#/lab");
  await page.getByRole("link", { name: "Print a worksheet" }).click();
  await expect(page.getByRole("heading", { name: "Worksheet" })).toBeInViewport();
  await expect(page.getByLabel("A tie goes to").locator(":checked")).toHaveText(/^the usual: the/);
  await page.goto("./#/worksheet?board=845312760&algorithm=greedy");
  await expect(page.getByRole("img", { name: "Step 1: 8 4 5, 3 1 2, 7 6 gap" })).toHaveCount(2);
  await expect(page.locator(".key")).toContainText(
    "Version AGreedy, Manhattan distance. The goal is 1 2 3/4 5 6/7 8 0.",
  );
});

test("in a set too, a second tab goes on from the first one's mistake", async ({
  page,
  context,
}) => {
  const p1 = `lab?${new URLSearchParams({ quiz: "heuristic", board: BOARD })}`;
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await tab.goto(`./${setLink({ p1, p2: "lab?quiz=next&seed=a", student: "ask" })}`);
    await signIn(tab, "s1");
    await tasks(tab).first().click();
  }
  await give(page, "2");
  await expect(status(second)).toContainText("Not 2.");
  await give(second, "16");
  await expect(second.getByRole("dialog")).toContainText("0 of 1 right at the first try");
});
