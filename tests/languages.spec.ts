// How the language is chosen and fetched, and what stays the same in all of them.

import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { BOARD, coursePage, download, test } from "./support/hosts.ts";
import {
  board,
  box,
  button,
  cell,
  expect,
  expectAccessible,
  open,
  root,
  type Scope,
  status,
} from "./support/index.ts";
import { card } from "./support/result.ts";
import { DIST } from "./support/server.ts";
import { fromMenu, iconButton } from "./support/tour.ts";

/** What the button Hint says in each language. */
const HINT: Record<string, string> = {
  en: "Hint",
  es: "Pista",
  fr: "Indice",
  de: "Tipp",
  "pt-BR": "Dica",
  "zh-Hans": "提示",
  ar: "تلميح",
};

async function expectLanguage(scope: Scope, tag: string) {
  await expect(button(scope, HINT[tag])).toBeVisible();
  await expect(scope.locator("html")).toHaveAttribute("lang", tag);
  await expect(scope.locator("html")).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
}

async function chooseLanguage(page: Page, tag: string) {
  await fromMenu(page, "settings");
  await page.locator("#field-language").selectOption(tag);
}

for (const [locale, tag] of [
  ["es-MX", "es"],
  ["fr-CA", "fr"],
  ["de-AT", "de"],
  ["pt-PT", "pt-BR"],
  ["zh-CN", "zh-Hans"],
  ["ar-EG", "ar"],
  ["zh-TW", "en"],
  ["it", "en"],
]) {
  test.describe(`a browser that asks for ${locale}`, () => {
    test.use({ locale });

    test(`gets ${tag} from the first, and fetches no other`, async ({ page }) => {
      const fetched: string[] = [];
      page.on("request", (request) =>
        fetched.push(...(request.url().match(/[\w-]+(?=\.ftl)/) ?? [])),
      );
      await page.addInitScript(`sawEnglish = false; new MutationObserver(() =>
        (sawEnglish ||= /Undo|Slide/.test(document.getElementById("app")?.textContent))
      ).observe(document, { childList: true, subtree: true })`);
      await open(page, "sliding");
      await expectLanguage(page, tag);
      expect(fetched).toEqual(tag === "en" ? [] : [tag]);
      expect(await page.evaluate("sawEnglish")).toBe(tag === "en");
    });
  });
}

