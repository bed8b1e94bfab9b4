import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectAccessible,
  fingers,
  menu,
  middle,
  open,
  type Point,
  root,
  status,
  test,
} from "./support/index.ts";

const item = (page: Page) => page.locator("[data-item]");
const target = (page: Page, name: string) => page.locator(`[data-target="${name}"]`);

const total = (values: string) => (values.match(/\d+/g) ?? []).reduce((sum, n) => sum + +n, 0);
const shade = (sum: number) => (sum < 230 ? "dark" : sum > 675 ? "white" : "color");

async function expectScore(page: Page, correct: number, incorrect: number) {
  await expect(page.getByText(`Correct = ${correct}`, { exact: true })).toBeVisible();
  await expect(page.getByText(`Incorrect = ${incorrect}`, { exact: true })).toBeVisible();
}

/** Waits until the item is back at `home`. */
async function expectAt(page: Page, home: Point) {
  await expect.poll(() => middle(item(page))).toEqual(home);
}

async function carry(page: Page, to: Point, from?: Point) {
  const { x, y } = from ?? (await middle(item(page)));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
}

async function drop(page: Page, to: Point, from?: Point) {
  await carry(page, to, from);
  await page.mouse.up();
}

test("laundry: a wrong, an outside and a right drop with the mouse", async ({ page }) => {
  await open(page, "laundry", { seed: "mouse" });
  await expect(item(page)).toHaveAttribute("data-item", "0,0,0");
  await expectAccessible(page);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const home = await middle(item(page));

  await drop(page, await middle(target(page, "whites")));
  await expectScore(page, 0, 1);
  await expectAt(page, home);
  await expect(page.getByRole("img", { name: /^The sum is 0\./ })).toBeVisible();

  await drop(page, { x: home.x + 200, y: home.y });
  await expect(status(page)).toContainText("outside");
  await expectScore(page, 0, 1);
  await expectAt(page, home);
  await expect(item(page)).toHaveAttribute("data-item", "0,0,0");
  await expectAccessible(page);

  await drop(page, await middle(target(page, "darks")));
  await expectScore(page, 1, 1);
  await expect(item(page)).not.toHaveAttribute("data-item", "0,0,0");
  await expectAt(page, home);
  await expect(page.getByRole("img", { name: /^The sum/ })).toHaveCount(0);
});

test("the pointer decides the basket, though the swatch lies over another", async ({ page }) => {
  await open(page, "laundry");
  const [swatch, darks] = [
    await item(page).boundingBox(),
    await target(page, "darks").boundingBox(),
  ];
  if (!swatch || !darks) throw new Error("nothing is shown");
  const corner = { x: swatch.x + 12, y: swatch.y + swatch.height / 2 };
  await drop(page, { x: darks.x + darks.width - 3, y: darks.y + darks.height / 2 }, corner);
  await expectScore(page, 1, 0);
});

test("a carried swatch is above everything else", async ({ page }) => {
  await open(page, "laundry");
  const home = await middle(item(page));
  const others = [target(page, "colors"), page.getByText("Incorrect = 0"), button(page, "Undo")];
  await carry(page, { x: home.x + 30, y: home.y });
  for (const other of [...others, page.getByRole("link", { name: "Drag Grades" })]) {
    const { x, y } = await middle(other);
    await page.mouse.move(x, y);
    const isOnTop = ([x, y]: number[]) => !!document.elementFromPoint(x, y)?.closest("[data-item]");
    await expect.poll(() => page.evaluate(isOnTop, [x, y])).toBe(true);
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 380 } });

  test("a drag doesn't scroll; a cancel or a second finger loses nothing", async ({ page }) => {
    await open(page, "laundry", { board: "0,0,0/255,255,255/200,30,0" });
    const touch = await fingers(page);
    const [home, darks] = [await middle(item(page)), await middle(target(page, "darks"))];
    expect(await page.evaluate(() => document.body.scrollHeight > innerHeight)).toBe(true);

    await touch.drag(home, { x: home.x, y: 10 });
    await expectAt(page, home);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await touch.down(home);
    await touch.move(darks);
    await touch.cancel();
    await expectAt(page, home);

    await touch.down(home);
    await touch.move(darks);
    await touch.down(darks, await middle(target(page, "whites")));
    await touch.up();
    await expectAt(page, home);
    await expectScore(page, 0, 0);

    await touch.drag(home, darks);
    await expectScore(page, 1, 0);
    await item(page).tap();
    await expect(item(page)).toHaveAttribute("aria-pressed", "true");
    await target(page, "whites").tap();
    await expectScore(page, 2, 0);
    await expect(item(page)).toHaveAttribute("aria-pressed", "false");
    await touch.drag(await middle(item(page)), await middle(target(page, "colors")));
    await expect(root(page)).toHaveAttribute("data-status", "won");
  });
});

