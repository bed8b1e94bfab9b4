"""Depth-first search, which remembers the boards that can't be cleared."""

from __future__ import annotations

from collections import Counter
from functools import cache

from puzzle import Board, Cell, is_goal, moves


@cache
def solve(board: Board) -> list[Cell] | None:
    if is_goal(board):
        return []
    # The last marble of a colour can never be removed.
    if 1 in Counter("".join(board).replace(".", "")).values():
        return None
    for cell, after in moves(board):
        rest = solve(after)
        if rest is not None:
            return [cell, *rest]
    return None
