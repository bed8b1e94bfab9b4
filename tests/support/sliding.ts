/** Where `tile` is on a sliding board. */
export function locate(board: string, tile: number) {
  const rows = board.split("/").map((row) => row.split(" ").map(Number));
  const row = rows.findIndex((tiles) => tiles.includes(tile));
  return { row, col: rows[row].indexOf(tile) };
}

export type Move = { row: number; col: number; key: string };

const WAYS = [
  [1, 0, "ArrowUp"],
  [-1, 0, "ArrowDown"],
  [0, 1, "ArrowLeft"],
  [0, -1, "ArrowRight"],
] as const;

/** A shortest solution of a 3×3 board, by a breadth-first search that shares nothing with ours. */
export function solution(board: string): Move[] {
  const reached = new Map<string, [string, Move] | undefined>([
    [board.replace(/\D/g, ""), undefined],
  ]);
  for (const tiles of reached.keys()) {
    if (tiles === "123456780") break;
    const gap = tiles.indexOf("0");
    for (const [down, across, key] of WAYS) {
      const [row, col] = [Math.floor(gap / 3) + down, (gap % 3) + across];
      if (row < 0 || row > 2 || col < 0 || col > 2) continue;
      const tile = tiles[row * 3 + col];
      const next = tiles.replace("0", "_").replace(tile, "0").replace("_", tile);
      if (!reached.has(next)) reached.set(next, [tiles, { row, col, key }]);
    }
  }
  if (!reached.has("123456780")) throw new Error(`${board} can't be solved`);
  const moves = [];
  for (let step = reached.get("123456780"); step; step = reached.get(step[0]))
    moves.unshift(step[1]);
  return moves;
}
