/** Open edX's SCORM player, in the XBlock workbench. */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { test as base, expect, root } from "./index.ts";
import { withScript } from "./platforms.ts";

/** What the unit is worth. */
export const POINTS = 10;

/** Studio's form for a unit. Its other fields keep their defaults. */
const SETTINGS = { weight: `${POINTS}`, height: "600" };

/** A course of one SCORM unit, at the workbench's address `url`. */
function course(page: Page, url: string, folder: string) {
  const unit = `${url}scenario/unit/`;

  /** Waits until the player has nothing left to send to its server. */
  const settle = () => page.waitForFunction("!window.jQuery?.active");

  return {
    /** Sends Studio's form, whose Save button needs more of Studio than the workbench has. */
    async upload(zip: Buffer) {
      await page.goto(`${unit}studio_view/`);
      const fields = await page
        .locator(".settings-list [name]:not([type=file])")
        .evaluateAll((inputs: HTMLInputElement[]) =>
          inputs.map(({ name, value }) => [name, value]),
        );
      const usage = await page.locator("[data-usage]").getAttribute("data-usage");
      const token = (await page.context().cookies(url)).find(({ name }) => name === "csrftoken");
      const file = { name: "puzzle.zip", mimeType: "application/zip", buffer: zip };
      const response = await page.request.post(`${url}handler/${usage}/studio_submit/`, {
        headers: { "x-csrftoken": token?.value ?? "" },
        multipart: { ...Object.fromEntries(fields), ...SETTINGS, file },
        failOnStatusCode: true,
      });
      expect(await response.json()).toEqual({ result: "success", errors: [] });
    },

    /** Opens the unit as `student`, and gives the puzzle's frame. */
    async launch(student: string) {
      await settle();
      await page.goto(`${unit}?${new URLSearchParams({ student })}`);
      const puzzle = page.frameLocator(".scorm-embedded");
      await expect(root(puzzle)).toBeVisible();
      return puzzle;
    },

    /** The points that the player has published to the gradebook for `student`, oldest first. */
    async grades(student: string): Promise<number[]> {
      await settle();
      const lines = (await readFile(join(folder, "grades.jsonl"), "utf8")).split("\n");
      return lines
        .filter(Boolean)
        .map((line) => JSON.parse(line))
        .filter((grade) => grade.student === student)
        .map((grade) => grade.value);
    },

    /** The points that the player shows above the frame. */
    shownGrade: page.locator(".scorm-xblock .grade"),
  };
}

/** Tests that each have an empty Open edX course of their own. */
export const test = base.extend<{ openedx: ReturnType<typeof course> }>({
  openedx: ({ page }, use) =>
    withScript("workbench_server.py", [], async ({ folder, output }) => {
      const { value: url } = await createInterface(output)[Symbol.asyncIterator]().next();
      if (!url) throw new Error("The workbench didn't start. Its error is above.");
      await use(course(page, url, folder));
    }),
});
