// How quick the page is: its weight, its start, and the work that a click takes.
// NINEFOLD_BASELINE may name another build's dist/, which is then measured in the same run.

import type { Browser, Page } from "@playwright/test";
import { DESCRIBED_GAMES, type GameFacts } from "../support/games.ts";
import { expect, middle, root, test } from "../support/index.ts";
import { DIST, serve } from "../support/server.ts";
import { firstVisit, total } from "../support/weight.ts";

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test("weight", async ({ page, site }) => {
  const sizes = await firstVisit(page, site.url);
  console.log(`Before the first move: ${total(sizes)} bytes gzipped`, sizes);
});

for (const [megabits, latency] of [
  [10, 40],
  [1.6, 150],
]) {
  test(`start at ${megabits} Mbit/s`, async ({ browser }) => {
    const site = await serve({ gzip: true });
    const starts: Record<"playable" | "paint" | "shift", number>[] = [];
    for (let run = 0; run < 6; run++) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      const session = await page.context().newCDPSession(page);
      const throughput = (megabits * 1e6) / 8;
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", {
        offline: false,
        latency,
        downloadThroughput: throughput,
        uploadThroughput: throughput,
      });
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
    const [paint, playable, shift] = (["paint", "playable", "shift"] as const).map((name) =>
      median(starts.map((start) => start[name])),
    );
    console.log(
      `${megabits} Mbit/s, ${latency} ms: first paint ${paint.toFixed()} ms, playable ${playable.toFixed()} ms, layout shift ${shift}`,
    );
  });
}

/** The milliseconds of CPU time that the main thread takes for each of `count` real clicks. */
async function clickTimes(page: Page, targets: string[], count: number) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const times = [];
  for (let click = 0; click < count; click++) {
    const { x, y } = await middle(page.locator(targets[click % targets.length]).first());
    const before = await used();
    await page.mouse.click(x, y);
    // Until every animation has ended, and the next click is no double tap.
    await page.waitForTimeout(450);
    times.push((await used()) - before);
  }
  await session.detach();
  return times;
}

/** The mean of those times in the build in `folder`, once the browser has warmed up. */
async function clickTime(browser: Browser, folder: string, query: string, game: GameFacts) {
  const site = await serve({ folder });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/${query}`);
  await page.waitForTimeout(2000);
  const times = await clickTimes(page, game.bench.clicks, 60);
  expect(await root(page).getAttribute("data-moves")).not.toBe("0");
  await page.close();
  await site.close();
  return mean(times.slice(12));
}

for (const game of DESCRIBED_GAMES) {
  test(`a click in ${game.name}`, async ({ browser }) => {
    const query = `${game.name}?${new URLSearchParams({ ...game.needs, ...game.bench.params })}`;
    const now = await clickTime(browser, DIST, query, game);
    let line = `A click in ${game.name}: ${now.toFixed(1)} ms`;
    if (process.env.NINEFOLD_BASELINE) {
      const then = await clickTime(browser, process.env.NINEFOLD_BASELINE, query, game);
      line += `, ${(now / then).toFixed(2)} of the baseline's ${then.toFixed(1)} ms`;
    }
    console.log(line);
  });
}

test("a long game", async ({ page }) => {
  const { params, clicks } = (await import("../games/sliding.ts")).default.bench;
  await page.goto(`./#/sliding?${new URLSearchParams(params)}`);
  const early = await clickTimes(page, clicks, 60);
  await page.evaluate((clicks) => {
    for (let move = 60; move < 5000; move++) {
      document.querySelector<HTMLElement>(clicks[move % clicks.length])?.click();
    }
  }, clicks);
  await expect(root(page)).toHaveAttribute("data-moves", "5000", { timeout: 300_000 });
  const late = await clickTimes(page, clicks, 60);
  console.log(
    `A click: ${median(early).toFixed(1)} ms at first, ${median(late).toFixed(1)} ms after 5,000 moves`,
  );
});
