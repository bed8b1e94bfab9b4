/** A PreTeXt book with Runestone's client, and a stand-in for Runestone's server. */

import type { Page } from "@playwright/test";
import { test as base, expect } from "./index.ts";
import { withScript } from "./platforms.ts";
import { serve } from "./server.ts";

/** What Runestone's client logs of a SPLICE report. */
export interface Answer {
  div_id: string;
  score: number;
  correct: boolean;
  /** The state, as JSON. */
  answer: string;
}

/** Keeps the answers that `page` logs, and gives an exercise's last one back, as Runestone does. */
async function standInForRunestone(page: Page) {
  const answers: Answer[] = [];
  // Reading progress and the time zone, which nothing here depends on.
  await page.route("**/ns/**", (route) => route.fulfill({ json: { detail: null } }));
  await page.route("**/ns/logger/bookevent", (route) => {
    const entry = route.request().postDataJSON();
    if (entry.event === "SPLICE.reportScoreAndState") answers.push(entry);
    return route.fulfill({ status: 201, json: { detail: null } });
  });
  await page.route("**/ns/assessment/results", (route) => {
    const { div_id } = route.request().postDataJSON();
    const last = answers.findLast((answer) => answer.div_id === div_id);
    const detail = last ? { ...last, answer: JSON.parse(last.answer) } : "no data";
    return route.fulfill({ json: { detail } });
  });
  return answers;
}

/** `exercisePage` is the address of the book's page, and `answers` what it logs, oldest first. */
export const test = base.extend<{ answers: Answer[] }, { exercisePage: string }>({
  exercisePage: [
    ({ site }, use) =>
      withScript("build_book.py", [site.url], async ({ folder, ended }) => {
        expect(await ended, "the exit code of the book's build").toBe(0);
        const book = await serve({ folder });
        await use(`${book.url}sliding.html`);
        await book.close();
      }),
    { scope: "worker" },
  ],
  answers: async ({ page }, use) => use(await standInForRunestone(page)),
});
