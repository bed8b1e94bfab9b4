import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { BOARD, download, expectGradebook, test } from "./support/hosts.ts";
import { board, button, cell, expect, menu, open, root } from "./support/index.ts";
import { DIST, type SiteOptions } from "./support/server.ts";
import { PAIR, record, setLink, tasks, total, winSecond } from "./support/sets.ts";
import { solution } from "./support/sliding.ts";
import { winByDetour } from "./support/wins.ts";

const RUNTIME = readFileSync(`${DIST}/../node_modules/scorm-again/dist/scorm12.min.js`);

/** A learning platform: scorm-again, loaded with the data in the fragment, and a log of calls.
 * It refuses the call that `refused` names. */
const PLATFORM = `<!doctype html><title>Platform</title><script src="runtime.js"></script><script>
  API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(JSON.parse(decodeURIComponent(location.hash.slice(1))), "cmi");
  calls = [];
  for (const name of ["LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[name].bind(API);
    API[name] = (...given) => { const result = window.refused === name ? "false" : call(...given); calls.push([name, ...given, result]); return result; };
  }
</script><iframe src="package/index.html" title="Puzzle" width="600" height="600"></iframe>`;

type Data = { suspend_data?: string; core: Record<string, unknown> };

async function makePackage(page: Page) {
  const files = unzipSync(await download(page, "Download the SCORM zip"));
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  const site = {
    "index.html": PLATFORM,
    "runtime.js": RUNTIME,
    "package/index.html": files["index.html"],
  };
  return { manifest: strFromU8(files["imsmanifest.xml"]), site: { files: site } };
}

async function launch(page: Page, platform: string, data: Data) {
  await page.goto("about:blank");
  await page.goto(`${platform}#${encodeURIComponent(JSON.stringify(data))}`);
  const puzzle = page.frameLocator("iframe");
  await expect(root(puzzle).or(tasks(puzzle).first())).toBeVisible();
  return puzzle;
}

/** Closes the puzzle, checks what scorm-again lets through, and gives what a next launch would get. */
async function close(page: Page): Promise<Data> {
  await page.locator("iframe").evaluate((puzzle) => puzzle.setAttribute("src", "about:blank"));
  const calls = () => page.evaluate("calls") as Promise<string[][]>;
  await expect.poll(async () => (await calls()).at(-1)?.[0]).toBe("LMSFinish");
  for (const [, name, value, result] of (await calls()).filter(
    ([call]) => call === "LMSSetValue",
  )) {
    expect(result, name).toBe("true");
    if (name === "cmi.suspend_data") expect(value).toMatch(/^[ -~]{1,4096}$/);
    if (name === "cmi.core.exit") expect(value).toBe("suspend");
    if (name === "cmi.core.session_time") expect(value).toMatch(/^\d{2,4}:[0-5]\d:[0-5]\d$/);
  }
  const { suspend_data, core } = (await page.evaluate(
    "JSON.parse(JSON.stringify(API.cmi))",
  )) as Data;
  const { student_id, lesson_status, score } = core;
  return { suspend_data, core: { student_id, lesson_status, score, entry: "resume" } };
}

test("the package deals by the student's id, resumes after 5,000 moves, and reports", async ({
  page,
  host,
}) => {
  test.slow();
  const title = `<Week & "2">`;
  await page.goto("./#/teach");
  await page.getByLabel("Board", { exact: true }).selectOption("student");
  await page.getByLabel("Seed").fill("week2");
  await page.getByLabel("Title, if you like").fill(title);
  const { manifest, site } = await makePackage(page);
  await open(page, "sliding", { seed: "week2", student: "s1", distance: 22 });
  const dealt = await board(page);

  await page.goto("about:blank");
  const read = await page.evaluate((manifest) => {
    const xml = new DOMParser().parseFromString(manifest, "application/xml");
    const kind = xml
      .querySelector("resource")
      ?.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype");
    return [
      xml.querySelector("item title")?.textContent,
      xml.querySelector("schemaversion")?.textContent,
      kind,
    ];
  }, manifest);
  expect(read).toEqual([title, "1.2", "sco"]);

  const platform = await host(site);
  let puzzle = await launch(page, platform, { core: { student_id: "s1" } });
  await expect(root(puzzle)).toHaveAttribute("data-board", dealt);
  await root(puzzle).evaluate((root) => {
    // Round and round the lower right square.
    const keys = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
    for (let move = 0; move < 5001; move++)
      root.dispatchEvent(new KeyboardEvent("keydown", { key: keys[move % 4], bubbles: true }));
  });
  await expect(root(puzzle)).toHaveAttribute("data-moves", "5001", { timeout: 200_000 });
  const left = await board(puzzle);
  const midway = await close(page);
  expect(midway.core).toMatchObject({ lesson_status: "incomplete", score: { raw: "" } });

  puzzle = await launch(page, platform, midway);
  await expect(root(puzzle)).toHaveAttribute("data-board", left);
  await expect(root(puzzle)).toHaveAttribute("data-moves", "5001");
  for (const { row, col } of solution(left)) await cell(puzzle, row, col).click();
  await expect(root(puzzle)).toHaveAttribute("data-status", "won");
  await expect(record(puzzle)).toHaveValue(/^NF1~.{10000}/);
  expect((await close(page)).core).toMatchObject({
    lesson_status: "completed",
    score: { raw: "100", min: "0", max: "100" },
  });

  // A new attempt in the same browser starts afresh.
  puzzle = await launch(page, platform, { core: { student_id: "s1" } });
  await expect(root(puzzle)).toHaveAttribute("data-moves", "0");
});

