import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect } from "./index.ts";

export async function lab(page: Page, params: Record<string, string> = {}) {
  await page.goto(`./#/lab?${new URLSearchParams(params)}`);
  await expect(page.locator("main.lab")).toBeVisible();
}

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const said = (page: Page) => region(page, "Controls").getByRole("status");
export const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
export const nodes = (page: Page, name: string) =>
  page.getByRole("group", { name, exact: true }).getByRole("button");
export const boardText = (page: Page) => page.getByLabel("Board, in any format");
export const cell = (page: Page, row: number, col: number) =>
  page.locator(`[data-row="${row}"][data-col="${col}"]`);

export async function press(page: Page, name: string, times = 1) {
  for (let count = 0; count < times; count++) await button(page, name).press("Enter");
}

export async function runAt(page: Page, speed: string) {
  await page.getByLabel("Speed").selectOption({ label: speed });
  await press(page, "Run");
}

export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}
