"""Sorts each item by the sum of its red, green and blue."""

from puzzle import Board


def basket(total: int) -> str:
    if total < 230:
        return "darks"
    if total > 675:
        return "whites"
    return "colors"


def solve(board: Board) -> list[str]:
    return [basket(sum(item)) for item in board]
