"""Sorts each score into its bin, with a common slip: 70, 80 and 90 land one bin too low."""

from puzzle import Board


def grade(score: int) -> str:
    for least, letter in (90, "A"), (80, "B"), (70, "C"):
        if score > least:
            return letter
    return "D"


def solve(board: Board) -> list[str]:
    return [grade(score) for score in board]
