// How quick the page is: its weight, its start, and the work that a click takes.
// NINEFOLD_BASELINE may name another build's dist/, which is then measured in the same run.

import type { Page } from "@playwright/test";
import sliding from "../games/sliding.ts";
import { DESCRIBED_GAMES } from "../support/games.ts";
import { cellAt, expect, middle, root, test } from "../support/index.ts";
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

/** The milliseconds of CPU time that the main thread takes for a real click on `target`. */
async function clickTime(page: Page, target: string) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const { x, y } = await middle(page.locator(target).first());
  const before = await used();
  await page.mouse.click(x, y);
  // Until every animation has ended, and the next click is no double tap.
  await page.waitForTimeout(450);
  const time = (await used()) - before;
  await session.detach();
  return time;
}

/** For each page, the mean of those times once it has warmed up. The pages take turns. */
async function clickTimes(pages: Page[], targets: string[]) {
  const times = pages.map((): number[] => []);
  for (let click = 0; click < 60; click++) {
    for (const [index, page] of pages.entries()) {
      times[index].push(await clickTime(page, targets[click % targets.length]));
    }
  }
  return times.map((own) => mean(own.slice(12)));
}

const BOARDS = [
  ...DESCRIBED_GAMES.map(({ name, needs, bench }) => ({
    title: name,
    link: `${name}?${new URLSearchParams({ ...needs, ...bench.params })}`,
    clicks: bench.clicks,
  })),
  {
    title: "a 60×60 Light Up",
    link: `lightup?board=60:${"fB".repeat(514)}b`,
    clicks: [cellAt(1, 2), cellAt(8, 9), cellAt(15, 4), cellAt(11, 17), cellAt(4, 20)],
  },
  {
    title: "a 30×30 Puzzler",
    link: "puzzler?seed=bench&rows=30&cols=30",
    // The first group in a row, which one click selects and the next removes.
    clicks: [27, 27, 15, 15, 21, 21].map((row) => `[data-row="${row}"][aria-label*="group of"]`),
  },
];

for (const { title, link, clicks } of BOARDS) {
  test(`a click in ${title}`, async ({ browser }) => {
    const folders = [DIST, process.env.NINEFOLD_BASELINE].filter(Boolean);
    const sites = await Promise.all(folders.map((folder) => serve({ folder })));
    const pages = await Promise.all(sites.map(() => browser.newPage({ serviceWorkers: "block" })));
    await Promise.all(pages.map((page, index) => page.goto(`${sites[index].url}#/${link}`)));
    await pages[0].waitForTimeout(2000);
    const [now, then] = await clickTimes(pages, clicks);
    const ratio = then
      ? `, ${(now / then).toFixed(2)} of the baseline's ${then.toFixed(1)} ms`
      : "";
    console.log(`A click in ${title}: ${now.toFixed(1)} ms${ratio}`);
    await Promise.all([...pages, ...sites].map((it) => it.close()));
  });
}

test("a long game", async ({ page }) => {
  const { params, clicks } = sliding.bench;
  await page.goto(`./#/sliding?${new URLSearchParams(params)}`);
  const [early] = await clickTimes([page], clicks);
  await page.evaluate((clicks) => {
    for (let move = 60; move < 5000; move++) {
      document.querySelector<HTMLElement>(clicks[move % clicks.length])?.click();
    }
  }, clicks);
  await expect(root(page)).toHaveAttribute("data-moves", "5000", { timeout: 300_000 });
  const [late] = await clickTimes([page], clicks);
  console.log(`A click: ${early.toFixed(1)} ms at first, ${late.toFixed(1)} ms after 5,000 moves`);
});
