// Draws the README's picture and the one in a link's preview from the built site: `./dev pictures`.

import type { Page } from "@playwright/test";
import { button, open, test } from "../support/index.ts";

test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, reducedMotion: "reduce" });

const image = (png: Buffer) => `<img src="data:image/png;base64,${png.toString("base64")}">`;

/** Lays out `html` with `css` on a sheet of this size, and saves it at `path`. */
async function save(
  page: Page,
  path: string,
  [width, height]: number[],
  css: string,
  html: string,
) {
  await page.goto("about:blank");
  await page.setViewportSize({ width, height });
  const basics = "body { margin: 0; height: 100vh; font-family: system-ui } img { min-width: 0 }";
  await page.setContent(`<style>${basics} ${css}</style>${html}`);
  await page.screenshot({ path, scale: "css" });
}

/** Opens a board of `game`. In Light Up, hints place some lights. */
async function begin(page: Page, game: string) {
  await open(page, game, game === "lightup" ? { level: 24 } : { seed: "picture" });
  for (let hint = 0; game === "lightup" && hint < 4; hint++) {
    await button(page, "Hint").click();
    await button(page, "Do it").click();
    await page.waitForTimeout(400);
  }
}

test("the README's picture", async ({ page }) => {
  const phones: Buffer[] = [];
  await open(page, "sliding", { level: 1 });
  for (let move = 0; move < 2; move++) {
    const tiles = page.locator(".stage [data-row]");
    const board = (await page.locator("[data-board]").getAttribute("data-board")) ?? "";
    const cells = board.split(/[ /]/);
    await tiles.nth(cells.indexOf(String(cells.indexOf("0") + 1))).click();
  }
  await page.locator("[data-stars]").waitFor();
  phones.push(await page.screenshot());
  for (const game of ["puzzler", "lightup", "pieces"]) {
    await begin(page, game);
    phones.push(await page.screenshot());
  }
  await page.goto("./#/levels");
  await page.getByRole("heading", { name: "Levels" }).waitFor();
  await page.mouse.move(0, 0);
  phones.push(await page.screenshot());
  const css = `body { display: flex; gap: 20px; align-items: center; padding: 0 24px; background: #0c6f6a }
    img { border-radius: 18px }`;
  await save(page, "docs/games.png", [1728, 617], css, phones.map(image).join(""));
});

test("the picture in a link's preview", async ({ page }) => {
  const boards: Buffer[] = [];
  for (const game of ["sliding", "puzzler", "lightup", "pieces"]) {
    await begin(page, game);
    boards.push(await page.locator(".board").screenshot());
  }
  const css = `body { display: grid; place-content: center; gap: 14px; background: #f6f2ea; text-align: center }
    h1 { margin: 0; color: #0c6f6a; font-size: 104px; letter-spacing: -3px }
    p { margin: 0 0 34px; color: #22282c; font-size: 36px }
    img { height: 250px; margin: 0 12px }`;
  const words = "<h1>Ninefold</h1><p>Classic puzzles to play, to learn and to teach with</p>";
  const html = `${words}<div>${boards.map(image).join("")}</div>`;
  await save(page, "static/site/preview.png", [1200, 630], css, html);
});
