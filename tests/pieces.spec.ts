import type { Page } from "@playwright/test";
import {
  board,
  button,
  cell,
  expect,
  expectAccessible,
  fingers,
  menu,
  middle,
  open,
  root,
  status,
  test,
} from "./support/index.ts";

const CLASSIC = "S2G2B1G2 S1O2B2O1 S2B1G1S1/G1O2O2B2 S1O1G2G1 S2B1B2O2/G1B1S2O1 S2B1O1O1 G1S1G2B2";
const SMALL = "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1";

const split = (text: string) => text.split(/[ /]/);
const turned = (piece: string) => piece.slice(6) + piece.slice(0, 6);
const turns = (piece: string) => [0, 6, 4, 2].map((cut) => piece.slice(cut) + piece.slice(0, cut));
const kinds = (text: string) =>
  split(text)
    .map((piece) => turns(piece).sort()[0])
    .sort();
const at = (page: Page, index: number) => cell(page, Math.floor(index / 3), index % 3);

/** A solution of a 3×3 set, found without the solver that is being tested. */
function solve(spare: string[], laid: string[] = []): string[] | undefined {
  if (spare.length === 0) return laid;
  const joins = (a: string, b: string) => a[0] === b[0] && a[1] !== b[1];
  const [above, left] = [laid[laid.length - 3], laid.length % 3 ? laid.at(-1) : undefined];
  for (const [index, piece] of spare.entries()) {
    for (const turn of turns(piece)) {
      if (above && !joins(above.slice(4, 6), turn.slice(0, 2))) continue;
      if (left && !joins(left.slice(2, 4), turn.slice(6))) continue;
      const rest = spare.filter((_, other) => other !== index);
      const solution = solve(rest, [...laid, turn]);
      if (solution) return solution;
    }
  }
}

type Controls = {
  swap(from: number, to: number): Promise<unknown>;
  turn(index: number, way: "left" | "right"): Promise<unknown>;
};

async function win(page: Page, pieces: string[], { swap, turn }: Controls) {
  for (const [to, wanted] of (solve(pieces) ?? []).entries()) {
    const from = pieces.findIndex((piece, index) => index >= to && turns(piece).includes(wanted));
    if (from !== to) await swap(from, to);
    [pieces[from], pieces[to]] = [pieces[to], pieces[from]];
    const quarters = turns(pieces[to]).indexOf(wanted);
    if (quarters === 3) await turn(to, "left");
    else for (let made = 0; made < quarters; made++) await turn(to, "right");
  }
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await expect(page.getByRole("dialog")).toContainText("Solved!");
}

async function drag(page: Page, from: number, to: { x: number; y: number }) {
  const start = await middle(at(page, from));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

test("the classic pieces are dealt, and won by dragging and right clicks", async ({ page }) => {
  await open(page, "pieces");
  expect(kinds(await board(page))).toEqual(kinds(CLASSIC));
  await expectAccessible(page);
  await win(page, split(await board(page)), {
    swap: async (from, to) => drag(page, from, await middle(at(page, to))),
    turn: (index, way) =>
      at(page, index).click({ button: "right", modifiers: way === "left" ? ["Shift"] : [] }),
  });
  await expectAccessible(page);
});

test("a whole game by keyboard, from the accessibility tree alone", async ({ page }) => {
  await open(page, "pieces", { seed: "keys" });
  const names = (await page.getByRole("grid").ariaSnapshot()).match(/gridcell "Piece[^"]*/g) ?? [];
  const heard = names.map((name) =>
    [...name.matchAll(/(?:north|east|south|west) (\w)\w* (top|bottom)/g)]
      .map(([, letter, half]) => letter.toUpperCase() + (half === "top" ? 1 : 2))
      .join(""),
  );
  await button(page, "Menu").focus();
  await page.keyboard.press("Tab");
  async function press(index: number, key: string) {
    const way = [...Array(Math.floor(index / 3)).fill("Down"), ...Array(index % 3).fill("Right")];
    for (const step of ["Control+Home", ...way.map((name) => `Arrow${name}`), key]) {
      await page.keyboard.press(step);
    }
  }
  await win(page, heard, {
    swap: (from, to) => press(from, "Enter").then(() => press(to, "Space")),
    turn: (index, way) => press(index, way[0]),
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a whole game by taps, with all of it in view", async ({ page }) => {
    await open(page, "pieces", { seed: "taps" });
    await expect(button(page, "Start a new game")).toBeInViewport({ ratio: 1 });
    let current = -1;
    await win(page, split(await board(page)), {
      async swap(from, to) {
        await at(page, from).tap();
        await at(page, to).tap();
        current = to;
      },
      async turn(index, way) {
        if (current !== index) await at(page, index).tap();
        current = index;
        await button(page, `Turn ${way}`).tap();
      },
    });
  });

  test("a finger may rest before it drags, and a cancelled drag is no move", async ({ page }) => {
    await open(page, "pieces", { board: CLASSIC });
    const [touch, from, to] = [
      await fingers(page),
      await middle(at(page, 0)),
      await middle(at(page, 1)),
    ];
    await touch.down(from);
    await touch.move(to);
    await touch.cancel();
    await expect(status(page)).toContainText("went back");
    await touch.down(from);
    await page.waitForTimeout(900);
    await touch.move(to);
    await touch.up();
    await expect(root(page)).toHaveAttribute("data-board", /^S1O2B2O1 S2G2B1G2 /);
    await expect(root(page)).toHaveAttribute("data-moves", "1");
  });
});

