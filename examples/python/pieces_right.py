"""Backtracking: lay the pieces row by row, each to match those above it and to its left."""

from __future__ import annotations

from puzzle import Board, Piece, matches, turned


def solve(board: Board) -> Board | None:
    cols = len(board[0])

    def fits(piece: Piece, laid: list[Piece]) -> bool:
        fits_left = len(laid) % cols == 0 or matches(laid[-1][1], piece[3])
        return fits_left and (len(laid) < cols or matches(laid[-cols][2], piece[0]))

    def lay(laid: list[Piece], rest: list[Piece]) -> Board | None:
        if not rest:
            return tuple(tuple(laid[at : at + cols]) for at in range(0, len(laid), cols))
        for at, piece in enumerate(rest):
            for way in (turned(piece, quarters) for quarters in range(4)):
                if fits(way, laid) and (found := lay([*laid, way], rest[:at] + rest[at + 1 :])):
                    return found
        return None

    return lay([], [piece for row in board for piece in row])
