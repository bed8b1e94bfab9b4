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
    params: { board: "ABCDEAB/CDEABCD/EABCDEA/BCDEABC/AAEBCDE/BBCDEAD/DEABDCC" },
    clicks: [cellAt(6, 6), cellAt(6, 6), ".toolbar button"],
  },
} satisfies GameFacts;
