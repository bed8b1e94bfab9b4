// In a made-up, longer language, no text is left in English and none overflows the smallest phone.

import { expect, test } from "./support/index.ts";
import {
  findEnglish,
  findOverflow,
  PSEUDO,
  servePseudoLanguage,
} from "./support/pseudo-language.ts";
import { SCREENS } from "./support/screens.ts";
import { TOURS } from "./support/tour.ts";

test.use({ locale: PSEUDO, viewport: SCREENS[0], contextOptions: { reducedMotion: "reduce" } });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: all is translated, and fits`, async ({ page, context }) => {
    await servePseudoLanguage(context);
    const faults = new Map<string, string>();
    await tour(page, async (screen) => {
      const found = [...(await page.evaluate(findEnglish)), ...(await page.evaluate(findOverflow))];
      for (const fault of found) faults.set(fault, faults.get(fault) ?? screen);
    });
    expect([...faults].map(([fault, screen]) => `${screen}: ${fault}`)).toEqual([]);
  });
}
