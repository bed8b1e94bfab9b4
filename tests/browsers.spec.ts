/** A game of each kind in Firefox and WebKit. Each leaves screenshots in test-results/. */

import { writeFile } from "node:fs/promises";
import { By } from "selenium-webdriver";
import { onPath } from "./support/chromium.ts";
import { DESCRIBED_GAMES } from "./support/games.ts";
import { test as base, expect } from "./support/index.ts";
import { type Browser, ENGINES, expectRoot, launch } from "./support/webdriver.ts";

// The usual watch would start Chromium.
const test = base.extend({ watch: ({ site: _ }, use) => use(undefined) });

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
    const absent = [engine.server, ...engine.needs].filter((it) => !onPath(it)).join(" and ");
    test.skip(absent !== "" && !process.env.CI, `${absent} must be on the PATH`);
    // One browser for all games.
    test.describe.configure({ mode: "default" });
    let browser: Browser;
    test.beforeAll(async () => {
      expect(absent, "programs that are missing").toBe("");
      browser = await launch(engine);
      await browser.driver.manage().window().setRect({ width: 1000, height: 800 });
    });
    test.afterAll(() => browser?.driver.quit());

    for (const { name: game, needs, shortGame } of DESCRIBED_GAMES) {
      test(`${game} is played to its end`, async ({ site }, info) => {
        const { driver } = browser;
        const screenshot = async (file: string) =>
          writeFile(info.outputPath(file), await driver.takeScreenshot(), "base64");
        await driver.get("about:blank");
        const query = new URLSearchParams({ ...needs, board: shortGame.board });
        await driver.get(`${site.url}#/${game}?${query}`);
        await expectRoot(browser, "status", "playing");
        await browser.run(WATCH);
        await screenshot("start.png");
        await shortGame.win(browser);
        await expectRoot(browser, "status", "won");
        await driver.findElement(By.css("dialog[open]"));
        await browser.settle();
        await screenshot("end.png");
        expect(await browser.run("return window.faults")).toEqual([]);
      });
    }
  });
}
