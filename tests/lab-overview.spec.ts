import type { Locator, Page } from "@playwright/test";
import { button, expect, expectAccessible, test } from "./support/index.ts";
import { figure, lab, press, region, runAt, said } from "./support/lab.ts";

const picture = (scope: Page | Locator) => scope.locator("canvas");
const drawn = (page: Page) => picture(page).evaluate((it: HTMLCanvasElement) => it.toDataURL());

/** The share of a canvas that has something drawn on it. */
const covered = (canvas: HTMLCanvasElement) => {
  const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return data.filter((value, index) => index % 4 === 3 && value > 0).length / (data.length / 4);
};

test("a whole tree is drawn, described, and walked and zoomed by keyboard", async ({ page }) => {
  await lab(page, { step: "165" });
  await press(page, "Whole tree");
  await expect(page).toHaveURL(/tree=whole&step=165$/);
  await expect(picture(page)).toHaveAccessibleName(/^Nodes: 281, down to depth 20.*the goal/);
  await page.getByText("Keys, and the tree as a table").click();
  await expect(page.getByRole("table", { name: /^Nodes by depth/ }).getByRole("row")).toHaveCount(
    22,
  );
  await expectAccessible(page);

  const [tree, whole] = [page.getByRole("application"), await drawn(page)];
  await tree.press("Enter");
  await expect(button(page, "Zoom in")).toBeDisabled();
  await expect.poll(() => drawn(page)).not.toBe(whole);
  await tree.press("ArrowUp");
  await expect(region(page, "This node")).toContainText("g 19, h 1, f 20");
  await tree.press("Home");
  await expect(page.locator(".overview [aria-live]")).toContainText("the start");
  await tree.press("End");
  await tree.press("0");
  await expect.poll(() => drawn(page)).toBe(whole);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => drawn(page)).not.toBe(whole);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

  test("a tap picks a node, a pinch zooms and a drag moves the view", async ({ page, context }) => {
    await lab(page, { tree: "whole", step: "165" });
    await picture(page).tap({ position: { x: 160, y: 2 } });
    await expect(region(page, "This node")).toContainText("the start");
    await picture(page).scrollIntoViewIfNeeded();
    const y = ((await picture(page).boundingBox())?.y ?? 0) + 140;
    const session = await context.newCDPSession(page);
    const touch = async (...moments: number[][]) => {
      for (const [index, fingers] of moments.entries()) {
        const touchPoints = fingers.map((x, id) => ({ x, y, id }));
        const type = index === 0 ? "touchStart" : "touchMove";
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await touch([180, 220], [160, 240], [120, 280]);
    await expect(button(page, "Zoom out")).toBeEnabled();
    const zoomed = await drawn(page);
    await touch([200], [240], [300]);
    await expect.poll(() => drawn(page)).not.toBe(zoomed);
    await button(page, "Show the whole tree").tap();
    await expect(button(page, "Zoom out")).toBeDisabled();
  });
});

test("two searches step together from a link, and one floods", async ({ page }) => {
  await lab(page, { "versus-heuristic": "misplaced", present: "1", step: "9" });
  const [first, second] = [region(page, "First search"), region(page, "Second search")];
  await expect(second.getByRole("heading")).toHaveText("A*, Misplaced tiles");
  await page.keyboard.press("PageDown");
  await expect(figure(page, "Expanded")).toHaveText(["10", "10"]);
  await page.keyboard.press("Escape");
  await page.getByLabel("Second algorithm").selectOption("bfs");
  await runAt(page, "Full speed");
  await expect(figure(page, "Generated")).toHaveText(["280", "87,810"], { timeout: 30_000 });
  await expect(said(page)).toContainText("Breadth-first found the goal in 20 moves, the minimum.");
  await expect(page).toHaveURL(/versus=bfs.*step=52774$/);
  await expect(picture(second)).toHaveAccessibleName(/^Nodes: 87,811/);
  const [small, large] = [
    await picture(first).evaluate(covered),
    await picture(second).evaluate(covered),
  ];
  expect(small).toBeGreaterThan(0.01);
  expect(large).toBeGreaterThan(small);
  await expectAccessible(page);
});
