"""A* with Manhattan distance. It reads a board such as `1 2 3/4 0 5/7 8 6`, and prints a shortest way."""

import heapq

Board = tuple[int, ...]


def read(line: str) -> tuple[Board, int]:
    """The tiles row by row, and the width."""
    rows = [row.split() for row in line.split("/")]
    return tuple(int(tile) for row in rows for tile in row), len(rows[0])


def manhattan(board: Board, width: int) -> int:
    return sum(
        abs(cell // width - (tile - 1) // width) + abs(cell % width - (tile - 1) % width)
        for cell, tile in enumerate(board)
        if tile != 0
    )


def moves(board: Board, width: int) -> list[tuple[int, Board]]:
    """Each tile that can slide, with the board after that."""
    gap = board.index(0)
    beside = [cell for cell in (gap - 1, gap + 1) if cell // width == gap // width]
    cells = [cell for cell in [gap - width, gap + width, *beside] if 0 <= cell < len(board)]
    tiles = [board[cell] for cell in cells]
    return [(tile, tuple({0: tile, tile: 0}.get(it, it) for it in board)) for tile in tiles]


def solve(start: Board, width: int) -> str:
    frontier: list[tuple[int, list[int], Board]] = [(manhattan(start, width), [], start)]
    expanded: set[Board] = set()
    while frontier:
        _, path, board = heapq.heappop(frontier)
        if manhattan(board, width) == 0:
            return f"moves: {path}\nnodes expanded: {len(expanded)}"
        if board not in expanded:
            expanded.add(board)
            for tile, after in moves(board, width):
                cost = len(path) + 1 + manhattan(after, width)
                heapq.heappush(frontier, (cost, [*path, tile], after))
    return "no solution"


if __name__ == "__main__":
    print(solve(*read(input())))
