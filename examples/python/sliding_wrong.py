"""Breadth-first search with a common slip: it traces the path back, and never reverses it."""

from __future__ import annotations

from collections import deque

from puzzle import Board, is_goal, moves


def solve(board: Board) -> list[int] | None:
    parents: dict[Board, tuple[int, Board] | None] = {board: None}
    queue = deque([board])
    while queue:
        board = queue.popleft()
        if is_goal(board):
            path = []
            while step := parents[board]:
                tile, board = step
                path.append(tile)
            return path
        for tile, after in moves(board):
            if after not in parents:
                parents[after] = tile, board
                queue.append(after)
    return None
