// The card at the end of a game. The rules of its stars and of its main button are tested in Rust.

import type { Page } from "@playwright/test";
import { DESCRIBED_GAMES } from "./support/games.ts";
import {
  aid,
  board,
  box,
  button,
  cell,
  expect,
  expectAccessible,
  menu,
  open,
  root,
  test,
} from "./support/index.ts";
import { card, expectWhole, losePuzzler, winSliding } from "./support/result.ts";
import { PHONES, spill } from "./support/screens.ts";

test.use({ viewport: PHONES[0] });

const EIGHT_AWAY = "413726580";

/** The card is whole on each phone, under the heading and above the row of buttons. */
async function expectFit(page: Page) {
  for (const phone of PHONES.toReversed()) {
    await page.setViewportSize(phone);
    await expect.poll(() => spill(page)).toEqual([0, 0]);
    await expectWhole(card(page));
    const [heading, own, row] = await Promise.all(
      [page.locator(".heading"), card(page), page.locator(".toolbar")].map(box),
    );
    expect(own.y).toBeGreaterThan(heading.y + heading.height);
    expect(own.y + own.height).toBeLessThan(row.y);
  }
}

for (const { name, needs, bench, shortGame } of DESCRIBED_GAMES) {
  test(`${name}: the card fits a phone, and has the same stars after a reload`, async ({
    page,
  }) => {
    await open(page, name, { ...needs, board: shortGame.board });
    await expect(root(page)).not.toHaveAttribute("data-stars");
    const isSolved = await button(page, "Hint").isVisible();
    if (isSolved) await aid(page, "Solve");
    for (let turn = 0; !isSolved && !(await card(page).isVisible()); turn++) {
      await page.locator(bench.clicks[turn % bench.clicks.length]).click();
    }
    await expect(root(page)).toHaveAttribute("data-stars", isSolved ? "1" : /^[123]$/);
    const stars = (await root(page).getAttribute("data-stars")) ?? "";
    await expect(card(page).getByRole("img", { name: `${stars} of 3 stars` })).toBeVisible();
    await expect(card(page)).toContainText("Three stars");
    await expectFit(page);
    await page.reload();
    await expect(root(page)).toHaveAttribute("data-stars", stars);
  });
}

test("a level stores its best stars, is tried afresh after a hint, and leads on", async ({
  page,
}) => {
  await open(page, "sliding", { level: 2 });
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Level 2");
  await button(page, "Hint").click();
  await expect(page.locator(".advice")).toBeVisible();
  await page.reload();
  await winSliding(page);
  await expect(root(page)).toHaveAttribute("data-stars", "2");
  await expectFit(page);
  await expectAccessible(page);

  await button(page, "Try again").click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
  await page.reload();
  await winSliding(page);
  await expect(root(page)).toHaveAttribute("data-stars", "3");
  await button(page, "Next level").click();
  await expect(page).toHaveURL(/level=3$/);
  await menu(page, "Levels");
  await expect(page.getByRole("link", { name: /Level 2\b.*3 (of 3 )?stars/ })).toBeVisible();
  await page.getByRole("link", { name: /Level 2\b.*stars/ }).click();
  await button(page, "Try again").click();
  await expect(root(page)).toHaveAttribute("data-moves", "0");
});

test("a daily puzzle's card has the streak, and leads to the next of today's", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 12, 12));
  await open(page, "sliding", { daily: "2027-01-12" });
  await winSliding(page);
  await expect(card(page)).toContainText("Streak: 1 day.");
  await expectFit(page);
  await button(page, "Next daily").click();
  await expect(page).toHaveURL(/#\/puzzler\?daily=2027-01-12$/);
});

test("a loss has no stars, and Try again brings the board back", async ({ page }) => {
  await losePuzzler(page);
  await expect(root(page)).not.toHaveAttribute("data-stars");
  await expectFit(page);
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(root(page)).toHaveAttribute("data-board", "CCABA/ABCDE/BCDEF");
});