test("a piece that is dropped outside goes back, and undo empties the hand", async ({ page }) => {
  await open(page, "pieces", { board: CLASSIC });
  await drag(page, 4, { x: 5, y: 300 });
  await expect(status(page)).toHaveText("The piece went back to its place.");
  await expect(root(page)).toHaveAttribute("data-moves", "0");

  await at(page, 0).press("r");
  await at(page, 1).click();
  await expect(at(page, 1)).toHaveAccessibleName(/picked up/);
  await button(page, "Undo").click();
  await at(page, 2).click();
  await expect(at(page, 2)).toHaveAccessibleName(/picked up/);
  expect(await board(page)).toBe(CLASSIC);
});

test("seams are drawn, named and announced, and a turn is animated", async ({ page }) => {
  await open(page, "pieces", { board: SMALL });
  await expect(cell(page, 1, 1)).toHaveAccessibleName(
    "Piece: north balloon bottom, wrong; east gecko bottom; south owl top; " +
      "west strawberry top, wrong, row 2, column 2",
  );
  const drawn = async (kind: string) =>
    (await page.locator(`.stage .seams .${kind}`).getAttribute("d"))?.match(/M/g)?.length;
  expect([await drawn("whole"), await drawn("gaps")]).toEqual([2, 2]);
  await cell(page, 0, 0).press("r");
  await expect(status(page)).toHaveText("Turned right. Wrong: east, south. 0 of 4 seams match.");
  await expect(cell(page, 0, 0).locator(".face")).toHaveCSS("animation-name", "settle");
  await expect(cell(page, 0, 0).locator(".face")).toHaveCSS("--turn", "-90deg");
  await cell(page, 0, 0).press("l");
  await expect(status(page)).toHaveText("Turned left. Matched: east, south. 2 of 4 seams match.");
});

test("a pinned piece stays as it is, also after a reload", async ({ page }) => {
  await open(page, "pieces", { board: CLASSIC });
  await at(page, 4).click();
  await button(page, "Pin").click();
  await expect(at(page, 4)).toHaveAccessibleName(/pinned/);
  await page.reload();
  await drag(page, 0, await middle(at(page, 4)));
  await drag(page, 4, await middle(at(page, 0)));
  await at(page, 4).press("r");
  await expect(status(page)).toHaveText("The piece at row 2, column 2 is pinned.");
  expect(await board(page)).toBe(CLASSIC);
  await expectAccessible(page);
  await button(page, "Unpin").click();
  await button(page, "Turn right").click();
  await expect(root(page)).toHaveAttribute("data-board", new RegExp(turned("S1O1G2G1")));
});

test("a hint goes towards the nearest solution, and Solve plays the rest", async ({ page }) => {
  await open(page, "pieces", { board: SMALL });
  await button(page, "Hint").click();
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await expect(root(page)).toHaveAttribute("data-moves", "1");

  await open(page, "pieces", { board: CLASSIC });
  await expect(root(page)).toHaveAttribute("data-board", CLASSIC);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/belongs at|was in its place/);
  await expect(page.locator("[data-hinted]")).toHaveCount(1);
  await button(page, "Solve").click();
  await expect(root(page)).toHaveAttribute("data-status", "won", { timeout: 20_000 });
  expect(kinds(await board(page))).toEqual(kinds(CLASSIC));
});

