import { button, expect, expectAccessible, test } from "./support/index.ts";
import { figure, lab, nodes, press, region } from "./support/lab.ts";
import { readEveryStep } from "./support/legibility.ts";
import { SCREENS, spill } from "./support/screens.ts";

const PROJECTORS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

for (const screen of PROJECTORS) {
  test(`a search fills ${screen.width}×${screen.height}, and a clicker steps it`, async ({
    page,
  }) => {
    await page.setViewportSize(screen);
    await lab(page, { present: "1", step: "12" });
    for (let step = 13; step <= 30; step++) {
      await page.keyboard.press("PageDown");
      await expect(figure(page, "Step")).toHaveText(`${step}`);
      await expect(nodes(page, "Tree").and(page.locator("[aria-current]"))).toBeInViewport({
        ratio: 0.99,
      });
    }
    await page.keyboard.press("PageUp");
    await expect(page).toHaveURL(/present=1&step=29$/);
    await expect(nodes(page, "Waiting nodes").last()).toBeInViewport({ ratio: 0.99 });
    expect(await spill(page)).toEqual([0, 0]);
  });
}

for (const [name, params, last] of [
  ["A*", {}, 165],
  ["A*'s whole tree", { tree: "whole" }, 165],
  ["A* beside breadth-first", { versus: "bfs" }, 200],
  ["weighted A*", { algorithm: "wastar" }, 60],
  ["IDA*", { algorithm: "idastar" }, 60],
  ["iterative deepening", { algorithm: "iddfs" }, 60],
  ["depth-first", { algorithm: "dfs" }, 20],
  ["A* on a 4×4", { rows: "4" }, 20],
  ["DPLL", { algorithm: "dpll" }, 26],
  ["backtracking", { game: "pieces" }, 4778],
] as const) {
  test(`the class can read every step of ${name}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(PROJECTORS[0]);
    await lab(page, { ...params, present: "1" });
    await expect(figure(page, "Step")).toHaveText("0");
    expect(await page.evaluate(readEveryStep, last)).toEqual({ steps: last, faults: [] });
  });
}

test("each part can be presented on any screen, and Escape ends that", async ({ page }) => {
  await lab(page, { algorithm: "wastar", step: "40" });
  for (const part of ["Search", "DPLL", "Backtracking"]) {
    await press(page, part);
    await press(page, "Present");
    await expect(button(page, "Stop presenting")).toBeFocused();
    await page.keyboard.press("PageDown");
    await expect(figure(page, "Step")).toHaveText(part === "Search" ? "41" : "1");
    for (const screen of [...SCREENS, ...PROJECTORS]) {
      await page.setViewportSize(screen);
      await expect.poll(() => spill(page), `${part} ${screen.width}`).toEqual([0, 0]);
    }
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(region(page, "The board")).toBeVisible();
  }
});
