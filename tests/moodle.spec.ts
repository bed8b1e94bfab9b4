// Grades under a player with Moodle's habits. The rules are tested in `src/tests/gradebook/`.

import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { download, expectGradebook, test } from "./support/hosts.ts";
import { cell, expect } from "./support/index.ts";
import { moodle, moodleGrade } from "./support/moodle.ts";
import { PAIR, setLink, tasks, total, winSecond } from "./support/sets.ts";

const ONE_AWAY = "#/sliding?board=123456708";

async function packageOf(page: Page, assignment: string) {
  await page.goto(`./#/teach?${new URLSearchParams({ assignment })}`);
  return moodle(unzipSync(await download(page, "Download the SCORM zip"))["index.html"]);
}

/** Ways to make commits fail. Each gives what mends it. */
const MISHAPS: Record<string, (page: Page) => Promise<() => Promise<void>>> = {
  async "the server fails"(page) {
    await page.route("**/commit", (route) => route.fulfill({ status: 503 }));
    return () => page.unrouteAll();
  },
  async "the browser is offline"(page) {
    await page.context().setOffline(true);
    return () => page.context().setOffline(false);
  },
  async "the network leads nowhere"(page) {
    await page.route(/^http/, (route) => route.abort());
    return () => page.unrouteAll();
  },
};

for (const [name, cause] of Object.entries(MISHAPS)) {
  test(`a win while ${name} isn't called stored, and arrives by itself`, async ({ page, host }) => {
    const platform = await host(await packageOf(page, ONE_AWAY));
    const checked = page.waitForResponse((response) => response.request().method() === "HEAD");
    await page.goto(platform);
    await checked;
    const puzzle = page.frameLocator("iframe");
    const mend = await cause(page);
    await cell(puzzle, 2, 2).click();
    await expectGradebook(puzzle, "failed", "Marks: 100%. Not in the gradebook.");
    expect(await moodleGrade(page)).toEqual([undefined, "incomplete"]);
    await mend();
    await expectGradebook(puzzle, "sent", "In the gradebook.");
    expect(await moodleGrade(page)).toEqual(["100", "completed"]);
  });
}

test("a preview doesn't use up the attempt", async ({ page, host }) => {
  const platform = await host(await packageOf(page, ONE_AWAY));
  const puzzle = page.frameLocator("iframe");
  await page.goto(`${platform}?preview`);
  await expectGradebook(puzzle, "none", "This is a preview");
  await page.goto(platform);
  await cell(puzzle, 2, 2).click();
  await expect.poll(() => moodleGrade(page)).toEqual(["100", "completed"]);
});

test("a set tells of marks that fail, and of moves that fail after them", async ({
  page,
  host,
}) => {
  await page.goto(await host(await packageOf(page, setLink(PAIR))));
  const puzzle = page.frameLocator("iframe");
  await expect(tasks(puzzle)).toHaveCount(2);
  const mend = await MISHAPS["the server fails"](page);
  await winSecond(puzzle);
  await expect(puzzle.getByRole("alert")).toContainText("haven't reached the gradebook");
  await mend();
  await expect(total(puzzle)).toContainText("Marks: 75%. In the gradebook.");
  expect(await moodleGrade(page)).toEqual(["75", "incomplete"]);

  await MISHAPS["the server fails"](page);
  await tasks(puzzle).first().click();
  await cell(puzzle, 2, 1).click();
  await expectGradebook(puzzle, "failed", "can't be reached");
  await puzzle.getByRole("button", { name: "All puzzles" }).click();
  await expect(puzzle.getByRole("alert")).toContainText(
    "has your marks, but not your latest moves",
  );
});
