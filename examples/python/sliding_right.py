"""A* with Manhattan distance. It finds a shortest solution."""

from __future__ import annotations

from heapq import heappop, heappush

from puzzle import Board, goal_of, is_goal, moves


def solve(board: Board) -> list[int] | None:
    homes = {tile: (r, c) for r, row in enumerate(goal_of(board)) for c, tile in enumerate(row)}

    def manhattan(board: Board) -> int:
        return sum(
            abs(r - homes[tile][0]) + abs(c - homes[tile][1])
            for r, row in enumerate(board)
            for c, tile in enumerate(row)
            if tile
        )

    # Of boards with the same estimate in all, the one that seems nearest to the goal comes first.
    frontier: list[tuple[int, int, Board, list[int]]] = [(0, 0, board, [])]
    expanded = set()
    while frontier:
        _, _, board, path = heappop(frontier)
        if is_goal(board):
            return path
        if board not in expanded:
            expanded.add(board)
            for tile, after in moves(board):
                if after not in expanded:
                    h = manhattan(after)
                    heappush(frontier, (len(path) + 1 + h, h, after, [*path, tile]))
    return None
