/** A game of each kind in Firefox and WebKit. Each leaves screenshots in test-results/. */

import { writeFile } from "node:fs/promises";
import { test as base, expect } from "./support/index.ts";
import { solution } from "./support/sliding.ts";
import { type Browser, ENGINES, launch, missing } from "./support/webdriver.ts";

// The usual watch would start Chromium.
const test = base.extend({ watch: ({ site: _ }, use) => use(undefined) });

const cell = (row: number, col: number) => `.stage [data-row="${row}"][data-col="${col}"]`;

const expectRoot = (browser: Browser, name: string, value: string) =>
  expect
    .poll(() => browser.attribute("[data-game]", `data-${name}`), { timeout: 40_000 })
    .toBe(value);

const SLIDING = "1 3 5/4 0 2/7 8 6";

/** Each game's link, and the input that wins it. */
const GAMES: Record<string, [query: string, play: (browser: Browser) => Promise<void>]> = {
  sliding: [
    `board=${SLIDING}`,
    async (browser) => {
      for (const { row, col } of solution(SLIDING)) await browser.click(cell(row, col));
    },
  ],
  puzzler: [
    "board=AAB/CCB/DDD",
    async (browser) => {
      // Each group is selected and then removed, and the rest falls into the corner.
      for (let clicks = 0; clicks < 8; clicks++) await browser.click(cell(2, 2));
    },
  ],
  lightup: [
    "board=3:d4d",
    async (browser) => {
      for (const at of [1, 3, 5, 7]) await browser.click(cell(Math.floor(at / 3), at % 3));
    },
  ],
  pieces: [
    "board=B1O1G1G2 B1G1S1O1/O1S2B1O1 B2G2O1S1",
    async (browser) => {
      await browser.drag(cell(0, 0), cell(0, 1));
      await browser.click(cell(1, 0));
      await browser.press("Turn left");
      await expectRoot(browser, "board", "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1");
      await browser.press("Hint");
      await expectRoot(browser, "moves", "3");
      // The first only says that the worker is ready.
      expect(await browser.run("return window.answersFromWorkers")).toBeGreaterThan(1);
    },
  ],
  laundry: [
    "board=0,0,0/250,250,250/200,40,40",
    async (browser) => {
      for (const [made, basket] of ["darks", "whites", "colors"].entries()) {
        await browser.settle();
        await browser.drag("[data-item]", `[data-target="${basket}"]`);
        await expectRoot(browser, "moves", `${made + 1}`);
      }
    },
  ],
};

/** Notes errors, and answers from workers: the solver would also run on the page, unnoticed. */
const WATCH = `
  window.faults = [];
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => window.faults.push(event.violatedDirective));
  window.answersFromWorkers = 0;
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", () => window.answersFromWorkers++);
    }
  };`;

for (const [name, engine] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    const absent = missing(engine).join(" and ");
    test.skip(absent !== "" && !process.env.CI, `${absent} must be on the PATH`);
    // One browser for all games.
    test.describe.configure({ mode: "default" });
    let browser: Browser;
    test.beforeAll(async () => {
      expect(absent, "programs that are missing").toBe("");
      browser = await launch(engine);
      await browser.resize(1000, 800);
    });
    test.afterAll(() => browser?.close());

    for (const [game, [query, play]] of Object.entries(GAMES)) {
      test(`${game} is played to its end`, async ({ site }, info) => {
        await browser.goto("about:blank");
        await browser.goto(`${site.url}#/${game}?${query.replaceAll(" ", "+")}`);
        await expectRoot(browser, "status", "playing");
        await browser.run(WATCH);
        await writeFile(info.outputPath("start.png"), await browser.screenshot());
        await play(browser);
        await expectRoot(browser, "status", "won");
        await expect.poll(() => browser.attribute("dialog", "open")).not.toBeNull();
        await browser.settle();
        await writeFile(info.outputPath("end.png"), await browser.screenshot());
        expect(await browser.run("return window.faults")).toEqual([]);
      });
    }
  });
}
