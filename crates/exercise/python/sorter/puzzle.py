"""The rules of a sorter.

A board is a tuple of the items that are still to be sorted. A move is the name of the place where
the first of them goes.
"""

from typing import Any

Board = tuple[Any, ...]

TARGETS: tuple[str, ...] = ("whites", "darks", "colors")


def moves(board: Board) -> list[tuple[str, Board]]:
    """Each place, right or wrong, where the first item can go, with the items that are left."""
    return [(target, board[1:]) for target in TARGETS] if board else []


def is_goal(board: Board) -> bool:
    """Whether no item is left."""
    return not board
