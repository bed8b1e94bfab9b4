import { button, drop, expect, expectAccessible, test } from "./support/index.ts";
import {
  boardText,
  cell,
  downloaded,
  figure,
  lab,
  press,
  region,
  runAt,
  said,
} from "./support/lab.ts";

test.describe("SAT", () => {
  test("shows a clue's clauses on the board, and gives the formula", async ({ page }) => {
    await lab(page, { game: "lightup" });
    await cell(page, 3, 3).focus();
    await page.keyboard.press("ArrowRight");
    const clauses = region(page, "Clauses");
    await expect(clauses.locator("code")).toHaveText(["¬20", "¬15 ∨ ¬19", "15 ∨ 19"]);
    await clauses.getByRole("button", { name: /¬15 ∨ ¬19/ }).focus();
    await expect(cell(page, 2, 4)).toHaveAccessibleName(/not variable 15/);
    await expect(page.locator(".in-clause")).toHaveCount(2);
    const all = await page.getByRole("row", { name: /^All/ }).getByRole("cell").textContent();
    expect(await downloaded(page, "Download DIMACS")).toContain(`\np cnf 25 ${all}\n`);
    await expectAccessible(page);
  });

  test("puts a solver's output on the board, and marks broken rules", async ({ page }) => {
    await lab(page, { game: "lightup" });
    const verdict = region(page, "Check an answer").getByRole("status");
    const show = async (text: string) => {
      await page.getByLabel("A SAT solver's output").fill(text);
      await press(page, "Show on the board");
    };
    await show("s SATISFIABLE\nv -1 4 8 15 17 21 0");
    await expect(verdict).toContainText("solve the puzzle");
    await show("SAT\n4 5 8 15 17 21 0");
    await expect(verdict).toContainText("break the rules");
    await expect(cell(page, 0, 4)).toHaveAccessibleName(/Light.*breaks a rule/);
    await expect(region(page, "Clauses").getByRole("button", { name: /false/ })).toHaveCount(1);
    await show("SAT\n1 two 0");
    await expect(page.getByRole("alert")).toContainText("“two”");
    await expect(verdict).toBeEmpty();
    await expectAccessible(page);
    await show("UNSAT");
    await expect(verdict).toContainText("no solution, but that is wrong");
    await expect(cell(page, 2, 4)).toHaveAccessibleName(/Light/);
    await lab(page, { game: "lightup", board: "3x1:a0a" });
    await show("s UNSATISFIABLE");
    await expect(verdict).toContainText("no solution, and that is right");
  });

  test("keeps each verdict with its own input", async ({ page }) => {
    await lab(page, { game: "lightup", board: "2:d" });
    const [answer, encoding] = ["Check an answer", "Check an encoding"].map((name) =>
      region(page, name).getByRole("status"),
    );
    const box = page.getByLabel("A SAT solver's output");
    await box.fill("v 1 2 0");
    await press(page, "Show on the board");
    const own = await downloaded(page, "Download DIMACS");
    await drop(page, "mine.cnf", Buffer.from(`${own}-1 -4 0\n`));
    await expect(encoding).toContainText(/forbids a solution.*on the board/);
    await expect(answer).toContainText("break the rules");
    await box.fill("v 1 4 0");
    await expect(answer).toBeEmpty();
    await expect(region(page, "Board")).toContainText("Your formula and the puzzle disagree");
    await press(page, "Show on the board");
    await expect(answer).toContainText("solve the puzzle");
    await expect(encoding).not.toContainText("on the board");
    await box.fill("v 1 0");
    await expect(region(page, "Board")).toContainText("No lights are shown.");
  });

  test("takes bare lists, and a result file wherever it is dropped", async ({ page }) => {
    await lab(page, { game: "lightup" });
    const verdict = region(page, "Check an answer").getByRole("status");
    const box = page.getByLabel("A SAT solver's output");
    await box.fill("[-1, -2, 4, 5]");
    await press(page, "Show on the board");
    await expect(verdict).toContainText("break the rules");
    await box.evaluate((target) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["4 8 15 17 21 0"], "result.txt"));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await expect(verdict).toContainText("solve the puzzle");
    await drop(page, "out.txt", Buffer.from("UNSAT\n"));
    await expect(verdict).toContainText("no solution");
    await expect(boardText(page)).toHaveValue("5:i1g1a1c0B");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("compares a dropped formula with the puzzle, and shows where they differ", async ({
    page,
  }) => {
    await lab(page, { game: "lightup", board: "2:d" });
    const own = await downloaded(page, "Download DIMACS");
    const verdict = region(page, "Check an encoding").getByRole("status");
    await drop(page, "mine.txt", Buffer.from(`${own}-1 9 0\n-9 -4 0\n`));
    await expect(verdict).toContainText("mine.txt: The formula forbids a solution.");
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/Light/);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expectAccessible(page);
    const file = { name: "mine.cnf", mimeType: "text/plain", buffer: Buffer.from(own) };
    await page.getByLabel("Choose a formula").setInputFiles(file);
    await expect(verdict).toContainText("exactly the puzzle's solutions");
  });
});

test("DPLL takes a student's decision, meets its conflict, backtracks, and steps back", async ({
  page,
}) => {
  // A light in the first corner would leave the 3 only two sides.
  await lab(page, { game: "lightup", board: "4x3:e3f", algorithm: "dpll" });
  await page.getByLabel("Pause before each decision").check();
  await runAt(page, "Full speed");
  await expect(region(page, "Board")).toContainText("A decision is next");
  await cell(page, 0, 0).click();
  await press(page, "Light");
  await expect(said(page)).toContainText("Decision 1: 1, a light at row 1, column 1.");
  await expect(page).toHaveURL(/decide=2_1&step=2$/);
  await press(page, "Step back");
  await press(page, "Light");
  await expect(figure(page, "Step")).toHaveText("2");
  await press(page, "Step");
  await expect(said(page)).toContainText("The clause ¬1 ∨ ¬2 forces ¬2");
  await expect(cell(page, 0, 1)).toHaveAccessibleName(/Marked.*just set/);
  while ((await figure(page, "Conflicts").textContent()) === "0") await press(page, "Step");
  await expect(region(page, "Trail").getByRole("listitem").last()).toContainText("Conflict");
  await expectAccessible(page);
  await press(page, "Step");
  await expect(region(page, "Trail").getByRole("listitem").last()).toHaveText("¬1 since 1 failed");
  await page.reload();
  await press(page, "Step back");
  await expect(said(page)).toContainText("Conflict: the clause");
  await runAt(page, "Full speed");
  await expect(said(page)).toContainText("solve the puzzle");
  await press(page, "Forget my decisions");
  await expect(figure(page, "Step")).toHaveText("1");
  await expect(button(page, "Light")).toBeDisabled();
});
