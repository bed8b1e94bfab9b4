import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { BOARD, download, test } from "./support/hosts.ts";
import { board, button, cell, expect, open, root } from "./support/index.ts";
import { DIST } from "./support/server.ts";
import { solution } from "./support/sliding.ts";

const RUNTIME = readFileSync(`${DIST}/../node_modules/scorm-again/dist/scorm12.min.js`);

/** A learning platform: scorm-again, loaded with the data in the fragment, and a log of calls. */
const PLATFORM = `<!doctype html><title>Platform</title><script src="runtime.js"></script><script>
  API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(JSON.parse(decodeURIComponent(location.hash.slice(1))), "cmi");
  calls = [];
  for (const name of ["LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[name].bind(API);
    API[name] = (...given) => { const result = call(...given); calls.push([name, ...given, result]); return result; };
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
  await expect(root(puzzle)).toBeVisible();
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
  await open(page, "sliding", { seed: "week2", student: "s1" });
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
  expect((await close(page)).core).toMatchObject({
    lesson_status: "passed",
    score: { raw: "100", min: "0", max: "100" },
  });

  // A new attempt in the same browser starts afresh.
  puzzle = await launch(page, platform, { core: { student_id: "s1" } });
  await expect(root(puzzle)).toHaveAttribute("data-moves", "0");
});

test("a score can rise and never falls", async ({ page, host }) => {
  await page.goto(`./#/teach?${new URLSearchParams({ board: BOARD })}`);
  await page.getByLabel("Full marks for").selectOption("0");
  const platform = await host((await makePackage(page)).site);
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
    await expect(puzzle.getByRole("dialog")).toContainText(/minimum( is|\.)/);
    data = await close(page);
    expect(data.core.score).toMatchObject({ raw });
  }
});
