import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { BOARD, coursePage, frame, heard, hintAndWin, test } from "./support/hosts.ts";
import { button, cell, expect, expectAccessible, root, status } from "./support/index.ts";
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

test("pages that differ in their query keep an element's saves apart, and older saves still open", async ({
  page,
  host,
  site,
}) => {
  const element = `<ninefold-puzzle game="sliding" board="${BOARD}"></ninefold-puzzle>`;
  const course = await host(coursePage(`<script src="${site.url}embed.js"></script>${element}`));
  const puzzle = page.frameLocator("iframe");
  async function visit(address: string, moves: number, next?: [number, number]) {
    await page.goto(address);
    await expect(root(puzzle)).toHaveAttribute("data-moves", `${moves}`);
    if (!next) return;
    await cell(puzzle, ...next).click();
    await expect(root(puzzle)).toHaveAttribute("data-moves", `${moves + 1}`);
  }
  await visit(`${course}?id=5&b=1`, 0, [1, 0]);
  await visit(`${course}?id=6&b=1`, 0);
  await visit(`${course}?b=1&utm_source=mail&id=5`, 1);

  // Earlier releases gave the frame these ids.
  for (const [query, page] of [
    ["?id=7", "?id=7"],
    ["", "?id=8"],
  ]) {
    const id = new URLSearchParams({ id: `${new URL(course).pathname}${query}#0` });
    await visit(await host(coursePage(frame(`${site.url}${LINK}&${id}`))), 0, [1, 0]);
    await visit(course + page, 1, [1, 1]);
    await visit(course + page, 2);
  }
});

test("elements start as they come near the view, and let an idle worker go", async ({
  page,
  host,
  site,
}) => {
  const elements = `<ninefold-puzzle game="sliding" board="${BOARD}"></ninefold-puzzle>`.repeat(20);
  await page.goto(await host(coursePage(`<script src="${site.url}embed.js"></script>${elements}`)));
  const puzzle = page.locator("iframe").first().contentFrame();
  await button(puzzle, "Hint").click();
  await expect(status(puzzle)).toContainText("Hint: slide");
  expect(page.workers()).toHaveLength(1);
  expect(await page.locator("iframe[src]").count()).toBeLessThanOrEqual(4);
  await expect.poll(() => page.workers()).toHaveLength(0);
  await cell(puzzle, 1, 0).click();
  await button(puzzle, "Hint").click();
  await expect(status(puzzle)).toContainText("Hint: slide");

  await page.locator("ninefold-puzzle").last().scrollIntoViewIfNeeded();
  await expect(root(page.locator("iframe").last().contentFrame())).toBeVisible();
});
