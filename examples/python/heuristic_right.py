"""Manhattan distance: how many rows and columns the tiles are from their homes, in all."""

from functools import cache

from puzzle import Board, goal_of


@cache
def places(board: Board) -> dict[int, tuple[int, int]]:
    return {tile: (r, c) for r, row in enumerate(board) for c, tile in enumerate(row)}


def h(board: Board) -> int:
    homes = places(goal_of(board))
    return sum(
        abs(r - homes[tile][0]) + abs(c - homes[tile][1])
        for r, row in enumerate(board)
        for c, tile in enumerate(row)
        if tile != 0
    )
