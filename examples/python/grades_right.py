"""Sorts each score into its bin."""

from puzzle import Board


def grade(score: int) -> str:
    for least, letter in (90, "A"), (80, "B"), (70, "C"):
        if score >= least:
            return letter
    return "D"


def solve(board: Board) -> list[str]:
    return [grade(score) for score in board]
