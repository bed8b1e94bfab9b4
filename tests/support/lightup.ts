type Place = { row: number; col: number };

const WAYS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** The lights that solve a board of `dark`, `block` and `clue N`, by a search that shares nothing with ours. */
export function lights(board: string[][]): Place[] {
  const all = board.flatMap((cells, row) => cells.map((word, col) => ({ row, col, word })));
  const open = all.filter(({ word }) => word === "dark");
  const sight = new Map(
    open.map((from) => {
      const seen = [from];
      for (const [down, across] of WAYS) {
        for (
          let far = 1;
          board[from.row + far * down]?.[from.col + far * across] === "dark";
          far++
        ) {
          seen.push(all[(from.row + far * down) * board[0].length + from.col + far * across]);
        }
      }
      return [from, seen];
    }),
  );
  const clues = all
    .filter(({ word }) => word.startsWith("clue"))
    .map(({ row, col, word }) => ({
      wanted: Number(word.slice(5)),
      beside: open.filter((it) => Math.abs(it.row - row) + Math.abs(it.col - col) === 1),
    }));

  function search(placed: typeof open, free: typeof open): Place[] | undefined {
    const among = (cells: typeof open, some: typeof open) =>
      cells.filter((it) => some.includes(it));
    const isBroken = ({ wanted, beside }: (typeof clues)[0]) => {
      const has = among(beside, placed).length;
      return has > wanted || has + among(beside, free).length < wanted;
    };
    if (clues.some(isBroken)) return undefined;
    const dark = [...sight.values()].filter((seen) => among(seen, placed).length === 0);
    if (dark.length === 0) return placed;
    const [light] = dark.map((seen) => among(seen, free)).sort((a, b) => a.length - b.length)[0];
    return (
      light &&
      (search(
        [...placed, light],
        free.filter((it) => !sight.get(light)?.includes(it)),
      ) ??
        search(
          placed,
          free.filter((it) => it !== light),
        ))
    );
  }

  const found = search([], open);
  if (!found) throw new Error("the board can't be solved");
  return found;
}
