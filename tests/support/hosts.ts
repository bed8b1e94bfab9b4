import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { test as base, button, cell, expect, root, type Scope, status } from "./index.ts";
import { type Site, type SiteOptions, serve } from "./server.ts";

/** A board that `hintAndWin` knows. */
export const BOARD = "1 2 3/4 5 6/0 7 8";

/** Tests that start hosts of their own, each on another origin. `host` gives its address. */
export const test = base.extend<{ host: (options: SiteOptions) => Promise<string> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const sites: Site[] = [];
    await use(async (options) => {
      const site = await serve(options);
      sites.push(site);
      return site.url;
    });
    await Promise.all(sites.map((site) => site.close()));
  },
});

/** A course's page around `body`, which keeps the messages that it gets in `heard`. */
export const coursePage = (body: string): SiteOptions => ({
  files: {
    "index.html": `<!doctype html><title>Course</title>
      <script>heard = []; addEventListener("message", (event) => heard.push(event.data))</script>${body}`,
  },
});

/** The messages with `subject` that a course's page has got. */
export const heard = (page: Page, subject: string): Promise<Record<string, unknown>[]> =>
  page.evaluate(`heard.filter((message) => message.subject === ${JSON.stringify(subject)})`);

export const frame = (address: string, more = "") =>
  `<iframe src="${address}" title="Puzzle" width="600" height="500" ${more}></iframe>`;

/** A SPLICE host that answers with `reply`, once its promise `ready` is settled. */
export const spliceHost = (address: string, reply: object, isLate = false) =>
  coursePage(`${frame(address)}<script>
    ready = new Promise((resolve) => (answer = resolve));
    if (!${isLate}) answer();
    addEventListener("message", async ({ source, data }) => {
      if (data.subject !== "SPLICE.getState") return;
      await ready;
      const subject = "SPLICE.getState.response";
      source.postMessage({ subject, message_id: data.message_id, ...${JSON.stringify(reply)} }, "*");
    })</script>`);

/** Plays a move of `BOARD`, asks for a hint, and follows it to the win. */
export async function hintAndWin(scope: Scope) {
  await cell(scope, 2, 1).click();
  await button(scope, "Hint").click();
  await expect(status(scope)).toContainText("Hint: slide 8 left");
  await cell(scope, 2, 2).click();
  await expect(root(scope)).toHaveAttribute("data-status", "won");
}

/** The file that the button `name` downloads. */
export async function download(page: Page, name: string) {
  const started = page.waitForEvent("download");
  await button(page, name).click();
  return readFile(await (await started).path());
}

/** Waits until `data-gradebook` is `state`, and the student is told so in these `words`. */
export async function expectGradebook(scope: Scope, state: string, words: string) {
  await expect(scope.getByRole("region", { name: "Assignment" })).toContainText(words);
  await expect(root(scope)).toHaveAttribute("data-gradebook", state);
}
