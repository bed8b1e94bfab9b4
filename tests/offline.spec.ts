import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  board,
  button,
  cell,
  drop,
  expect,
  menu,
  open,
  root,
  status,
  test,
} from "./support/index.ts";
import { isKept, NEXT_RELEASE, RELEASE } from "./support/releases.ts";
import { DIST, serve } from "./support/server.ts";

test.use({ serviceWorkers: "allow" });

const kept = (page: Page, release: string) =>
  expect.poll(() => page.evaluate(isKept(release)), { timeout: 40_000 }).toBe(true);

test("after one visit it works offline; a new release takes over whole and loses no game", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const site = await serve({ folder });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));

  await page.goto(site.url);
  await cell(page, 2, 1).click();
  await kept(page, RELEASE);
  expect(site.requests.filter((path) => path.startsWith("python/"))).toEqual([]);
  const played = await board(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  renameSync(`${folder}/${RELEASE}`, `${folder}/${NEXT_RELEASE}`);
  for (const file of [`${folder}/index.html`, `${folder}/sw.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(RELEASE, NEXT_RELEASE));
  }
  fetched.length = 0;
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-board", played);
  await kept(page, NEXT_RELEASE);

  await site.close();
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-board", played);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: slide");
  await button(page, "Coach").click();
  await expect(page.locator(".routes")).toHaveCSS("position", "absolute");
  await page.getByRole("link", { name: "Daily" }).click();
  await page.locator(".puzzles").getByRole("link", { name: "Light Up" }).click();
  await expect(root(page)).toHaveAttribute("data-game", "lightup");
  expect(fetched.filter((url) => url.includes(RELEASE))).toEqual([]);
  expect(fetched.filter((url) => url.includes(NEXT_RELEASE)).length).toBeGreaterThan(3);
});

test("after a visit to the lab alone, on a host that redirects, every page works offline", async ({
  page,
}) => {
  const site = await serve({ redirects: { "": "index.html" } });
  const visit = async (fragment: string) => {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/${fragment}`);
  };
  await visit("lab");
  await kept(page, RELEASE);
  await visit("lightup");
  await expect(root(page)).toHaveAttribute("data-game", "lightup");

  await site.close();
  await visit("lightup");
  await menu(page, "Editor");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Exactly one solution.");
  await visit("games");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  await visit("lab");
  await expect(page.locator("main.workshop")).toBeVisible();
  await visit("teach");
  const download = page.waitForEvent("download");
  await button(page, "Download the SCORM zip").click();
  expect((await download).suggestedFilename()).toMatch(/scorm\.zip$/);
});

test("the language in use works offline, and no other is fetched", async ({ page }) => {
  const site = await serve({});
  await page.goto(`${site.url}#/sliding?lang=de`);
  const hasGerman = `caches.match(ninefold.address("de.ftl.txt")).then(Boolean)`;
  await expect.poll(() => page.evaluate(hasGerman), { timeout: 40_000 }).toBe(true);
  expect(site.requests.filter((path) => /(?<!de)\.ftl/.test(path))).toEqual([]);
  await site.close();
  await page.reload();
  await expect(button(page, "Tipp")).toBeVisible();
});

test.describe("before anything is kept", () => {
  test.use({ serviceWorkers: "block" });

  test("offline, the editor opens, and a file that needs the engine says why it can't", async ({
    page,
    context,
  }) => {
    await open(page, "lightup", { board: "3:i" });
    await context.setOffline(true);
    await menu(page, "Editor");
    await expect(page.getByRole("dialog", { name: "Editor" })).toBeVisible();
    await page.keyboard.press("Escape");
    await drop(page, "board.txt", Buffer.from("3:d4d"));
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await context.setOffline(false);
    await drop(page, "board.txt", Buffer.from("3:d4d"));
    await button(page, "Open").click();
    await expect(root(page)).toHaveAttribute("data-board", "3:d4d");
  });

  test("a page whose files don't come doesn't blame WebAssembly", async ({ page }) => {
    await page.route("**/workshop_bg.wasm", (route) => route.abort());
    await page.goto("./#/lab");
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await expect(page.getByRole("alert")).not.toContainText("WebAssembly");
  });
});
