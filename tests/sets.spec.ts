import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { coursePage, download, frame, heard, test } from "./support/hosts.ts";
import { board, button, cell, expect, expectAccessible, root } from "./support/index.ts";
import { SCREENS, spill } from "./support/screens.ts";
import { PAIR, record, setLink, signIn, tasks, total, winSecond } from "./support/sets.ts";
import { solution } from "./support/sliding.ts";

const ASKING = `./${setLink({ ...PAIR, student: "ask" })}`;

test("a student is asked once, works in any order, resumes, and gets one record", async ({
  page,
}) => {
  await page.goto(ASKING);
  await signIn(page, "s1");
  await expect(page.getByText(PAIR.note)).toBeVisible();
  await winSecond(page);
  await expect(total(page)).toContainText("Marks: 75%. Hand in your record.");

  await tasks(page).first().click();
  await expect(page.getByText("Start at the bottom.")).toBeVisible();
  await cell(page, 2, 1).click();
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await page.goBack();
  await expect(tasks(page)).toContainText(["Begun", "3 of 3 points"]);
  const text = await record(page).inputValue();
  expect(text.match(/NF1~\S*student=s1/g)).toHaveLength(2);
  expect(`${await download(page, "Save the record as a file")}`).toBe(`${text}\n`);
  await expectAccessible(page);
});

test("a win counts though Back follows at once", async ({ page }) => {
  await page.goto(`./${setLink(PAIR)}`);
  await tasks(page).nth(1).click();
  await expect(root(page)).toHaveAttribute("data-status", "playing");
  // Yew pauses between a slow render and its effects.
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 20 });
  await root(page).evaluate((main) =>
    new MutationObserver(() => history.back()).observe(main, { attributeFilter: ["data-status"] }),
  );
  await cell(page, 2, 2).click();
  await expect(total(page)).toContainText("Marks: 75%");
});

test("a second tab shows the same student's work, and the next student none of it", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto(ASKING);
    await signIn(tab, "s1");
  }
  await winSecond(page);
  await expect(total(other)).toContainText("Marks: 75%");
  await button(other, "Change the id").click();
  await signIn(other, "s2");
  await expect(tasks(other)).toContainText(["To do", "To do"]);
});

test("a puzzle of a set fits each screen, with its bar and its instructions", async ({ page }) => {
  await page.goto(`./${setLink(PAIR)}`);
  await tasks(page).first().click();
  await expect(root(page)).toBeVisible();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => spill(page), JSON.stringify(screen)).toEqual([0, 0]);
  }
  await expectAccessible(page);
});

test("a set that can't be read names the puzzle at fault", async ({ page }) => {
  await page.goto(`./${setLink({ ...PAIR, p2: "chess?seed=a" })}`);
  await expect(page.getByRole("alert")).toContainText("Puzzle 2:");
});

