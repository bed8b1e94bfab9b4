// Fingers make the moves that were meant, and no others.

import type { Page } from "@playwright/test";
import {
  box,
  button,
  cell,
  expect,
  fingers,
  middle,
  open,
  type Point,
  root,
  test,
} from "./support/index.ts";
import { targetNamed } from "./support/sorter.ts";

test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

const expectMoves = (page: Page, moves: number) =>
  expect(root(page)).toHaveAttribute("data-moves", `${moves}`);

const beside = ({ x, y }: Point, across: number, down = 0) => ({ x: x + across, y: y + down });

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** Two taps 100 ms apart by the events' own clock, however slow the machine is. */
async function doubleTap(page: Page, at: Point, second = at) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [step, type] of (
    ["touchStart", "touchEnd", "touchStart", "touchEnd"] as const
  ).entries()) {
    const touchPoints = type === "touchStart" ? [step === 0 ? at : second] : [];
    const timestamp = began + step * 0.05;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
}

test("two fingers keep the cell between them, and leave no mark", async ({ page }) => {
  await open(page, "lightup", { board: `30:${"zd".repeat(30)}` });
  const held = cell(page, 8, 8);
  const [from, touch] = [await middle(held), await fingers(page)];
  await touch.down(beside(from, -30));
  await touch.move(beside(from, -50));
  await touch.down(beside(from, -50), beside(from, 50));
  for (const [shift, reach] of [
    [-20, 50],
    [-60, 50],
    [-60, 80],
    [-30, 100],
  ]) {
    const to = beside(from, shift, shift);
    await touch.move(beside(to, -reach), beside(to, reach));
    await expect.poll(async () => distance(await middle(held), to)).toBeLessThan(3);
  }
  await touch.up();
  expect((await box(held)).width).toBe(48);
  await expectMoves(page, 0);
});

test("one finger pans a Puzzler that overflows", async ({ page }) => {
  await open(page, "puzzler", { board: Array(20).fill("AB".repeat(10)).join("/") });
  const held = cell(page, 12, 10);
  const from = await middle(held);
  await (await fingers(page)).drag(from, beside(from, -80));
  await expect.poll(async () => distance(await middle(held), beside(from, -80))).toBeLessThan(3);
  await expect(page.locator(".selected")).toHaveCount(0);
});

test("a double click, a double tap and a held key each drop one score", async ({ page }) => {
  await open(page, "grades", { board: "95/85/75/65" });
  await page.locator(targetNamed("A")).dblclick();
  await doubleTap(page, await middle(page.locator(targetNamed("B"))));
  await expectMoves(page, 2);
  await page.locator(targetNamed("C")).focus();
  for (const key of ["Enter", "d"]) {
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect(page.getByRole("dialog")).toContainText("4 of 4 right");
});

test("quick taps on two tiny cells both count, and on one cell once", async ({ page }) => {
  await open(page, "lightup", { board: `30:${"zd".repeat(30)}` });
  for (let step = 0; step < 3; step++) await button(page, "Zoom out").tap();
  const at = (row: number, col: number) => middle(cell(page, row, col));
  await expect.poll(async () => distance(await at(8, 8), await at(8, 9))).toBeLessThan(14);
  await doubleTap(page, await at(8, 8), await at(8, 9));
  await expectMoves(page, 2);
  await doubleTap(page, await at(20, 20));
  await expect(cell(page, 20, 20)).toHaveAccessibleName(/^Light/);
  await expectMoves(page, 3);
});

test("a tap that slips is still a tap", async ({ page }) => {
  const touch = await fingers(page);
  await open(page, "grades", { board: "95/85" });
  const score = await middle(page.locator("[data-item]"));
  await touch.drag(score, beside(score, 10, 4));
  await expect(page.locator("[data-item='95']")).toHaveAttribute("aria-pressed", "true");
  const bin = await middle(page.locator(targetNamed("A")));
  await touch.drag(bin, beside(bin, 0, -12));
  await expect(page.getByText("Correct = 1", { exact: true })).toBeVisible();

  await open(page, "lightup", { board: "7:BzuB" });
  const { x, y, width } = await box(cell(page, 3, 3));
  const edge = { x: x + width - 4, y: y + 10 };
  await touch.drag(edge, beside(edge, 10));
  await expect(cell(page, 3, 3)).toHaveAccessibleName(/^Light/);
  await expectMoves(page, 1);
});

test("what appears under a finger doesn't take its second tap", async ({ page }) => {
  await open(page, "lightup", { board: "3:d4d" });
  await button(page, "Hint").tap();
  await doubleTap(page, await middle(button(page, "Do it")));
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await expect(page.locator(".result-card")).toBeVisible();
});
