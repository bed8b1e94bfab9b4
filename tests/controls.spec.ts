// The heading, the row of buttons and the menu.

import { DESCRIBED_GAMES } from "./support/games.ts";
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
import { expectWhole } from "./support/result.ts";
import { PHONES } from "./support/screens.ts";

test.use({ viewport: PHONES[0] });

test("a phone has the site's name, a title that opens New game, and one row", async ({ page }) => {
  await open(page, "sliding");
  await expect(page.getByRole("main").getByText("Ninefold")).toBeVisible();
  for (const phone of PHONES) {
    await page.setViewportSize(phone);
    const row = page.locator(".toolbar button");
    await expect(row).toHaveText(["Undo", "Redo", "Hint", "Start a new game"]);
    const places = await Promise.all((await row.all()).map(box));
    expect(new Set(places.map(({ y }) => y)).size).toBe(1);
    expect(places.filter(({ width, height }) => Math.min(width, height) < 44)).toEqual([]);
  }
  for (const name of ["Try", "Coach", "Solve"]) await expect(button(page, name)).toBeHidden();
  await expectAccessible(page);
  const { x, y } = await box(page.getByRole("heading", { level: 1 }));
  await page.mouse.click(x + 5, y + 5);
  await expect(page.getByRole("dialog", { name: "New game" })).toBeVisible();
});

test("Read the board and what a move did are not for the eye, but a refusal is", async ({
  page,
}) => {
  await open(page, "sliding", { board: "123456078" });
  const read = button(page, "Read the board");
  expect((await box(read)).width).toBe(1);
  await read.focus();
  await expect(read).toBeInViewport({ ratio: 1 });
  expect((await box(read)).width).toBeGreaterThan(100);

  await cell(page, 2, 1).click();
  await expect(status(page)).toContainText("Slid 7 left.");
  expect((await box(status(page))).width).toBe(1);
  await cell(page, 0, 0).click();
  await expect(status(page)).toContainText("Tile 1");
  expect((await box(status(page))).width).toBeGreaterThan(100);
});

test("the coach and a trial begin in the menu, and end under the board", async ({ page }) => {
  await open(page, "sliding", { seed: "aids" });
  const place = await box(page.getByRole("grid"));
  await menu(page, "Coach");
  await menu(page, "Try");
  for (const name of ["Stop the coach", "Discard"]) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    expect(await box(page.getByRole("grid"))).toEqual(place);
    await button(page, name).click();
  }
  await expect(page.locator(".advice, .trial")).toHaveCount(0);
});

for (const { name, needs, shortGame } of DESCRIBED_GAMES) {
  test(`${name}: a newcomer's rules and the menu fit a phone`, async ({ page }) => {
    await open(page, name, { ...needs, board: shortGame.board });
    await expectWhole(page.locator(".messages"));
    await button(page, "Menu").click();
    for (const phone of PHONES) {
      await page.setViewportSize(phone);
      await expectWhole(page.getByRole("dialog", { name: "Menu" }));
    }
    await expect(page.getByRole("link", { name: "Write a solver" })).toHaveCount(needs ? 0 : 1);
  });
}

test("the menu leads to the rest of the site, but not from an embedded puzzle", async ({
  page,
}) => {
  const addresses = async () => {
    await button(page, "Menu").click();
    await expect(button(page, "Settings")).toBeVisible();
    const links = await page.getByRole("dialog").getByRole("link").all();
    return Promise.all(links.map((link) => link.getAttribute("href")));
  };
  await open(page, "lightup", { level: 1 });
  expect(await addresses()).toEqual([
    "#/levels",
    "#/lab",
    expect.stringMatching(/^#\/teach\?/),
    "#/learn?game=lightup",
    "#/games",
    "#/code?game=lightup",
    "manual/games/lightup.html",
    "#/about",
  ]);
  await expectAccessible(page);
  await open(page, "sliding", { embed: 1 });
  await expect(root(page)).not.toContainText("Ninefold");
  expect(await addresses()).toEqual([]);
});