test("a sorter's card has its first mistakes, and the others are a tap away", async ({ page }) => {
  await open(page, "laundry", { board: Array(7).fill("200,140,140").join("/") });
  await page.locator(".stage [tabindex='0']").focus();
  for (const key of "wc".repeat(7)) await page.keyboard.press(key);
  await expect(card(page).getByRole("listitem")).toHaveCount(4);
  await expectFit(page);
  await button(page, "All 7 mistakes").click();
  const whole = page.getByRole("dialog", { name: "Last result" });
  await expect(whole.getByRole("listitem")).toHaveCount(7);
});

test("an assignment's card fits with its record, and leaves the board where it is", async ({
  page,
}) => {
  await open(page, "sliding", { board: EIGHT_AWAY, student: "s17", within: 0 });
  const place = await box(page.getByRole("grid"));
  await winSliding(page, 2);
  await expect(root(page)).toHaveAttribute("data-stars", "3");
  await expect(page.getByRole("region", { name: "Assignment" })).toContainText("Marks: 50%");
  await expect(card(page).getByRole("textbox", { name: "Record to hand in" })).toBeVisible();
  await expectFit(page);
  expect(await box(page.getByRole("grid"))).toEqual(place);
});

test("the speed is a tap away", async ({ page }) => {
  await open(page, "sliding", { board: EIGHT_AWAY });
  await winSliding(page);
  await expect(card(page)).not.toContainText("moves a second");
  await button(page, "Details").click();
  await expect(page.getByRole("dialog", { name: "Last result" })).toContainText("moves a second");
  await expectAccessible(page);
});

test("a win is celebrated, unless motion is reduced or animation is off", async ({ page }) => {
  await open(page, "sliding", { board: "123456708" });
  await cell(page, 2, 2).click();
  await expect(page.locator(".confetti")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".confetti")).toBeHidden();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await menu(page, "Settings");
  await page.getByLabel("Animate moves").uncheck();
  await expect(page.locator(".confetti")).toBeHidden();
});

test.describe("Share", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

  /** Gives the page a share sheet that always fails with `error`. It gives what the sheet got. */
  async function sheet(page: Page, error: string) {
    const offers: ShareData[] = [];
    await page.exposeFunction("offered", (data: ShareData) => offers.push(data));
    await page.addInitScript(
      `navigator.share = async (data) => { await offered(data); throw new DOMException("", "${error}"); }`,
    );
    return offers;
  }

  test("copies the stars, and a link that deals a friend the board", async ({ page, context }) => {
    await open(page, "sliding", { seed: "friend" });
    const dealt = await board(page);
    await winSliding(page);
    await button(page, "Share").click();
    await expect(card(page)).toContainText("Copied.");
    const text = await clipboard(page);
    expect(text).toMatch(/^★★★ /);
    const friend = await context.newPage();
    await friend.goto(text.slice(text.indexOf("http")));
    await expect(root(friend)).toHaveAttribute("data-board", dealt);
  });

  test("opens the share sheet, and takes no offence if that is cancelled", async ({ page }) => {
    const offers = await sheet(page, "AbortError");
    await open(page, "sliding", { level: 1 });
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await winSliding(page);
    await button(page, "Share").click();
    await menu(page, "Share");
    const offer = { text: expect.stringContaining("★★★"), url: page.url() };
    await expect.poll(() => offers).toEqual([offer, offer]);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await clipboard(page)).toBe("untouched");
  });

  test("copies where the sheet is forbidden, and keeps a student's work out", async ({ page }) => {
    await sheet(page, "NotAllowedError");
    await open(page, "sliding", { board: "123456078", student: "s17" });
    await cell(page, 2, 1).click();
    await menu(page, "Share");
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(new URL(await clipboard(page)).hash).toBe("#/sliding?board=1+2+3%2F4+5+6%2F0+7+8");
  });
});
