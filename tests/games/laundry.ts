import type { GameFacts } from "../support/games.ts";
import { dragToTargets, targetNamed } from "../support/sorter.ts";

export default {
  tab: 4,
  isAssignedAsRound: true,
  editor: null,
  animations: ["hang", "tumble"],
  shortGame: {
    board: "0,0,0/250,250,250/200,40,40",
    async win(browser) {
      await dragToTargets(browser, ["darks", "whites", "colors"]);
    },
  },
  bench: { params: { seed: "bench" }, clicks: ["darks", "colors", "whites"].map(targetNamed) },
} satisfies GameFacts;
