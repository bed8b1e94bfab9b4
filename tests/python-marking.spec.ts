import { strFromU8, unzipSync } from "fflate";
import { download } from "./support/hosts.ts";
import { button, expect, expectAccessible } from "./support/index.ts";
import { canvasZip, RIGHT_SOLVER, teaching, test } from "./support/python.ts";

const zip = (programs: Record<string, string>) => ({
  name: "class.zip",
  mimeType: "application/zip",
  buffer: canvasZip(programs),
});

/** Python is slow to start on a busy machine. */
const PATIENT = { timeout: 80_000 };

test("a zip of programs becomes marks, through a stop, a reload and a timeout", async ({
  page,
}) => {
  test.slow();
  const programs = zip({
    lovelaceada: RIGHT_SOLVER,
    // Only the first test's board is one move from the goal.
    babbagecharles: `${RIGHT_SOLVER}search = solve\ndef solve(board):\n    return search(board)[:1]  # Charles's own`,
    turingalan: `${RIGHT_SOLVER}search = solve\ndef solve(board):\n    while len(search(board)) == 1: pass\n    return search(board)`,
  });
  const book =
    "Student,ID,Week 2 (7)\r\n Points Possible,,8\r\nAda,101,\r\nCharles,102,\r\nAlan,103,\r\n";
  const check = async () => {
    await page.getByLabel("Choose exports").setInputFiles(programs);
    await page
      .getByLabel("Choose the gradebook's export")
      .setInputFiles({ name: "book.csv", mimeType: "text/csv", buffer: Buffer.from(book) });
    await expect(page.getByText("class.zip: 3 submissions")).toBeVisible();
    await button(page, "Check the programs").click();
  };
  await page.goto(`./${teaching({ seed: "a", rows: "2", cols: "3", count: "4", time: "3" })}`);
  await check();
  const seed = await page.getByLabel("Secret seed").inputValue();
  await expect(page.getByText("2 of 3 programs")).toBeVisible(PATIENT);
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped after 2 of 3 programs.")).toBeVisible();
  await expect(button(page, "Go on")).toBeFocused();
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toMatch(/lovelace|charles|heappop/i);
  expect(await page.getByRole("textbox", { name: "Link", exact: true }).inputValue()).not.toContain(
    seed,
  );

  await page.reload();
  await expect(page.getByLabel("Secret seed")).toHaveValue(seed);
  await check();
  // Charles's runs again, since a wrong answer's verdict could quote him.
  await expect(page.getByRole("progressbar", { name: "Checking" })).toHaveJSProperty("value", 1);
  await button(page, "Stop").click();
  await button(page, "Go on").press("Enter");
  await expect(page.getByText("Checked 3 of 3: 1 passed every test.")).toBeVisible(PATIENT);
  await expect(page.getByRole("list", { name: "Held submissions" })).toContainText(
    "out of time in 1 of 4",
  );
  const filled = book.replace("101,", "101,8").replace("102,", "102,2");
  expect(`${await download(page, "Download the filled gradebook")}`).toBe(filled);
  await page.evaluate(() => document.styleSheets[0].insertRule("iframe{display:none!important}"));
  await expectAccessible(page);

  await button(page, "Run the timeouts again").click();
  await expect(page.getByRole("region", { name: "Results" })).toContainText(
    "twice the time",
    PATIENT,
  );
  expect(`${await download(page, "Download the filled gradebook")}`).toBe(
    filled.replace("103,", "103,6"),
  );
  expect(`${await download(page, "Download CSV")}`).toMatch(/lovelaceada.*,1,4,4,,class\.zip/);
  const feedback = unzipSync(await download(page, "Download the feedback"));
  expect(strFromU8(feedback["charles-102-feedback.txt"])).toMatch(
    /Mark: 25%.*Test 2.*Replay: http/s,
  );
});

test("programs without an exercise get a hint and no zeros, and are marked once it is set", async ({
  page,
}) => {
  await page.goto("./#/teach");
  await page.getByLabel("Choose exports").setInputFiles(zip({ lovelaceada: "", turingalan: "" }));
  const chosen = page.getByRole("list", { name: "Chosen files" });
  await expect(chosen).toContainText("open your Python exercise");
  await button(page, "Check the records").click();
  await expect(page.getByRole("alert")).toContainText("Nothing was marked");
  await button(page, "A Python exercise").click();
  await expect(chosen).toContainText("class.zip: 2 submissions");
  await expect(button(page, "Check the programs")).toBeVisible();
});
