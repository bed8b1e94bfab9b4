// What course platforms hold for their students resumes, with its marks.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { fact, frozen, storage2, store } from "./support/frozen.ts";
import { download, frame, heard, spliceHost, test } from "./support/hosts.ts";
import { cell, expect, root } from "./support/index.ts";
import { total } from "./support/sets.ts";

const RUNTIME = readFileSync(
  new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url),
);

/** A SCORM player that holds `cmi`, around the page of a package. */
const scormPlayer = (packaged: Uint8Array, cmi: object) => ({
  files: {
    "index.html": `<!doctype html><title>Platform</title><script src="runtime.js"></script><script>
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");
    </script>${frame("package.html")}`,
    "runtime.js": RUNTIME,
    "package.html": packaged,
  },
});

const spliceScore = async (page: Page) =>
  (await heard(page, "SPLICE.reportScoreAndState")).at(-1)?.score;

type Sample = { kind: "puzzle" | "set"; marks: number; board: string; moves: number };

/** Checks the marks and the game, makes the winning move, and gives the marks that are then due. */
async function resumeAndWin(page: Page, { kind, marks, board, moves }: Sample) {
  const puzzle = page.frameLocator("iframe");
  await expect(total(puzzle)).toContainText("Id: s1");
  await expect(total(puzzle)).toContainText(marks ? `Marks: ${marks}%` : /No marks yet|Marks: 0%/);
  if (kind === "set") await puzzle.getByRole("button", { name: /^1\. .*Begun/ }).click();
  await expect(root(puzzle)).toHaveAttribute("data-board", board);
  await expect(root(puzzle)).toHaveAttribute("data-moves", `${moves}`);
  await cell(puzzle, 2, 2).click();
  // The set's first puzzle has one point of four.
  return kind === "set" ? marks + 25 : 100;
}

for (const sample of frozen("scorm")) {
  test(`SCORM resumes a ${sample.kind} at ${sample.marks}%`, async ({ page, host }) => {
    await page.goto(`./#/teach?${new URLSearchParams({ assignment: sample.link })}`);
    const packaged = unzipSync(await download(page, "Download the SCORM zip"))["index.html"];
    // Like Open edX, this player doesn't give the score back, so the marks must come from the state.
    const { student_id, lesson_status } = sample.cmi.core;
    const cmi = { suspend_data: sample.cmi.suspend_data, core: { student_id, lesson_status } };
    await page.goto(await host(scormPlayer(packaged, cmi)));
    const marks = await resumeAndWin(page, sample);
    await expect.poll(() => page.evaluate("API.cmi.core.score.raw")).toBe(`${marks}`);
  });
}

for (const sample of frozen("splice")) {
  test(`SPLICE resumes a ${sample.kind} at ${sample.marks}%`, async ({ page, host, site }) => {
    const { link, user_id, state } = sample;
    await page.goto(await host(spliceHost(site.url + link, { user_id, state })));
    const marks = await resumeAndWin(page, sample);
    await expect.poll(() => spliceScore(page)).toBe(marks / 100);
  });
}

test("the browser's copy of a student's work makes good a lost report", async ({
  page,
  host,
  site,
}) => {
  const { link, student } = fact("coursework");
  await store(page, storage2("device"));
  await page.goto(await host(spliceHost(site.url + link, { user_id: student, state: null })));
  await expect(root(page.frameLocator("iframe"))).toHaveAttribute("data-moves", "4");
  await expect.poll(() => spliceScore(page)).toBe(0.5);
});
