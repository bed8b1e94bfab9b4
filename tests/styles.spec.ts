import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/index.ts";
import { DIST } from "./support/server.ts";

/** The path of every style sheet in `folder` and below. */
const sheetsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".css"))
    .map((name) => resolve(folder, name));

/** The rules of these sheets as the browser reads them, sorted, and without optional spaces. */
async function rules(page: Page, paths: string[]) {
  const text = paths.map((path) => readFileSync(path, "utf8")).join("");
  const read = await page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return [...sheet.cssRules].map((rule) => rule.cssText);
  }, text);
  // The browser keeps a value with `var()` as it was written.
  const tidy = (rule: string) =>
    rule.replace(/\s+/g, " ").replace(/ ?([,*/]) ?|(\() | (\))/g, "$1$2$3");
  return read.map(tidy).sort();
}

// The minifier keeps the spaces around a `+` only inside `calc()`. So in `min()`, `max()` and
// `clamp()`, write a sum as `calc(1rem + 2vw)`.
test("the built style sheets have every rule of the sources, with its meaning", async ({
  page,
}) => {
  const sources = ["../static/styles", "../src/games"].flatMap((folder) =>
    sheetsIn(resolve(DIST, folder)),
  );
  const built = await rules(page, sheetsIn(DIST));
  expect(built).not.toEqual([]);
  expect(built).toEqual(await rules(page, sources));
});
