"""Turns each piece to match the one to its left, but never moves one, or looks above it."""

from puzzle import Board, Piece, matches, turned


def solve(board: Board) -> list[list[Piece]]:
    rows = [list(row) for row in board]
    for row in rows:
        for col in range(1, len(row)):
            ways = [turned(row[col], quarters) for quarters in range(4)]
            row[col] = next((way for way in ways if matches(row[col - 1][1], way[3])), row[col])
    return rows
