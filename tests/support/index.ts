import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { DIST, type Site, serve } from "./server.ts";

export { expect };

/** The strictest policy that the site promises to work under. Every test runs under it. */
export const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Tests of the built site. One fails if the page throws, breaks the policy or calls another host. */
export const test = base.extend<{ watch: undefined }, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const site = await serve({ headers: { "content-security-policy": POLICY } });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  watch: [
    async ({ context, site }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => {
        const isOurs = message.page()?.url().startsWith(site.url);
        if (isOurs && /Content Security Policy/.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1)/.test(request.url())) faults.push(request.url());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export type Scope = Page | FrameLocator;

export const root = (scope: Scope) => scope.locator("[data-game]");

/** The selector of a cell of the game's board. */
export const cellAt = (row: number, col: number) => `.stage [data-row="${row}"][data-col="${col}"]`;

export const cell = (scope: Scope, row: number, col: number) => scope.locator(cellAt(row, col));

export const button = (scope: Scope | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });

export const status = (scope: Scope) => scope.locator(".status [role=status]");

/** The board's text as it stands. */
export const board = async (scope: Scope) => (await root(scope).getAttribute("data-board")) ?? "";

/** Opens `#/game?params` and waits for the board. */
export async function open(page: Page, game: string, params: Record<string, string | number> = {}) {
  const query = new URLSearchParams(
    Object.entries(params).map(([name, value]) => [name, `${value}`]),
  );
  await page.goto(`./#/${game}${query.size > 0 ? `?${query}` : ""}`);
  await expect(root(page)).toHaveAttribute("data-game", game);
}

/** Chooses an entry of the menu. */
export async function menu(scope: Scope, entry: string) {
  await button(scope, "Menu").click();
  await scope.getByRole("dialog", { name: "Menu" }).getByText(entry, { exact: true }).click();
}

/** Presses Try, Coach or Solve: beside the board in a large window, and else in the menu. */
export async function aid(scope: Scope, name: "Try" | "Coach" | "Solve") {
  await expect(root(scope)).toBeVisible();
  const beside = button(scope, name);
  await ((await beside.isVisible()) ? beside.click() : menu(scope, name));
}

/** Goes from a game to a tab of My games, and gives that page's content. */
export async function myGamesTab(page: Page, name: "History" | "Personal bests") {
  await menu(page, "My games");
  await page.getByRole("link", { name, exact: true }).click();
  return page.getByRole("main");
}

/** Pastes `text` on the page. */
export const paste = (page: Page, text: string) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

/** Has axe check the page as it stands, in both themes. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // The legacy mode needs no second page, and only leaves out frames of other origins.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({
      preload: false,
      rules: { "target-size": { enabled: true } },
    });
    // Nothing but the colours differs between the themes.
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    const { violations } = await axe.analyze();
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`,
    );
    expect(found, `in the ${colorScheme} theme`).toEqual([]);
  }
}

export type Point = { x: number; y: number };

export async function box(target: Locator) {
  const found = await target.boundingBox();
  if (!found) throw new Error("the target isn't shown");
  return found;
}

export async function middle(target: Locator): Promise<Point> {
  const { x, y, width, height } = await box(target);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch input, for a context with `hasTouch`. Each call gives all fingers that are down. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send =
    (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel") =>
    (...points: Point[]) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
  const [down, move, up] = [send("touchStart"), send("touchMove"), send("touchEnd")];
  async function drag(from: Point, to: Point) {
    await down(from);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await move({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    }
    await up();
  }
  return { down, move, up, cancel: send("touchCancel"), drag };
}

/** A file of the reference data. Without the data the test is skipped, unless it was asked for. */
export function reference(name: string): string {
  const chosen = process.env.NINEFOLD_DATA;
  const path = resolve(DIST, "..", chosen ?? "../shared/data", name);
  base.skip(!chosen && !existsSync(path), `no reference data ${name}`);
  return readFileSync(path, "utf8");
}

/** The rows of a tab-separated file of the reference data. */
export function referenceTable(name: string): Record<string, string>[] {
  const [header, ...rows] = reference(name)
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index]])));
}

/** Drops a file on the page. */
export const drop = (page: Page, name: string, content: Buffer) =>
  page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type: "text/plain" }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, bytes: [...content] },
  );
