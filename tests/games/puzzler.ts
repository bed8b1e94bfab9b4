import type { GameFacts } from "../support/games.ts";
import { cellAt } from "../support/index.ts";

export default {
  tab: 1,
  isAssignedAsRound: false,
  editor: null,
  animations: ["fall", "pop"],
  shortGame: {
    board: "AAB/CCB/DDD",
    async win(browser) {
      // Each group is selected and then removed, and the rest falls into the corner.
      for (let clicks = 0; clicks < 8; clicks++) await browser.click(cellAt(2, 2));
    },
  },
  bench: {
    params: { seed: "bench", rows: "30", cols: "30" },
    // The first group in a row, which one click selects and the next removes.
    clicks: [27, 27, 15, 15, 21, 21].map((row) => `[data-row="${row}"][aria-label*="group of"]`),
  },
} satisfies GameFacts;