test("seeds deal what they deal natively", async ({ page }) => {
  await open(page, "pieces", { seed: "week2" });
  expect(await board(page)).toMatch(/^O2O2B2G1 O1G2G1S1 B1O1O1S2\/B1G1S1S2 /);
  await open(page, "pieces", { seed: "week2", rows: 4 });
  await expect(root(page)).toHaveAttribute("data-board", /^F1O1B1S2 B1G1F2S2 .* O1S1F1F2$/);
});

test("the editor takes a set by taps, keeps it, and plays it", async ({ page }) => {
  await open(page, "pieces");
  await menu(page, "Check your own set");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Rows").selectOption("2");
  await dialog.getByLabel("Columns").selectOption("2");
  await expectAccessible(page);
  const put = (side: string) => dialog.getByRole("button", { name: `${side},` }).click();
  for (const side of SMALL.replace("S2", "O2").match(/\w\d/g) ?? []) await put(side);
  await button(dialog, "Piece 2, west: gecko bottom").press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(button(dialog, "Piece 3, north: owl bottom")).toBeFocused();
  await put("S2");
  await expect(dialog.getByRole("textbox")).toHaveValue(SMALL.replace("/", "\n"));

  await page.reload();
  await menu(page, "Check your own set");
  await expect(dialog).toContainText("can be solved");
  await button(dialog, "Play this set").click();
  await expect(root(page)).toHaveAttribute("data-board", SMALL);
});

test("the editor keeps every tap of a 3×3 set", async ({ page }) => {
  await open(page, "pieces");
  await menu(page, "Check your own set");
  const dialog = page.getByRole("dialog");
  for (const side of CLASSIC.match(/\w\d/g) ?? []) {
    await dialog.locator(`[aria-label^="${side},"]`).click();
  }
  await expect(dialog.getByRole("textbox")).toHaveValue(CLASSIC.replaceAll("/", "\n"));
  await expect(dialog).toContainText("can be solved in 1 way.");
});

test("on a phone held sideways, the editor shows the side that is being filled", async ({
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 320 });
  await open(page, "pieces");
  await menu(page, "Check your own set");
  await page.getByLabel("Rows").selectOption("4");
  await page.getByLabel("Columns").selectOption("2");
  await page.locator(".side-picker").evaluate((picker) => picker.scrollIntoView(false));
  await expect(page.locator(".halves")).toBeInViewport({ ratio: 1 });
  for (let side = 0; side < 32; side++) {
    await expect(page.locator(`#side-${side}[aria-current]`)).toBeInViewport({ ratio: 0.5 });
    // A locator's click may scroll the dialog, as no finger does.
    const { x, y } = await middle(page.locator(".halves button").first());
    await page.mouse.click(x, y);
  }
});

test("the editor counts and draws solutions, and names faults", async ({ page }) => {
  await open(page, "pieces");
  await menu(page, "Check your own set");
  const dialog = page.getByRole("dialog");
  const [text, drawn] = [
    dialog.getByRole("textbox"),
    dialog.getByRole("img", { name: "Solution" }),
  ];
  await text.fill(`• ${split(CLASSIC).join("\n• ")}`);
  await expect(dialog).toContainText("can be solved in 1 way.");
  await expect(dialog.locator("dd")).toContainText(["1", "1", "4"]);
  await expect(drawn).toHaveCount(1);
  await expectAccessible(page);

  await text.fill(CLASSIC.replace("S1O2", "S102"));
  await expect(dialog.getByRole("alert")).toContainText("piece 2");
  await expect(drawn).toHaveCount(0);
  await text.fill(CLASSIC.replace("S1O1G2G1", "S2O2G1G2"));
  await expect(dialog).toContainText("can't be solved");

  await text.fill("Z1Z1Z2Z2 ".repeat(36));
  await expect(dialog).toContainText("at least", { timeout: 30_000 });
  await expect(drawn).toHaveCount(6);
  await dialog.getByRole("button", { name: "Show more" }).click();
  await expect(drawn).toHaveCount(12);
});

test("a set prints alone on one sheet", async ({ page }) => {
  await open(page, "pieces", { board: CLASSIC });
  await menu(page, "Print to cut out");
  const sheet = page.getByRole("dialog").getByRole("img");
  const printed = (await sheet.getAttribute("aria-label")) ?? "";
  expect(kinds(printed.replace("The pieces ", ""))).toEqual(kinds(CLASSIC));
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".stage .board")).toBeHidden();
  await expect(sheet).toBeVisible();
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(
      1,
    );
  }
});
