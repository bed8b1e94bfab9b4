"""The rules of the sliding puzzle.

A board is a tuple of rows, each a tuple of numbers, with 0 for the gap. A move is the number of the
tile that slides into the gap.
"""

from __future__ import annotations

from functools import cache

Board = tuple[tuple[int, ...], ...]

# What wins: "last" or "first" for the gap's place, "snail", or a board.
GOAL: str | Board = "last"


def moves(board: Board) -> list[tuple[int, Board]]:
    """Each tile that can slide, with the board after it. The gap goes up, down, left and right."""
    rows = list(map(tuple, board))
    gap_row, gap_col = _gap(rows)
    found = []
    for row, col in (
        (gap_row - 1, gap_col),
        (gap_row + 1, gap_col),
        (gap_row, gap_col - 1),
        (gap_row, gap_col + 1),
    ):
        if 0 <= row < len(rows) and 0 <= col < len(rows[0]):
            tile, after = rows[row][col], rows.copy()
            after[row] = after[row][:col] + (0,) + after[row][col + 1 :]
            after[gap_row] = after[gap_row][:gap_col] + (tile,) + after[gap_row][gap_col + 1 :]
            found.append((tile, tuple(after)))
    return found


def is_goal(board: Board) -> bool:
    """Whether the board is solved."""
    return tuple(map(tuple, board)) == goal_of(board)


def goal_of(board: Board) -> Board:
    """The solved board of this size."""
    return _goal(len(board), len(board[0]))


def _gap(rows: list[tuple[int, ...]]) -> tuple[int, int]:
    for row, tiles in enumerate(rows):
        if 0 in tiles:
            return row, tiles.index(0)
    raise ValueError("this board has no gap: one of its numbers must be 0")


@cache
def _goal(rows: int, cols: int) -> Board:
    if not isinstance(GOAL, str):
        return GOAL
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    if GOAL == "snail":
        cells = _spiral([cells[row * cols : (row + 1) * cols] for row in range(rows)])
    if GOAL != "first":
        cells.insert(0, cells.pop())
    return tuple(tuple(cells.index((row, col)) for col in range(cols)) for row in range(rows))


def _spiral(grid: list[list[tuple[int, int]]]) -> list[tuple[int, int]]:
    """The top row, and then the spiral of the rest, turned so that its right side is on top."""
    return grid[0] + _spiral([list(side) for side in zip(*grid[1:])][::-1]) if grid else []