test("a score can rise and never falls", async ({ page, host }) => {
  const platform = await assign(page, host);
  const [direct, detour] = [
    [[2, 2]],
    [
      [1, 0],
      [2, 0],
      [2, 2],
    ],
  ];
  let data: Data = { core: { student_id: "s1" } };
  for (const [index, [clicks, raw]] of (
    [
      [detour, "50"],
      [direct, "100"],
      [detour, "100"],
    ] as const
  ).entries()) {
    const puzzle = await launch(page, platform, data);
    if (index > 0) {
      await button(puzzle, "Menu").click();
      await button(puzzle, "Restart").click();
    }
    for (const [row, col] of clicks) await cell(puzzle, row, col).click();
    await expectGradebook(puzzle, "sent", `Marks: ${raw}%. In the gradebook.`);
    data = await close(page);
    expect(data.core.score).toMatchObject({ raw });
  }
});

/** The address of a platform that has `BOARD`, with full marks for the minimum. */
async function assign(page: Page, host: (options: SiteOptions) => Promise<string>) {
  await page.goto(`./#/teach?${new URLSearchParams({ board: BOARD })}`);
  await page.getByLabel("Full marks for").selectOption("0");
  return host((await makePackage(page)).site);
}

test("a refusal is told and tried again, in this launch or the next", async ({ page, host }) => {
  const platform = await assign(page, host);
  let puzzle = await launch(page, platform, { core: { student_id: "s1" } });
  await page.evaluate("refused = 'LMSCommit'");
  await winByDetour(puzzle);
  await expectGradebook(puzzle, "failed", "Marks: 50%. Not in the gradebook.");
  await button(puzzle, "Close").click();
  await expect(record(puzzle)).toHaveValue(/^NF1~/);
  await page.evaluate("refused = ''");
  await expectGradebook(puzzle, "sent", "In the gradebook.");

  const older = (await page.evaluate("JSON.parse(JSON.stringify(API.cmi))")) as Data;
  await page.evaluate("refused = 'LMSSetValue'");
  await menu(puzzle, "Restart");
  await cell(puzzle, 2, 2).click();
  await expectGradebook(puzzle, "failed", "100%");
  const { suspend_data } = older;
  puzzle = await launch(page, platform, { suspend_data, core: { student_id: "s1" } });
  await expect(root(puzzle)).toHaveAttribute("data-moves", "2");
  expect((await close(page)).core.score).toMatchObject({ raw: "100" });
});

test("a late player, a reload of the frame and Back all keep the connection", async ({
  page,
  host,
}) => {
  const puzzle = await launch(page, await assign(page, host), { core: { student_id: "s1" } });
  await page.evaluate("player = API; delete window.API; frames[0].location.reload()");
  await expect(puzzle.getByLabel("Student id")).toBeVisible();
  await page.evaluate("void (API = player)");
  await expectGradebook(puzzle, "pending", "Id: s1");
  await root(puzzle).evaluate(() => {
    for (const name of ["pagehide", "pageshow"])
      dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
  });
  await cell(puzzle, 2, 2).click();
  await expectGradebook(puzzle, "sent", "100%");
  expect(await page.evaluate("API.cmi.core.score.raw")).toBe("100");
});

test("a review says that it records nothing", async ({ page, host }) => {
  const core = { student_id: "s1", lesson_mode: "review", score: { raw: "50" } };
  const puzzle = await launch(page, await assign(page, host), { core });
  await expectGradebook(puzzle, "sent", "Marks: 50%. This is a review");
  await cell(puzzle, 2, 2).click();
  await expectGradebook(puzzle, "failed", "100%");
  await expect(puzzle.getByRole("alert")).toContainText("This attempt is closed");
});

test("a set has one weighted score, and resumes from the platform", async ({ page, host }) => {
  await page.goto(`./#/teach?${new URLSearchParams({ assignment: setLink(PAIR) })}`);
  const platform = await host((await makePackage(page)).site);
  let puzzle = await launch(page, platform, { core: { student_id: "s1" } });
  await winSecond(puzzle);
  await expect(total(puzzle)).toContainText("Marks: 75%. In the gradebook.");
  await tasks(puzzle).first().click();
  await cell(puzzle, 2, 1).click();
  const midway = await close(page);
  expect(midway.core).toMatchObject({ lesson_status: "incomplete", score: { raw: "75" } });

  await page.evaluate(() => localStorage.clear());
  puzzle = await launch(page, platform, midway);
  await tasks(puzzle).first().click();
  await expect(root(puzzle)).toHaveAttribute("data-moves", "1");
  await cell(puzzle, 2, 2).click();
  await expectGradebook(puzzle, "sent", "In the gradebook");
  const { core } = await close(page);
  expect(core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
});
