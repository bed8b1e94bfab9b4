import { button, expect, expectAccessible, test } from "./support/index.ts";
import { figure, lab, nodes, press, region } from "./support/lab.ts";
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
    const captions = await page.locator(".node > .node-board + span").evaluateAll((all) =>
      all.map((text) => ({
        size: Number.parseFloat(getComputedStyle(text).fontSize),
        room: (text.parentElement?.clientWidth ?? 0) - text.getBoundingClientRect().width,
      })),
    );
    expect(captions.filter(({ size, room }) => size < screen.height / 45 || room < 0)).toEqual([]);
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
