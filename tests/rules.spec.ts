// The rules in pictures. Who counts as having played is tested in Rust.

import type { Page } from "@playwright/test";
import {
  box,
  button,
  cell,
  expect,
  expectAccessible,
  menu,
  open,
  root,
  status,
  test,
} from "./support/index.ts";
import { SCREENS } from "./support/screens.ts";
import { PAIR, setLink, tasks } from "./support/sets.ts";

const strip = (page: Page) => page.getByRole("region", { name: "The rules" });
const help = (page: Page) => page.getByRole("dialog", { name: "How to play" });

for (const game of ["sliding", "puzzler", "lightup", "pieces", "laundry", "grades"]) {
  test(`${game} opens with its rules, which fit their box and go for good`, async ({ page }) => {
    await open(page, game);
    await expect(strip(page).getByRole("listitem")).toHaveCount(3);
    await expect(strip(page).locator("[data-row], [data-game], [aria-live], :focus")).toHaveCount(
      0,
    );
    for (const size of SCREENS) {
      await page.setViewportSize(size);
      for (const part of await strip(page).locator("li, a, button").all()) {
        await expect(part, `at ${size.width}`).toBeInViewport({ ratio: 0.98 });
      }
    }
    const board = page.locator(".stage :is(.board, .sorter)");
    const before = await box(board);
    await button(page, "Got it").press("Enter");
    await expect(strip(page)).toHaveCount(0);
    await expect(page.locator(".stage :focus")).toHaveCount(1);
    expect(await box(board)).toEqual(before);
    await page.reload();
    await expect(root(page)).toBeVisible();
    await expect(strip(page)).toHaveCount(0);
  });
}

test("a refusal or a hint takes the rules' place, and a move ends them for that game", async ({
  page,
}) => {
  await open(page, "puzzler", { board: "BCD/AAA/BCD" });
  await expectAccessible(page);
  await cell(page, 0, 0).click();
  await expect(strip(page)).toHaveCount(0);
  await expect(status(page)).toBeInViewport();

  await open(page, "lightup");
  await expect(strip(page)).toBeVisible();
  await button(page, "Hint").click();
  await expect(strip(page)).toHaveCount(0);
  await button(page, "Do it").click();
  await button(page, "Undo").click();
  await button(page, "Start a new game").click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await expect(strip(page)).toHaveCount(0);

  await open(page, "puzzler");
  await expect(strip(page)).toBeVisible();
});

test("an assignment, an embed and a set have no rules in the way", async ({ page }) => {
  const links = ["lightup?embed=1", "lightup?seed=a&title=Week+1", "pieces?seed=a&student=s1"];
  for (const link of links) {
    await page.goto("about:blank");
    await page.goto(`./#/${link}`);
    await expect(root(page), link).toBeVisible();
    await expect(strip(page), link).toHaveCount(0);
  }
  await page.goto(`./${setLink(PAIR)}`);
  await tasks(page).nth(1).click();
  await expect(root(page)).toBeVisible();
  await expect(strip(page)).toHaveCount(0);
});

test("the rules stay away where storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await open(page, "sliding");
  await button(page, "Got it").click();
  await open(page, "puzzler");
  await expect(strip(page)).toBeVisible();
  await open(page, "sliding");
  await expect(strip(page)).toHaveCount(0);
});

test("How to play has the pictures, the keys and a way to the lessons", async ({ page }) => {
  await open(page, "lightup");
  const captions = await strip(page).getByRole("listitem").allTextContents();
  await menu(page, "How to play");
  await expect(help(page).getByRole("listitem")).toHaveText(captions);
  await expect(help(page)).toContainText("Arrow keys");
  await help(page).getByRole("link", { name: "Learn to solve it" }).click();
  await expect(page.getByRole("heading", { name: "1. Light every cell" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("How to play has typed moves but no keys, until a key opens it", async ({ page }) => {
    await open(page, "lightup");
    await menu(page, "How to play");
    await expect(help(page)).toContainText("Type “light 3 4”");
    await expect(help(page)).not.toContainText(/Arrow|Ctrl|Enter|Escape/);
    await expectAccessible(page);
    await button(help(page), "Close").click();
    await page.keyboard.press("?");
    await expect(help(page)).toContainText("Arrow keys");
  });
});
