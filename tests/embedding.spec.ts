import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { BOARD, coursePage, frame, heard, hintAndWin, test } from "./support/hosts.ts";
import { board, button, cell, expect, expectAccessible, root } from "./support/index.ts";
import { DIST } from "./support/server.ts";

const LINK = `#/sliding?${new URLSearchParams({ board: BOARD, embed: "1" })}`;

const MOODLE = { types: { ".wasm": "document/unknown" } };
const CANVAS = {
  headers: { "content-security-policy": "script-src 'self' 'unsafe-eval' 'unsafe-inline'" },
};
const NO_WORKER = {
  headers: { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'" },
};

for (const [name, options, file, attributes] of [
  ["the site with Moodle's MIME types", MOODLE, "", ""],
  ["one file with Moodle's MIME types", MOODLE, "ninefold.html", ""],
  ["the site under Canvas's file policy", CANVAS, "", ""],
  ["one file under Canvas's file policy", CANVAS, "ninefold.html", ""],
  ["the site where no worker may start", NO_WORKER, "", ""],
  ["one file in a sandboxed frame", {}, "ninefold.html", 'sandbox="allow-scripts"'],
  [
    "the site, with CORS, in a sandboxed frame",
    { headers: { "access-control-allow-origin": "*" } },
    "",
    'sandbox="allow-scripts"',
  ],
] as const) {
  test(`${name} plays and hints`, async ({ page, host }) => {
    await page.goto(await host(coursePage(frame((await host(options)) + file + LINK, attributes))));
    await hintAndWin(page.frameLocator("iframe"));
  });
}

test("one file plays and hints from file://, offline", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(`${DIST}/ninefold.html`) + LINK);
  await hintAndWin(page);
  await expectAccessible(page);
});

test("without JavaScript or WebAssembly the page says so", async ({ page, browser, site }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("no WebAssembly");
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(site.url);
  expect(await plain.locator("main").innerText()).toContain("need JavaScript");
  await plain.close();
});

