import type { GameFacts } from "../support/games.ts";
import { cellAt } from "../support/index.ts";

export default {
  tab: 2,
  isAssignedAsRound: false,
  editor: "Editor",
  animations: ["lightup-on"],
  shortGame: {
    board: "3:d4d",
    async win(browser) {
      for (const at of [1, 3, 5, 7]) await browser.click(cellAt(Math.floor(at / 3), at % 3));
    },
  },
  bench: { params: { board: "7:BzuB" }, clicks: [cellAt(1, 1), cellAt(3, 3), cellAt(5, 4)] },
} satisfies GameFacts;
