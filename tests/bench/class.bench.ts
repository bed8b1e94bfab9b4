import { readFileSync } from "node:fs";
import { button, expect, test } from "../support/index.ts";
import { watchMemory } from "../support/memory.ts";
import { DIST } from "../support/server.ts";

/** Where the command's benchmark of the same name leaves its classes. */
const FOLDER = `${DIST}/../target/tmp`;

for (const students of [200, 2000]) {
  test(`marking ${students} students`, async ({ page }) => {
    const assignment = readFileSync(`${FOLDER}/class.txt`, "utf8");
    await page.goto(`./#/teach?${new URLSearchParams({ assignment })}`);
    const began = performance.now();
    await page.getByLabel("Choose exports").setInputFiles(`${FOLDER}/class-${students}.zip`);
    await expect(page.getByText(`${students} submissions`)).toBeVisible();
    await button(page, "Check the records").click();
    await expect(page.getByText(/^[1-9]\d* of \d+ records/)).toBeVisible();
    const probes = await Promise.all([page, ...page.workers()].map(watchMemory));
    await page.locator("p", { hasText: `${students} valid and solved` }).waitFor({ timeout: 0 });
    const seconds = (performance.now() - began) / 1000;
    const sizes = await Promise.all(probes.map((megabytes) => megabytes()));
    console.log(
      `class: ${students} students × 5 puzzles in Chromium, from choosing the zip to the table: ` +
        `${seconds.toFixed(1)} s; WebAssembly memory of the page and its workers ${sizes.join(" + ")} MB`,
    );
  });
}
