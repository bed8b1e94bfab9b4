"""Breadth-first search. It is right, but calls `moves` far more often than A* does."""

from __future__ import annotations

from collections import deque

from puzzle import Board, is_goal, moves


def solve(board: Board) -> list[int] | None:
    paths: dict[Board, list[int]] = {board: []}
    queue = deque([board])
    while queue:
        board = queue.popleft()
        if is_goal(board):
            return paths[board]
        for tile, after in moves(board):
            if after not in paths:
                paths[after] = [*paths[board], tile]
                queue.append(after)
    return None