test("an instructor builds a set, which outlasts a reload and opens from its link", async ({
  page,
}) => {
  const linkBox = page.getByRole("textbox", { name: "Link", exact: true });
  const lineup = page.locator(".lineup li");
  await page.goto("./#/teach");
  await button(page, "Add a puzzle").click();
  await page.getByLabel("Game", { exact: true }).selectOption("lightup");
  await page.getByLabel("Points").selectOption("3");
  await page.getByLabel("This puzzle's instructions").fill("<b>Mind</b> the corners");
  await button(page, "Move up").click();
  await button(page, "Copy this puzzle").click();
  await expect(lineup).toContainText(["Light Up", "Light Up", "8-Puzzle"]);
  await button(page, "Remove this puzzle").click();
  await expect(lineup).toHaveCount(2);
  await expect(linkBox).toHaveValue(/#\/set\?.*points=3\+1/);

  const link = await linkBox.inputValue();
  await page.reload();
  await expect(linkBox).toHaveValue(link);
  await button(page, "Constraints and backtracking").click();
  await expect(linkBox).not.toHaveValue(link);
  await page.goto(`./#/teach?${new URLSearchParams({ assignment: link })}`);
  await expect(linkBox).toHaveValue(link);

  const preview = page.frameLocator("iframe");
  await tasks(preview).first().click();
  await expect(preview.getByText("<b>Mind</b> the corners")).toBeVisible();
});

test("too few boards for the class are warned of", async ({ page }) => {
  await page.goto("./#/teach");
  await page.getByLabel("Board", { exact: true }).selectOption("student");
  await page.getByLabel("Seed").fill("week2");
  await expect(page.getByText(/Dealing to 200 students gave (19\d|200) different/)).toBeVisible();
  await page.getByLabel("Exact distance").selectOption("4");
  await expect(page.getByText("That is too few")).toBeVisible();
});

test("a count of the class's boards that runs out of time says so", async ({ page }) => {
  await page.goto("./#/teach");
  await page.getByLabel("Board", { exact: true }).selectOption("student");
  await page.evaluate(() => {
    const { solve } = window.ninefold;
    window.ninefold.solve = (request, _, hear) => solve(request, 0, hear);
  });
  await page.getByLabel("Class size").fill("10000");
  await expect(page.getByText("weren't counted: dealing to 10000 students")).toBeVisible();
});

test("a set works as an element, in a frame and as one file", async ({
  page,
  context,
  host,
}, info) => {
  await page.goto(`./#/teach?${new URLSearchParams({ assignment: setLink(PAIR) })}`);
  const snippet = (name: string) => page.getByRole("textbox", { name }).inputValue();
  const snippets = [await snippet("Element"), await snippet("Frame")];
  await writeFile(info.outputPath("set.html"), await download(page, "Download the HTML file"));
  expect(snippets[0]).toContain('game="set"');

  for (const body of snippets) {
    await page.goto(await host(coursePage(body)));
    await winSecond(page.frameLocator("iframe"));
    const marks = async () => (await heard(page, "ninefold:set")).at(-1)?.detail;
    await expect.poll(marks).toMatchObject({ marks: 75 });
    await page.frames()[1].evaluate(() => localStorage.clear());
  }

  await context.setOffline(true);
  await page.goto(`${pathToFileURL(info.outputPath("set.html"))}`);
  await winSecond(page);
});

test("a set's events name the puzzle and give the set's marks", async ({ page, host, site }) => {
  const body = `<script src="${site.url}embed.js"></script><script>events = [];
    for (const name of ["move", "solved", "set"])
      document.addEventListener("ninefold:" + name, ({ detail }) => events.push({ name, ...detail }))
    </script><ninefold-puzzle game="set" p1="${PAIR.p1}" p2="${PAIR.p2}" points="1 3"></ninefold-puzzle>`;
  await page.goto(await host(coursePage(body)));
  const puzzle = page.frameLocator("iframe");
  await winSecond(puzzle);
  await tasks(puzzle).first().click();
  await cell(puzzle, 2, 2).click();
  const events = (name: string) => page.evaluate(`events.filter((it) => it.name === "${name}")`);
  await expect
    .poll(() => events("set"))
    .toMatchObject([
      { marks: 75, puzzles: [null, 100], complete: false },
      { marks: 100, complete: true, record: expect.stringMatching(/^NF1~\S+ NF1~\S+$/) },
    ]);
  for (const name of ["move", "solved"]) {
    await expect
      .poll(() => events(name))
      .toMatchObject([
        { puzzle: 2, marks: 75 },
        { puzzle: 1, marks: 100 },
      ]);
  }
});

test("a record restores a set whose boards the solver deals and marks", async ({ page }) => {
  const p1 = "sliding?seed=a&distance=4&within=0";
  await page.goto(`./${setLink({ p1, p2: "lightup?seed=b&rows=5", student: "ask" })}`);
  await signIn(page, "s1");
  await tasks(page).first().click();
  for (const { key } of solution(await board(page))) await page.keyboard.press(key);
  await expect(total(page)).toContainText("Marks: 100%");
  await button(page, "Next").click();
  await page.getByRole("gridcell", { name: /dark/i }).first().click();
  await button(page, "Finish").click();
  const text = await record(page).inputValue();
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.reload();
  await signIn(page, "s1");

  const restore = async (text: string) => {
    await button(page, "Restore from a record").click();
    await page.getByLabel("Your record").fill(text);
    await button(page, "Restore").click();
  };
  await restore(text.slice(0, -1));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await restore(text);
  await expect(page.getByText("Your work on 2 puzzles is restored.")).toBeVisible();
  await page.reload();
  await expect(total(page)).toContainText("Marks: 50%");
  await expect(record(page)).toHaveValue(text);
  await tasks(page).nth(1).click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
});

test("a frame that no platform saves for goes on in a new tab, with the id and the work", async ({
  page,
  context,
  host,
  site,
}) => {
  const puzzle = page.frameLocator("iframe");
  /** Frames `link`, has `work` done on it, and follows the offer once the browser has forgotten. */
  async function newTab(link: string, work: () => Promise<void>) {
    await page.goto(await host(coursePage(frame(site.url + link))));
    await signIn(puzzle, "s1");
    await work();
    await page.frames()[1].evaluate(() => localStorage.clear());
    const opened = context.waitForEvent("page");
    await puzzle.getByRole("link", { name: "Go on in a new tab" }).click();
    const tab = await opened;
    await expect(total(tab)).toContainText("Id: s1");
    expect(tab.url()).not.toContain("NF1");
    await tab.reload();
    return tab;
  }
  const set = await newTab(setLink({ ...PAIR, student: "ask" }), () => winSecond(puzzle));
  await expect(total(set)).toContainText(/Marks: 75%.*Id: s1/);
  const single = await newTab(`#/${PAIR.p1}&student=ask&embed=1`, () => cell(puzzle, 2, 1).click());
  await expect(root(single)).toHaveAttribute("data-moves", "1");
});
