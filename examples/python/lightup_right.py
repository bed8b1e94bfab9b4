"""Backtracking: take the dark cell that the fewest lights can reach, and try each of them."""

from __future__ import annotations

from puzzle import Board, Cell, is_goal, moves, neighbours, seen_from


def solve(board: Board, ruled_out: frozenset[Cell] = frozenset()) -> list[Cell] | None:
    if is_goal(board):
        return []
    after = {cell: lit for cell, lit in moves(board) if cell not in ruled_out}
    for cell in min((after.keys() & cells for cells in needs(board)), key=len, default=()):
        rest = solve(after[cell], ruled_out)
        if rest is not None:
            return [cell, *rest]
        ruled_out |= {cell}
    return None


def needs(board: Board) -> list[list[Cell]]:
    """Lists of cells, of which each must get another light."""
    found = []
    for r, row in enumerate(board):
        for c, kind in enumerate(row):
            if kind in ".1234":
                is_clue = kind != "."
                cells = (
                    neighbours(board, (r, c)) if is_clue else [(r, c), *seen_from(board, (r, c))]
                )
                if sum(board[y][x] == "L" for y, x in cells) < (int(kind) if is_clue else 1):
                    found.append(cells)
    return found
