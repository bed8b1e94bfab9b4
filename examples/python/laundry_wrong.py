"""Sorts each item by its sum, with a common slip: 230 itself counts as dark."""

from puzzle import Board


def basket(total: int) -> str:
    if total <= 230:
        return "darks"
    if total > 675:
        return "whites"
    return "colors"


def solve(board: Board) -> list[str]:
    return [basket(sum(item)) for item in board]
