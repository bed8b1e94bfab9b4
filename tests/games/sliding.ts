import type { GameFacts } from "../support/games.ts";
import { cellAt } from "../support/index.ts";
import { solution } from "../support/sliding.ts";

const BOARD = "1 3 5/4 0 2/7 8 6";

export default {
  tab: 0,
  isAssignedAsRound: false,
  editor: null,
  animations: [],
  shortGame: {
    board: BOARD,
    async win(browser) {
      for (const { row, col } of solution(BOARD)) await browser.click(cellAt(row, col));
    },
  },
  bench: {
    params: { seed: "bench" },
    clicks: [cellAt(2, 1), cellAt(1, 1), cellAt(1, 2), cellAt(2, 2)],
  },
} satisfies GameFacts;
