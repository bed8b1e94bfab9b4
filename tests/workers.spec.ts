// Workers that share a hard search. What they tell each other is tested in crates/solve.

import type { Page } from "@playwright/test";
import { withCores } from "./support/cores.ts";
import { button, expect, open, status, test } from "./support/index.ts";
import { problem, solve } from "./support/solver.ts";

const HARD = problem("sliding", "13 11 10 12/15 8 6 3/9 14 5 4/1 7 2 0");

async function expectMinimum(page: Page) {
  const { isBest, moves } = await solve(page, HARD);
  expect([isBest, moves.length]).toEqual([true, 64]);
}

/** Counts the messages to and from each worker, in `window.traffic`. */
const watchTraffic = (page: Page) =>
  page.addInitScript(`
    window.traffic = [];
    window.Worker = class extends Worker {
      count = { news: 0, heard: 0 };
      constructor(script) {
        super(script);
        traffic.push(this.count);
        this.addEventListener("message", ({ data }) => (this.count.news += Boolean(data.news)));
      }
      postMessage(message) {
        this.count.heard += Boolean(message.news);
        super.postMessage(message);
      }
    };`);

const traffic = (page: Page) => page.evaluate<{ news: number; heard: number }[]>("traffic");

test("an easy board has one worker, and a hard one gets a helper for each further core", async ({
  page,
}) => {
  await withCores(page, 3);
  await open(page, "sliding");
  await solve(page, problem("sliding", "8 6 7/2 5 4/3 0 1"));
  expect(page.workers()).toHaveLength(1);
  await expectMinimum(page);
  await expect.poll(() => page.workers()).toHaveLength(3);
  await expectMinimum(page);
  expect(page.workers()).toHaveLength(3);
});

test("the workers hear of each other, and all stop at Cancel", async ({ page }) => {
  await withCores(page, 2);
  await watchTraffic(page);
  await open(page, "sliding", { rows: 6, seed: "long" });
  await button(page, "Solve").click();
  const isTalking = async () => (await traffic(page)).map(({ news, heard }) => news * heard > 0);
  await expect.poll(isTalking, { timeout: 20_000 }).toEqual([true, true]);
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Stopped.");
  await expect(async () => {
    const before = await traffic(page);
    await page.waitForTimeout(300);
    expect(await traffic(page)).toEqual(before);
  }).toPass({ timeout: 3000 });
});

test("a helper that can't start costs only time", async ({ page }) => {
  await withCores(page, 2);
  await page.addInitScript(`
    window.tried = 0;
    window.Worker = class extends Worker {
      constructor(script) {
        if (++tried > 1) throw new Error("no more workers");
        super(script);
      }
    };`);
  await open(page, "sliding");
  await expectMinimum(page);
  expect([await page.evaluate("tried"), page.workers().length]).toEqual([2, 1]);
});
