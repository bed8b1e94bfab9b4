import { BOARD, download, expectGradebook } from "./support/hosts.ts";
import { expect, root } from "./support/index.ts";
import { POINTS, test } from "./support/openedx.ts";
import { PLATFORMS } from "./support/platforms.ts";
import { restart, winByDetour, winDirectly } from "./support/wins.ts";

test.skip(!PLATFORMS, "Open edX's player comes with ./dev test");

test.beforeEach(async ({ page, openedx }) => {
  await page.goto(`./#/teach?${new URLSearchParams({ board: BOARD })}`);
  await page.getByLabel("Full marks for").selectOption("0");
  await openedx.upload(await download(page, "Download the SCORM zip"));
});

test("Open edX publishes half the points for a detour, then all for the shortest win", async ({
  openedx,
}) => {
  const grade = async () => (await openedx.grades("s1")).at(-1);
  const puzzle = await openedx.launch("s1");
  expect(await grade()).toBeUndefined();
  await winByDetour(puzzle);
  await expect.poll(grade).toBe(POINTS / 2);
  await expectGradebook(puzzle, "sent", "Marks: 50%.");
  await restart(puzzle);
  await winDirectly(puzzle);
  await expect.poll(grade).toBe(POINTS);
  await expect(openedx.shownGrade).toHaveText(`${POINTS}`);
});

test("Open edX brings back a won board, and a lesser win doesn't lower its grade", async ({
  openedx,
}) => {
  await winDirectly(await openedx.launch("s1"));
  await expect.poll(() => openedx.grades("s1")).toContain(POINTS);
  const earlier = (await openedx.grades("s1")).indexOf(POINTS);

  const puzzle = await openedx.launch("s1");
  await expect(root(puzzle)).toHaveAttribute("data-status", "won");
  await expect(root(puzzle)).toHaveAttribute("data-moves", "2");
  await restart(puzzle);
  await winByDetour(puzzle);

  // This launch shows that the lesser win did reach the server.
  await expect(root(await openedx.launch("s1"))).toHaveAttribute("data-moves", "4");
  expect(new Set((await openedx.grades("s1")).slice(earlier))).toEqual(new Set([POINTS]));
  await expect(openedx.shownGrade).toHaveText(`${POINTS}`);
});

test("Open edX gives a second student in the same browser a fresh board and no grade", async ({
  openedx,
}) => {
  await winDirectly(await openedx.launch("s1"));
  await expect.poll(() => openedx.grades("s1")).toContain(POINTS);

  const puzzle = await openedx.launch("s2");
  await expect(root(puzzle)).toHaveAttribute("data-board", BOARD);
  await expect(root(puzzle)).toHaveAttribute("data-moves", "0");
  expect(await openedx.grades("s2")).toEqual([]);
  await expect(openedx.shownGrade).toHaveText("0");

  await winByDetour(puzzle);
  await expect.poll(async () => (await openedx.grades("s2")).at(-1)).toBe(POINTS / 2);
  expect((await openedx.grades("s1")).at(-1)).toBe(POINTS);
});
