import type { GameFacts } from "../support/games.ts";
import { cellAt, expect } from "../support/index.ts";
import { expectRoot } from "../support/webdriver.ts";

export default {
  tab: 3,
  isAssignedAsRound: false,
  editor: "Check your own set",
  animations: ["settle"],
  shortGame: {
    board: "B1O1G1G2 B1G1S1O1/O1S2B1O1 B2G2O1S1",
    async win(browser) {
      await browser.drag(cellAt(0, 0), cellAt(0, 1));
      await browser.click(cellAt(1, 0));
      await browser.press("Turn left");
      await expectRoot(browser, "board", "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1");
      await browser.press("Hint");
      await expectRoot(browser, "moves", "3");
      // The first only says that the worker is ready.
      expect(await browser.run("return window.answersFromWorkers")).toBeGreaterThan(1);
    },
  },
  bench: {
    params: { seed: "bench" },
    clicks: [cellAt(0, 0), cellAt(1, 1), cellAt(2, 1), cellAt(0, 2)],
  },
} satisfies GameFacts;
