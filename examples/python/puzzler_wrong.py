"""Always removes the first group, and never goes back when it is stuck."""

from puzzle import Board, Cell, moves


def solve(board: Board) -> list[Cell]:
    path = []
    while choices := moves(board):
        cell, board = choices[0]
        path.append(cell)
    return path
