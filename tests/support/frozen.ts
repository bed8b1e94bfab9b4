import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";

/** Where a file of `tests/frozen/` is. */
export const frozenPath = (name: string) =>
  fileURLToPath(new URL(`../frozen/${name}`, import.meta.url));

export const frozenText = (name: string) => readFileSync(frozenPath(name), "utf8");

/** The lines of `tests/frozen/NAME.jsonl`. */
export const frozen = (name: string) =>
  frozenText(`${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

type Pairs = [key: string, value: string][];

/** Replaces all that the device and the tab have stored, from a document in which no game runs. */
export async function store(page: Page, device: Pairs, tab: Pairs = []) {
  await page.goto("./icon.svg");
  await page.evaluate(
    ([device, tab]) => {
      localStorage.clear();
      sessionStorage.clear();
      for (const [key, value] of device) localStorage.setItem(`ninefold:${key}`, value);
      for (const [key, value] of tab) sessionStorage.setItem(`ninefold:${key}`, value);
    },
    [device, tab],
  );
}

/** What `storage-2.jsonl` has for the device or the tab. */
export const storage2 = (area: "device" | "tab"): Pairs =>
  frozen("storage-2")
    .filter((line) => line.area === area)
    .map(({ key, value }) => [key, value]);

/** The line of `storage-2-facts.jsonl` that is called `name`. */
export const fact = (name: string) => frozen("storage-2-facts").find((line) => line.name === name);
