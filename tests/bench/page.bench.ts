// How quick the page is: its weight, its start on a slow link, and its answer to input.

import type { Page } from "@playwright/test";
import sliding from "../games/sliding.ts";
import { DESCRIBED_GAMES, listedGames } from "../support/games.ts";
import { expect, open, root, test } from "../support/index.ts";
import { serve } from "../support/server.ts";
import { BUDGET, firstVisit, total } from "../support/weight.ts";

const part = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1].toFixed(1);

test("weight", async ({ page, site }) => {
  const sizes = await firstVisit(page, site.url);
  console.log(`Before the first move: ${total(sizes)} bytes gzipped (target ${BUDGET})`, sizes);
});

test("start on a slow link", async ({ browser }) => {
  const site = await serve({ gzip: true });
  const starts: Record<"playable" | "paint" | "shift", number>[] = [];
  for (let run = 0; run < 4; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const session = await page.context().newCDPSession(page);
    const link = {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 94_000,
    };
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", link);
    await page.addInitScript(`shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
        .observe({ type: "layout-shift" });
      playable = new Promise((resolve) => new MutationObserver(() =>
        document.querySelector("[data-row]") && requestAnimationFrame(() => resolve(performance.now()))
      ).observe(document, { childList: true, subtree: true }));`);
    await page.goto(site.url);
    const playable: number = await page.evaluate("playable");
    await page.waitForTimeout(300);
    const [paint, shift]: number[] = await page.evaluate(
      `[performance.getEntriesByName("first-contentful-paint")[0].startTime, shift]`,
    );
    // The first run has the server compress the files.
    if (run > 0) starts.push({ playable, paint, shift });
    await page.close();
  }
  await site.close();
  const median = (name: "playable" | "paint") =>
    part(
      starts.map((start) => start[name]),
      0.5,
    );
  const shift = Math.max(...starts.map((start) => start.shift));
  console.log(
    `1.6 Mbit/s, 150 ms: first paint ${median("paint")} ms, playable ${median("playable")} ms (target 2000), layout shift ${shift}`,
  );
});

/** Clicks each target in turn, and times it until Yew has drawn and the browser has laid out. */
function timeClicks(page: Page, targets: string[]): Promise<number[]> {
  return page.evaluate(async (targets) => {
    const times = [];
    for (const target of targets) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const element = document.querySelector(target) as HTMLElement;
      const drawn = new Promise((resolve) => {
        new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(
          document.body,
          { attributes: true, characterData: true, childList: true, subtree: true },
        );
      });
      const began = performance.now();
      element.click();
      await drawn;
      document.body.getBoundingClientRect();
      times.push(performance.now() - began);
    }
    return times;
  }, targets);
}

const repeat = (targets: string[], count: number) =>
  Array.from({ length: count }, (_, index) => targets[index % targets.length]);

async function slowDown(page: Page, rate: number) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

test("every game of the site is timed below", async ({ page }) => {
  expect(await listedGames(page)).toHaveLength(DESCRIBED_GAMES.length);
});

for (const { name, needs, bench } of DESCRIBED_GAMES) {
  test(`input in ${name}`, async ({ page }) => {
    await open(page, name, { ...needs, ...bench.params });
    await slowDown(page, 4);
    const times = await timeClicks(page, repeat(bench.clicks, 100));
    console.log(
      `${name}, CPU slowed 4×: median ${part(times, 0.5)} ms, 95th percentile ${part(times, 0.95)} ms (target 16)`,
    );
  });
}

test("a long game", async ({ page }) => {
  const rush = async (moves: number, until: number) => {
    await page.evaluate(
      (targets) => {
        for (const target of targets) (document.querySelector(target) as HTMLElement).click();
      },
      repeat(sliding.bench.clicks, moves),
    );
    await expect(root(page)).toHaveAttribute("data-moves", `${until}`, { timeout: 300_000 });
  };
  // Another game first, so that the browser has compiled as much for the 50th move as for the 5,000th.
  await open(page, "sliding", { seed: "warm-up" });
  await rush(2000, 2000);
  await open(page, "sliding", { seed: "bench" });
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  const early = await timeClicks(page, repeat(sliding.bench.clicks, 100));
  await rush(4848, 4948);
  const late = await timeClicks(page, repeat(sliding.bench.clicks, 100));
  console.log(
    `Median of 100 moves: ${part(early, 0.5)} ms around the 50th, ${part(late, 0.5)} ms around the 5,000th`,
  );
});