test("an embedded puzzle leaves its host's focus, keys, scrolling and history alone", async ({
  page,
  host,
  site,
}) => {
  const body = `<input autofocus><div style="height:2000px"></div>${frame(site.url + LINK)}`;
  await page.goto(await host(coursePage(body)));
  const puzzle = page.frameLocator("iframe");
  await expect(root(puzzle)).toHaveAttribute("data-board", BOARD);
  const state = () =>
    page.evaluate(() => [document.activeElement?.tagName, scrollY, history.length]);
  const before = await state();
  expect(before.slice(0, 2)).toEqual(["INPUT", 0]);
  await page.keyboard.press("ArrowLeft");
  await expect(root(puzzle)).toHaveAttribute("data-moves", "0");
  await expect(puzzle.getByRole("navigation")).toHaveCount(0);

  await button(puzzle, "Start a new game").click();
  await puzzle.getByRole("button", { name: "back to the assigned one" }).click();
  await hintAndWin(puzzle);
  expect((await state())[2]).toBe(before[2]);
  const [resize] = await heard(page, "lti.frameResize");
  expect(Object.keys(resize).sort()).toEqual(["height", "subject"]);
  expect(await page.frames()[1].evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual(
    [],
  );
});

test("the element sizes itself, fires events, and keeps twins' saves apart", async ({
  page,
  host,
  site,
}) => {
  expect(gzipSync(readFileSync(`${DIST}/embed.js`)).length).toBeLessThan(3000);
  const element = `<ninefold-puzzle game="sliding" board="${BOARD}" solve="0" title="&lt;b&gt;Hi"></ninefold-puzzle>`;
  const listen = `<script>events = []; for (const name of ["ninefold:move", "ninefold:solved"])
    document.addEventListener(name, ({ type, detail }) => events.push({ type, ...detail }))</script>`;
  await page.goto(
    await host(
      coursePage(`<script src="${site.url}embed.js"></script>${listen}${element}${element}`),
    ),
  );
  const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(first.getByRole("heading")).toHaveText("<b>Hi");
  await expect(button(first, "Solve")).toHaveCount(0);
  await hintAndWin(first);
  const events = () => page.evaluate("events") as Promise<unknown[]>;
  await expect.poll(events).toMatchObject([
    {
      type: "ninefold:move",
      game: "sliding",
      board: "1 2 3/4 5 6/7 0 8",
      moves: 1,
      assisted: false,
    },
    { type: "ninefold:move", moves: 2 },
    { type: "ninefold:solved", moves: 2, assisted: true, record: expect.stringMatching(/^NF1~/) },
  ]);
  const [{ height }] = await heard(page, "lti.frameResize");
  await expect(page.locator("iframe").first()).toHaveCSS("height", `${height}px`);

  await cell(second, 1, 0).click();
  await expect(root(second)).toHaveAttribute("data-moves", "1");
  await page.reload();
  await expect(root(first)).toHaveAttribute("data-status", "won");
  await expect(root(second)).toHaveAttribute("data-moves", "1");

  const last = page.locator("ninefold-puzzle").last();
  await last.evaluate((element) => element.toggleAttribute("hidden"));
  await expect(last).toBeHidden();
});

test("two frames with the very same link keep separate saves", async ({ page, host, site }) => {
  await page.goto(await host(coursePage(frame(site.url + LINK).repeat(2))));
  const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await cell(first, 0, 0).click();
  await expect(root(first)).toHaveAttribute("data-moves", "2");
  await cell(second, 2, 1).click();
  await expect(root(second)).toHaveAttribute("data-moves", "1");
  await page.reload();
  await expect(root(first)).toHaveAttribute("data-moves", "2");
  await expect(root(second)).toHaveAttribute("data-moves", "1");
});

/** A SPLICE host that answers with `reply` after `delay` milliseconds. */
const spliceHost = (address: string, reply: object, delay = 0) =>
  coursePage(`${frame(address)}<script>addEventListener("message", ({ source, data }) => {
    if (data.subject !== "SPLICE.getState") return;
    const reply = { subject: "SPLICE.getState.response", message_id: data.message_id, ...${JSON.stringify(reply)} };
    setTimeout(() => source.postMessage(reply, "*"), ${delay});
  })</script>`);

const lastReport = async (page: Page) => (await heard(page, "SPLICE.reportScoreAndState")).at(-1);

test("a SPLICE host gets score 1, and restores the state without losing it", async ({
  page,
  host,
  site,
}) => {
  await page.goto(await host(spliceHost(site.url + LINK, { state: null })));
  await hintAndWin(page.frameLocator("iframe"));
  await expect.poll(() => lastReport(page)).toMatchObject({ score: 1 });
  const { state } = (await lastReport(page)) ?? {};

  // Another copy of the site, so that nothing comes from the browser's storage.
  await page.goto(await host(spliceHost((await host({})) + LINK, { state }, 500)));
  const puzzle = page.frameLocator("iframe");
  await expect(root(puzzle)).toHaveAttribute("data-status", "won");
  await button(puzzle, "Undo").click();
  await expect.poll(() => lastReport(page)).toBeDefined();
  for (const report of await heard(page, "SPLICE.reportScoreAndState"))
    expect(report.score).toBe(1);
});

test("a host that never answers still gets the score, by the link's terms", async ({
  page,
  host,
  site,
}) => {
  await page.goto(await host(coursePage(frame(`${site.url}${LINK}&within=0`))));
  const puzzle = page.frameLocator("iframe");
  for (const [row, col] of [
    [1, 0],
    [2, 0],
    [2, 2],
  ])
    await cell(puzzle, row, col).click();
  await expect.poll(() => lastReport(page)).toMatchObject({ score: 0.5 });
  await expect(puzzle.getByRole("dialog")).toContainText("Full marks take");
});

test("a student's board comes from the platform's id, or from a typed one", async ({
  page,
  host,
  site,
}) => {
  const link = `${site.url}#/sliding?seed=week2&rows=4&student=ask&embed=1`;
  await page.goto(await host(spliceHost(link, { user_id: "S123" })));
  const dealt = await board(page.frameLocator("iframe"));
  for (const [id, isSame] of [
    [" s123 ", true],
    ["s124", false],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(link);
    await page.getByLabel("Student id").fill(id);
    if (isSame) await expectAccessible(page);
    await page.keyboard.press("Enter");
    expect((await board(page)) === dealt).toBe(isSame);
  }
});
