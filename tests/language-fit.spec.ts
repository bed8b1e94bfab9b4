// On the smallest phone no text overflows, and in a made-up language none is left in English.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/index.ts";
import {
  findEnglish,
  findOverflow,
  PSEUDO,
  servePseudoLanguage,
} from "./support/pseudo-language.ts";
import { SCREENS } from "./support/screens.ts";
import { TOURS, type Tour } from "./support/tour.ts";

test.use({ viewport: SCREENS[0], contextOptions: { reducedMotion: "reduce" } });

/** What the `finders` find along `tour`, each with the first screen that has it. */
async function faultsOf(page: Page, tour: Tour, finders: (() => string[])[]) {
  const faults = new Map<string, string>();
  await tour(page, async (screen) => {
    for (const find of finders) {
      for (const fault of await page.evaluate(find)) faults.set(fault, faults.get(fault) ?? screen);
    }
  });
  return [...faults].map(([fault, screen]) => `${screen}: ${fault}`);
}

test.describe("in a made-up, longer language", () => {
  test.use({ locale: PSEUDO });

  for (const [name, tour] of Object.entries(TOURS)) {
    test(`${name}: all is translated, and fits`, async ({ page, context }) => {
      await servePseudoLanguage(context);
      expect(await faultsOf(page, tour, [findEnglish, findOverflow])).toEqual([]);
    });
  }
});

// These two have single words that are longer than any in the made-up language.
for (const locale of ["de", "fr"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`${name}: all fits`, async ({ page }) => {
        expect(await faultsOf(page, tour, [findOverflow])).toEqual([]);
      });
    }
  });
}
