import { mkdir, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { download, test } from "./support/hosts.ts";
import { board, button, expect, expectAccessible, open, root } from "./support/index.ts";
import { PAIR, setLink, signIn, winSecond } from "./support/sets.ts";
import { solution } from "./support/sliding.ts";

const rows = (page: Page) => page.getByRole("region", { name: "Results" }).locator("tbody tr");

const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

test("a class's records are replayed into a table and a CSV without formulas", async ({ page }) => {
  const linkBox = page.getByRole("textbox", { name: "Link", exact: true });
  await page.goto("./#/teach");
  await page.getByLabel("Board", { exact: true }).selectOption("student");
  await page.getByLabel("Exact distance").selectOption("4");
  // So few boards are this near that a random seed may deal the same one as "next week" below.
  await page.getByLabel("Seed").fill("week 2");
  await page.getByLabel("Full marks for").selectOption("0");
  await linkBox.click();
  const link = await linkBox.inputValue();

  const records = [];
  for (const [id, address] of [
    ["=SUM(A1)", link],
    ["<b>s2", link.replace("distance=4", "distance=6")],
  ]) {
    const student = await page.context().newPage();
    await student.goto(address);
    await signIn(student, id);
    for (const { key } of solution(await board(student))) await student.keyboard.press(key);
    records.push(await student.getByRole("textbox", { name: "Record to hand in" }).inputValue());
    await student.close();
  }

  await page.getByLabel("Records:").fill([...records, records[0].slice(0, -9)].join("\n"));
  await button(page, "Check the records").click();
  await expect(page.getByText("Checked 3 of 3: 1 valid and solved.")).toBeVisible();
  await expect(rows(page).first()).toContainText("This isn't the assignment's board for <b>s2.");
  const lines = `${await download(page, "Download CSV")}`.split("\r\n");
  expect(lines[0]).toBe(
    "\ufeffstudent,game,board,valid,solved,moves,minimum,assisted,score,message,submitter,source,held",
  );
  expect(lines[1]).toMatch(/^'=SUM\(A1\),sliding,[\d /]+,true,true,4,4,false,1,,,pasted:1,$/);
  expect(lines[3]).toContain("checksum");

  await page.getByLabel("Seed").fill("next week");
  await expect(page.getByRole("alert")).toContainText("Check again");
  await expect(button(page, "Download CSV")).toHaveCount(0);
  await button(page, "Check the records").click();
  await expect(page.getByRole("alert")).toContainText("Records of a different assignment: 2 of 3");
  await page.getByRole("button", { name: /^Open 8-Puzzle, seed/ }).click();
  await button(page, "Check the records").click();
  await expect(page.getByText("Checked 3 of 3: 1 valid and solved.")).toBeVisible();

  // The preview is a page of its own, with its own tests; axe would take its landmarks for doubles.
  await page.evaluate(() => document.styleSheets[0].insertRule("iframe{display:none!important}"));
  await expectAccessible(page);
});

test("a platform's exports become its gradebook's own file, and a row a replay", async ({
  page,
  context,
}, info) => {
  const set = setLink({ ...PAIR, student: "ask" });
  await page.goto(`./${set}`);
  await signIn(page, "s1");
  await winSecond(page);
  const record = await page.getByRole("textbox", { name: "Record to hand in" }).inputValue();
  const zip = zipSync({
    "one_11_text.html": strToU8(`<p>Here is mine</p><p>${record}</p><p>Thanks</p>`),
    "two_22_text.html": strToU8(`<p>${record}</p>`),
    "visitor_99_text.html": strToU8("<p>I gave up</p>"),
  });
  await mkdir(info.outputPath("late"));
  await writeFile(info.outputPath("late", "<i>s4.txt"), record.slice(0, -3));

  const book =
    "Student,ID,SIS Login ID,Week 2 (7)\r\n Points Possible,,,8\r\n" +
    "One,11,S1,\r\nTwo,22,s2,5\r\nThree,33,s3,EX\r\nFour,44,s4,\r\n";
  const check = async () => {
    await page.getByLabel("Choose exports").setInputFiles(file("a.zip", zip));
    await page.getByLabel("Choose a folder").setInputFiles(info.outputPath("late"));
    await page.getByLabel("Choose the gradebook's export").setInputFiles(file("book.csv", book));
    await expect(chosen).toContainText(["a.zip: 3 submissions", "late: 1 submission"]);
    await button(page, "Check the records").click();
  };
  const chosen = page.getByRole("list", { name: "Chosen files" }).getByRole("listitem");
  await page.goto(`./#/teach?${new URLSearchParams({ assignment: set })}`);
  await page.getByLabel("Choose exports").setInputFiles(file("b.pdf", "%PDF-1.7"));
  await expect(chosen).toContainText("b.pdf: It is no text, CSV, XLSX or zip file.");
  await button(page, "Remove b.pdf").click();
  await check();

  const held = page.getByRole("list", { name: "Held submissions" }).getByRole("listitem");
  await expect(held).toContainText(["dealt to One", "isn't in the gradebook", "cut short"]);
  await expect(rows(page)).toContainText(["Copied?", "Held", "Held", "Partly done"]);
  await expect(page.getByText("Handed in nothing").locator("..")).toContainText("Three");
  const first = book.replace("S1,", "S1,6");
  expect(`${await download(page, "Download the filled gradebook")}`).toBe(first);

  await held.nth(0).getByLabel("Mark, 0 to 8").fill("2,5");
  await held.nth(0).getByRole("button", { name: "Give this mark" }).click();
  await expect(held.nth(0)).toBeFocused();
  await held.nth(1).getByLabel("Student").selectOption("Four (s4)");
  await held.nth(1).getByRole("button", { name: "Match" }).click();
  await held.nth(2).getByRole("button", { name: "Skip" }).click();
  await expect(page.getByRole("heading", { name: "Held: 0" })).toBeVisible();

  // The decisions outlast a reload, and the storage has nobody's name.
  await page.reload();
  await check();
  const changes = page.getByRole("region", { name: "Changes" }).locator("tbody tr");
  await expect(changes).toHaveText(["One (S1)empty6", "Two (s2)52.5", "Four (s4)empty0"]);
  const decided = first.replace("s2,5", "s2,2.5").replace("s4,", "s4,0");
  expect(`${await download(page, "Download the filled gradebook")}`).toBe(decided);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Four|Two/);
  const feedback = unzipSync(await download(page, "Download the feedback"));
  expect(strFromU8(feedback["one-s1-feedback.txt"])).toMatch(/Mark: 75%.*Replay: http/s);
  await held.nth(0).getByRole("button", { name: "Take back" }).click();
  await expect(changes).toHaveCount(2);
  await page.evaluate(() => document.styleSheets[0].insertRule("iframe{display:none!important}"));
  await expectAccessible(page);

  const opened = context.waitForEvent("page");
  await rows(page).getByRole("link", { name: "100%" }).click();
  await expect(root(await opened)).toHaveAttribute("data-status", "won");
});

test("a replay stops at a wrong move, and earns nothing", async ({ page }) => {
  await open(page, "sliding", { board: "123456078", answer: "7 1", within: 0, student: "s1" });
  await expect(page.getByRole("alert")).toContainText("Step 2 is wrong");
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  await page.keyboard.press("ArrowLeft");
  await expect(root(page)).toHaveAttribute("data-status", "won");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Record to hand in" })).toHaveCount(0);
});
