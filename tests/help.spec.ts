import { withCores } from "./support/cores.ts";
import {
  board,
  button,
  expect,
  expectAccessible,
  myGamesTab,
  open,
  root,
  status,
  test,
} from "./support/index.ts";

test("the solver loads on first need, and following its hints wins without a best", async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, "sliding");
  expect(fetched.filter((url) => /engine|solver|workshop/.test(url))).toEqual([]);
  const seen = new Set<string>();
  while ((await root(page).getAttribute("data-status")) !== "won") {
    const before = await board(page);
    expect(seen).not.toContain(before);
    seen.add(before);
    await button(page, "Hint").click();
    await page.getByRole("gridcell", { name: /hinted/ }).click();
    await expect(root(page)).not.toHaveAttribute("data-board", before);
  }
  expect(page.workers()).toHaveLength(1);
  await expect(page.getByRole("dialog")).toContainText(/That is the minimum\.\s*Won with help/);
  await expect(await myGamesTab(page, "Personal bests")).toContainText("None yet");
});

test("Solve plays with pause, step and speed, and is undone in one step", async ({ page }) => {
  await open(page, "sliding", { board: "8 6 7/2 5 4/3 0 1" });
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText("Playing a solution of 31 moves, the minimum.");
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeFocused();
  const made = Number(await root(page).getAttribute("data-moves"));
  await expectAccessible(page);
  await button(page, "Step").click();
  await expect(root(page)).toHaveAttribute("data-moves", `${made + 1}`);
  for (const speed of [1, 2]) await button(page, `Speed ${speed}×`).click();
  await button(page, "Play").click();
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-board", "8 6 7/2 5 4/3 0 1");
  await expect(root(page)).toHaveAttribute("data-moves", "0");
});

for (const place of ["in a worker", "on the page"]) {
  test(`a long search ${place} shows progress, can be cancelled, and isn't called minimal`, async ({
    page,
  }) => {
    await withCores(page, 1);
    if (place === "on the page") await page.addInitScript("delete window.Worker");
    await open(page, "sliding", { rows: 7, seed: "long" });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText(/Found \d+ moves; looking for better/);
    await button(page, "Cancel").click();
    await expect(status(page)).toHaveText("Stopped.");
    await expect(root(page)).toHaveAttribute("data-moves", "0");

    await button(page, "Solve").click();
    await button(page, "Play this one").click();
    await expect(status(page)).toHaveText(/^Playing a solution of \d+ moves\.$/);
    expect(page.workers()).toHaveLength(place === "on the page" ? 0 : 1);
  });
}

test("a solver that can't be fetched says so, and is tried again", async ({ page }) => {
  await open(page, "sliding");
  await page.route("**/engine.wasm", (route) => route.abort(), { times: 1 });
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("The solver couldn't be loaded");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: slide");
});
