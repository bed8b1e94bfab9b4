import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { board, button, cell, expect, root, status, test } from "./support/index.ts";
import { DIST, serve } from "./support/server.ts";

test.use({ serviceWorkers: "allow" });

const kept = (page: Page, release: string) =>
  expect
    .poll(
      () =>
        page.evaluate(async (release) => {
          const page = await Promise.all(
            (await caches.keys()).map(async (name) => (await caches.open(name)).match("./")),
          );
          const texts = await Promise.all(page.map((response) => response?.text()));
          const { active, installing, waiting } =
            (await navigator.serviceWorker.getRegistration()) ?? {};
          return (
            active?.state === "activated" &&
            !installing &&
            !waiting &&
            texts.some((text) => text?.includes(release))
          );
        }, release),
      { timeout: 40_000 },
    )
    .toBe(true);

test("after one visit it works offline; a new release takes over whole and loses no game", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const old = readdirSync(folder).find((name) => name.startsWith("r-")) ?? "";
  const site = await serve({ folder });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));

  await page.goto(site.url);
  await cell(page, 2, 1).click();
  await kept(page, old);
  const played = await board(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const next = "r-0123456789";
  renameSync(`${folder}/${old}`, `${folder}/${next}`);
  for (const file of [`${folder}/index.html`, `${folder}/sw.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, next));
  }
  fetched.length = 0;
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-board", played);
  await kept(page, next);

  await site.close();
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-board", played);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: slide");
  expect(fetched.filter((url) => url.includes(old))).toEqual([]);
  expect(fetched.filter((url) => url.includes(next)).length).toBeGreaterThan(3);
});
