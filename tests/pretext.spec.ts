import type { Page } from "@playwright/test";
import { expect, root } from "./support/index.ts";
import { PLATFORMS } from "./support/platforms.ts";
import { test } from "./support/pretext.ts";
import { restart, winByDetour, winDirectly } from "./support/wins.ts";

test.skip(!PLATFORMS, "PreTeXt comes with ./dev test");

// The book scrolls smoothly, and a click into a frame that is moving goes astray.
test.use({ viewport: { width: 1100, height: 1400 }, contextOptions: { reducedMotion: "reduce" } });

/** Runestone's id for the exercise: the book's document-id, then its `interactive`'s label. */
const EXERCISE = "puzzles__eight-puzzle-frame";

/** Opens the book's page, unfolds its exercise, and gives the puzzle's frame. */
async function openExercise(page: Page, address: string) {
  await page.goto(address);
  await page.locator(".exercise summary").click();
  return page.frameLocator(".exercise iframe");
}

test("Runestone logs a win in a PreTeXt book as correct, under the exercise's id", async ({
  page,
  exercisePage,
  answers,
}) => {
  await winDirectly(await openExercise(page, exercisePage));
  await expect
    .poll(() => answers.at(-1))
    .toMatchObject({ div_id: EXERCISE, score: 1, correct: true });
});

test("Runestone brings back a win that the browser has lost, and logs no lower score", async ({
  page,
  site,
  exercisePage,
  answers,
}) => {
  const puzzle = await openExercise(page, exercisePage);
  await winDirectly(puzzle);
  await expect.poll(() => answers.at(-1)?.score).toBe(1);
  const earlier = answers.findIndex(({ score }) => score === 1);

  // With the page closed, so that it can't save again as it leaves.
  await page.goto("about:blank");
  const browser = await page.context().newCDPSession(page);
  for (const { origin } of [new URL(site.url), new URL(exercisePage)])
    await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  expect((await page.context().storageState()).origins).toEqual([]);

  await openExercise(page, exercisePage);
  await expect(root(puzzle)).toHaveAttribute("data-status", "won");
  await expect(root(puzzle)).toHaveAttribute("data-moves", "2");
  const restored = answers.length;
  await restart(puzzle);
  await winByDetour(puzzle);
  await expect.poll(() => answers.length).toBeGreaterThan(restored);

  // This visit shows that the lesser win was logged too.
  await page.reload();
  await expect(root(puzzle)).toHaveAttribute("data-moves", "4");
  for (const answer of answers.slice(earlier))
    expect(answer).toMatchObject({ div_id: EXERCISE, score: 1, correct: true });
});
