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
  bench: {
    // 60×60, with a block on every seventh cell.
    params: { board: `60:${"fB".repeat(514)}b` },
    clicks: [cellAt(1, 2), cellAt(8, 9), cellAt(15, 4), cellAt(11, 17), cellAt(4, 20)],
  },
} satisfies GameFacts;
