import type { GameFacts } from "../support/games.ts";
import { dragToTargets, targetNamed } from "../support/sorter.ts";

export default {
  tab: null,
  isAssignedAsRound: true,
  editor: null,
  animations: ["deal", "land"],
  shortGame: {
    board: "95/85/75",
    async win(browser) {
      await dragToTargets(browser, ["A", "B", "C"]);
    },
  },
  bench: { params: { seed: "bench" }, clicks: ["A", "B", "C"].map(targetNamed) },
} satisfies GameFacts;