test("a round by keyboard, from accessible names; undo can't erase its mistake", async ({
  page,
}) => {
  await open(page, "laundry", { round: 10 });
  const swatch = page.getByRole("button", { name: /^Swatch: red/ });
  await swatch.focus();
  await page.keyboard.press("Tab");
  await expect(button(page, "whites")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+z");
  await expect(status(page)).toContainText("can't be taken back");
  for (let done = 0; done < 10; done++) {
    await expectScore(page, done, 1);
    await page.keyboard.press(shade(total((await swatch.getAttribute("aria-label")) ?? ""))[0]);
  }
  await expect(page.getByRole("dialog")).toContainText(
    /90% right\s*9 of 10 right at the first try/,
  );
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "0 + 0 + 0 = 0 belongs in darks, not whites",
  ]);
  await expectAccessible(page);
});

test("a setting shows the values, and an endless game outlives a reload", async ({ page }) => {
  await open(page, "laundry");
  await expect(page.getByText("0, 0, 0")).toHaveCount(0);
  await menu(page, "Settings");
  await page.getByLabel("Show the RGB values").check();
  await page.keyboard.press("Escape");
  await expect(page.getByText("0, 0, 0")).toBeVisible();
  await expectAccessible(page);

  await target(page, "colors").click();
  await target(page, "darks").click();
  await expectScore(page, 1, 1);
  const next = (await item(page).getAttribute("data-item")) ?? "";
  await page.reload();
  await expectScore(page, 1, 1);
  await expect(item(page)).toHaveAttribute("data-item", next);
});

test("grades: a score stays where it fell, in a colour and with a mark", async ({ page }) => {
  await open(page, "grades", { board: "90/89/60/75" });
  await expectAccessible(page);
  const [home, bin] = [await middle(item(page)), await middle(target(page, "A"))];
  const drops = [
    { score: "90", at: { x: bin.x - 30, y: bin.y + 40 }, color: "rgb(23, 102, 42)" },
    { score: "89", at: { x: bin.x + 30, y: bin.y - 20 }, color: "rgb(176, 38, 28)" },
    { score: "60", at: { x: home.x + 200, y: home.y }, color: "rgb(26, 83, 176)" },
  ];
  for (const { score, at } of drops) {
    await expect(item(page)).toHaveAttribute("data-item", score);
    await drop(page, at);
  }
  await expectScore(page, 1, 1);
  await page.reload();
  const marks = new Set();
  for (const { score, at, color } of drops) {
    const fallen = page.locator(".fallen", { hasText: score });
    await expect(fallen).toHaveCSS("color", color);
    const { x, y } = await middle(fallen);
    expect(Math.hypot(x - at.x, y - at.y)).toBeLessThan(6);
    marks.add(await fallen.locator("use").getAttribute("href"));
  }
  expect(marks.size).toBe(3);

  await page.getByRole("button", { name: "Score: 75" }).press("c");
  await expect(page.getByRole("dialog")).toContainText("2 of 4 right");
  await expectAccessible(page);
});

test("a round that is chosen in the dialog has the balanced mix", async ({ page }) => {
  await open(page, "laundry");
  await page.getByRole("button", { name: "Size and options" }).click();
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Length").selectOption("10");
  await expect(page.getByLabel("Mix")).toHaveValue("balanced");
});

test("confetti is for a round that went well", async ({ page }) => {
  for (const [board, bursts] of [
    ["65", 0],
    ["95", 1],
  ] as const) {
    await open(page, "grades", { board });
    await expect(root(page)).toHaveAttribute("data-board", board);
    await target(page, "A").press("Enter");
    await expect(page.locator(".result-card")).toBeVisible();
    await expect(page.locator(".confetti")).toHaveCount(bursts);
  }
});

test("random colors: one at a click, a thousand at once, and both mixes", async ({ page }) => {
  await page.goto("./#/laundry");
  await page.getByRole("link", { name: "Random Colors" }).click();
  await expect(page.getByRole("heading", { name: "Random Colors" })).toBeVisible();
  await expectAccessible(page);
  const chart = (name: string) => page.getByRole("region", { name });
  const counts = async (name: string) =>
    (await chart(name).locator("b").allTextContents()).map(total);

  await button(page, "Draw a color").click();
  const values = (await item(page).getAttribute("data-item")) ?? "";
  const [red, green, blue] = values.split(",");
  await expect(page.getByRole("status")).toHaveText(
    `red ${red}, green ${green}, blue ${blue} Total ${total(values)}: ${shade(total(values))}`,
  );
  await expect(chart("Uniform")).toContainText(`${shade(total(values))} = 1`);

  await button(page, "Balanced mix").click();
  await button(page, "Draw 1,000").click();
  await button(page, "1,000 of each").click();
  await expect(chart("Uniform")).toContainText("1,001 drawn");
  await expect(chart("Balanced")).toContainText("2,000 drawn");
  // Both bounds are more than six standard deviations away.
  expect((await counts("Uniform"))[1]).toBeGreaterThan(800);
  expect(Math.min(...(await counts("Balanced")))).toBeGreaterThan(530);
  await expect(chart("Uniform")).toContainText("expected 0.75%");
  await expectAccessible(page);

  await button(page, "Reset the counts").click();
  await expect(chart("Balanced")).toContainText("Balanced: 0 drawn");
});
