// The manual on the site, About, and what a link's preview needs. crates/manual tests the links within the manual.

import { pathToFileURL } from "node:url";
import { button, expect, expectAccessible, open } from "./support/index.ts";
import { test } from "./support/python.ts";
import { spill } from "./support/screens.ts";
import { DIST } from "./support/server.ts";

const PAGES = [
  "levels",
  "daily",
  "games",
  "history",
  "bests",
  "about",
  "lab",
  "teach",
  "worksheet",
  "code",
];
const GAMES = ["sliding", "puzzler", "lightup", "pieces", "laundry", "grades"];

test("each page links to a part of the manual that is there", async ({ page }) => {
  const links = page.locator('a[href^="manual/"], a[href^="python/"]');
  const addresses = new Set<string>();
  for (const name of [...PAGES, ...GAMES]) {
    await page.goto("about:blank");
    await page.goto(`./#/${name}`);
    if (GAMES.includes(name)) await button(page, "Menu").click();
    await expect(links.first(), name).toBeAttached();
    const found = await links.evaluateAll((all) => all.map((it) => (it as HTMLAnchorElement).href));
    for (const address of found) addresses.add(address);
  }
  for (const address of addresses) {
    const response = await page.request.get(address);
    expect(response.ok(), address).toBe(true);
    const section = new URL(address).hash.slice(1);
    if (section) expect(await response.text(), address).toContain(`id="${section}"`);
  }
});

test("the manual fits a small phone, takes the chosen theme, and leads back", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 520 });
  await page.goto("./manual/");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "For players",
    "For instructors",
    "For contributors",
  ]);
  await page.getByRole("link", { name: "The command" }).click();
  await expect(page.locator("pre").first()).toBeVisible();
  expect((await spill(page))[0]).toBe(0);
  await expectAccessible(page);

  await page.evaluate(() => localStorage.setItem("ninefold:settings", "version=1&theme=dark"));
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("link", { name: "About" }).click();
  await expect(page.getByRole("main")).toContainText(/Version \d.*MIT or the Apache-2.0/);
  await expectAccessible(page);
});

test("a link's preview has a title and a picture", async ({ page }) => {
  await open(page, "sliding");
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`);
  await expect(tag("title")).toHaveAttribute("content", "Ninefold");
  const picture = (await tag("image").getAttribute("content"))?.split("/").at(-1);
  expect((await page.request.get(`./${picture}`)).headers()["content-type"]).toBe("image/png");
});

test("the one file says which pages it lacks", async ({ page }) => {
  for (const name of ["lab", "teach", "worksheet", "code"]) {
    await page.goto(`${pathToFileURL(`${DIST}/ninefold.html`)}#/${name}`);
    await expect(page.getByRole("main")).toContainText("It has no lab, instructor's page");
  }
  await page.getByRole("link", { name: "Play a game" }).click();
  await expect(page.locator("[data-game=sliding]")).toBeVisible();
});
