import type { GameFacts } from "../support/games.ts";

const node = (number: number) => `[data-node="${number}"]`;

export default {
  tab: null,
  needs: { quiz: "next" },
  isAssignedAsRound: false,
  editor: null,
  animations: [],
  shortGame: {
    board: "1 2 3/4 5 6/7 0 8",
    async win(browser) {
      await browser.click(node(4));
    },
  },
  // Node 5 is the answer here, so these stay on offer.
  bench: { params: { board: "123405786" }, clicks: [2, 3, 4].map(node) },
} satisfies GameFacts;
