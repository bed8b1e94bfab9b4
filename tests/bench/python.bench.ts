import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { button, expect } from "../support/index.ts";
import { canvasZip, RIGHT_SOLVER, teaching, test } from "../support/python.ts";

const STUDENTS = Number(process.env.NINEFOLD_STUDENTS ?? 150);
const PATIENT = { timeout: 0 };

const secondsSince = (began: number) => ((performance.now() - began) / 1000).toFixed(2);

/** The memory of a process in kB, with what it shares divided among the sharers. Linux only. */
function kilobytes(id: number) {
  try {
    return Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/Pss:\s*(\d+)/)?.[1] ?? 0);
  } catch {
    // The process has ended meanwhile.
    return 0;
  }
}

/** Gives a function that says what all of the browser's processes use: memory now, and time so far. */
async function watchUsage(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const seconds = new Map<number, number>();
  const sum = (values: Iterable<number>) => [...values].reduce((all, value) => all + value);
  return async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    for (const { id, cpuTime } of processInfo) seconds.set(id, cpuTime);
    const megabytes = Math.round(sum(processInfo.map(({ id }) => kilobytes(id))) / 1024);
    return { megabytes, cpuSeconds: sum(seconds.values()) };
  };
}

test("a student's first and later results", async ({ page }) => {
  let letPythonCome = () => {};
  const typed = new Promise<void>((resolve) => {
    letPythonCome = resolve;
  });
  await page.route(/python\/(pyodide|library|worker)/, async (route) => {
    await typed;
    await route.continue();
  });
  let began = performance.now();
  await page.goto(`./#/code?${new URLSearchParams({ task: "solve", starter: RIGHT_SOLVER })}`);
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("#");
  console.log(
    `python: the editor takes a key ${secondsSince(began)} s after the visit, without Python`,
  );

  const root = page.locator("[data-code]");
  const done = page.locator('[data-status=done][data-score="1"]');
  await button(page, "Run tests").click();
  began = performance.now();
  letPythonCome();
  await page
    .getByText(/^Correct/)
    .first()
    .waitFor({ state: "attached", ...PATIENT });
  const first = secondsSince(began);
  await done.waitFor(PATIENT);
  console.log(
    `python: first result ${first} s after Python's files are served, all ten ${secondsSince(began)} s`,
  );

  const later = [];
  for (let run = 0; run < 5; run++) {
    await page.locator(".cm-content").press("#", { delay: 1000 });
    await expect(root).toHaveAttribute("data-status", "ready");
    began = performance.now();
    await button(page, "Run tests").click();
    await page.waitForFunction(() => document.querySelector('[data-status=done][data-score="1"]'));
    later.push(secondsSince(began));
  }
  console.log(`python: later runs of A* on the ten usual boards ${later.join(", ")} s`);
});

test(`marking ${STUDENTS} right solvers`, async ({ page, browser }) => {
  // No two are the same, since the same code would run only once.
  const named = Array.from({ length: STUDENTS }, (_, at) => [
    `student${at}`,
    `${RIGHT_SOLVER}# ${at}`,
  ]);
  await page.goto(`./${teaching({ seed: "bench" })}`);
  await page.getByLabel("Secret seed").fill("bench");
  const usage = await watchUsage(browser);
  const before = await usage();
  await page.getByLabel("Choose exports").setInputFiles({
    name: "class.zip",
    mimeType: "application/zip",
    buffer: canvasZip(Object.fromEntries(named)),
  });
  await expect(page.getByText(`${STUDENTS} submissions`)).toBeVisible();
  const began = performance.now();
  await button(page, "Check the programs").click();
  const summary = page.getByText(`Checked ${STUDENTS} of ${STUDENTS}`);
  let most = before.megabytes;
  while (!(await summary.isVisible())) {
    most = Math.max(most, (await usage()).megabytes);
    await page.waitForTimeout(500);
  }
  const cpuSeconds = ((await usage()).cpuSeconds - before.cpuSeconds).toFixed(0);
  console.log(
    `python: ${STUDENTS} right solvers marked in ${secondsSince(began)} s, with ${cpuSeconds} s of CPU time; ` +
      `the whole browser's memory was at most ${most} MB, and ${before.megabytes} MB before`,
  );
  await expect(summary).toContainText(`${STUDENTS} passed every test`);
});