test.describe("in a German browser", () => {
  test.use({ locale: "de" });

  test("the setting outranks it, a link outranks that, and the game goes on", async ({ page }) => {
    await open(page, "sliding");
    await cell(page, 2, 1).click();
    const played = await board(page);
    await chooseLanguage(page, "fr");
    await expectLanguage(page, "fr");
    await expect(root(page)).toHaveAttribute("data-board", played);

    await open(page, "sliding", { lang: "es" });
    await expectLanguage(page, "es");
    await expect(root(page)).toHaveAttribute("data-board", played);
    await page.locator(".site a[href='#/lightup']").click();
    await expect(root(page)).toHaveAttribute("data-game", "lightup");
    await page.reload();
    await expectLanguage(page, "es");

    await open(page, "pieces", { lang: "xx" });
    await expectLanguage(page, "fr");
    await chooseLanguage(page, "");
    await expectLanguage(page, "de");
  });

  test("numbers and dates are German, and what stays English is marked", async ({ page }) => {
    await open(page, "sliding", { board: BOARD });
    await cell(page, 2, 2).click();
    await expect(page.locator(".counters")).toContainText(/0:\d\d,\d\d/);
    await open(page, "sliding", { daily: "2026-03-02" });
    await expect(page.getByRole("heading", { level: 1 })).toContainText("02.03.2026");
    await open(page, "sliding", { rows: "x" });
    await expect(page.getByRole("alert").locator("[lang=en]")).toContainText("“rows” must be");
    await page.goto("./#/lab");
    await expect(page.getByRole("link", { name: "Instructors" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  test("a language that doesn't come leaves English, or the one that is shown", async ({
    page,
  }) => {
    await page.route("**/*.ftl.txt", (route) => route.abort());
    await open(page, "sliding");
    await expectLanguage(page, "en");
    await chooseLanguage(page, "fr");
    await expect(page.getByRole("alert")).toContainText("That language couldn't be loaded.");
    await page.unrouteAll();
    await page.reload();
    await expectLanguage(page, "de");
  });

  test("a page that can't start says so in German", async ({ page }) => {
    await page.route("**/games_bg.wasm", (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("button")).toHaveText("Neu laden");
  });

  test("the one file has it, with no server", async ({ page }) => {
    await page.goto(pathToFileURL(`${DIST}/ninefold.html`).href);
    await expectLanguage(page, "de");
    await chooseLanguage(page, "zh-Hans");
    await expectLanguage(page, "zh-Hans");
  });
});

test("where nothing can be stored, the language changes only if no move is lost", async ({
  page,
}) => {
  await page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new Error() } })`,
  );
  await open(page, "sliding");
  await chooseLanguage(page, "de");
  await expectLanguage(page, "de");
  await cell(page, 2, 1).click();
  await chooseLanguage(page, "fr");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
});

test("links, saves, records and data attributes are the same in every language", async ({
  browser,
  site,
}) => {
  async function outcome(lang: string) {
    const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });
    await page.clock.setFixedTime("2027-01-15");
    await open(page, "sliding", { board: BOARD, student: "1234", lang });
    await cell(page, 2, 2).click();
    // The stars come from the solver, a moment after the win.
    await expect(root(page)).toHaveAttribute("data-stars", "3");
    const record = await card(page).getByRole("textbox").inputValue();
    const data = await root(page).evaluate((root: HTMLElement) => ({ ...root.dataset }));
    await page.keyboard.press("Escape");
    await fromMenu(page, "share");
    const invitation = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
    const link = invitation.slice(invitation.indexOf("http"));
    const stored = await page.evaluate(() => Object.entries(localStorage).sort());
    await page.close();
    // A save's text has the time of play in it, so only its header is compared.
    return {
      record: record.split("~").slice(0, 3),
      data,
      link,
      stored: stored.map(([key, value]) => [key, value.split(/\s/)[0]]),
    };
  }
  expect(await outcome("ar")).toEqual(await outcome("en"));
});

test("Arabic turns the page, but not the board, its keys or its numbers", async ({ page }) => {
  await open(page, "sliding", { board: "1 2 3/4 0 5/7 8 6", lang: "ar" });
  const [undo, hint] = await Promise.all(["undo", "hint"].map((it) => box(iconButton(page, it))));
  expect(undo.x).toBeGreaterThan(hint.x);
  expect((await box(cell(page, 0, 0))).x).toBeLessThan((await box(cell(page, 0, 2))).x);
  await page.keyboard.press("ArrowLeft");
  await expect(root(page)).toHaveAttribute("data-board", "1 2 3/4 5 0/7 8 6");
  await expectAccessible(page);

  // This is the key E of an Arabic keyboard, which reads the board.
  await cell(page, 0, 0).dispatchEvent("keydown", { key: "ث", code: "KeyE" });
  await expect(status(page)).toContainText(/7.*8.*6/);
  await page.locator(".typed-input input").fill("٦");
  await page.keyboard.press("Enter");
  await expect(root(page)).toHaveAttribute("data-status", "won");
});

test("the instructor's choice goes into the link, the element and the file", async ({
  page,
  host,
}) => {
  await page.goto("./#/teach");
  await page.getByLabel("Ask for the student's id").uncheck();
  await page.getByLabel("Language").selectOption("Français");
  await expectLanguage(page.frameLocator("iframe"), "fr");
  const element = await page.getByRole("textbox", { name: /element/i }).inputValue();
  const file = await download(page, "Download the HTML file");

  await page.goto(await host({ files: { "index.html": file.toString() } }));
  await expectLanguage(page, "fr");
  await page.goto(await host(coursePage(element)));
  await expectLanguage(page.frameLocator("iframe"), "fr");
  await page.locator("ninefold-puzzle").evaluate((it) => it.setAttribute("lang", "ar"));
  await expectLanguage(page.frameLocator("iframe"), "ar");
});
