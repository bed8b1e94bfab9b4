"""The rules of Nine Pieces.

A board is a tuple of rows, each a tuple of pieces. A piece is its (top, right, bottom, left) sides.
A side such as "B1" is half a picture, and matches the other half, "B2". The move "0,1-2,2" swaps
two pieces, and "0,1r" and "0,1l" turn one to the right or left.
"""

from itertools import combinations

Piece = tuple[str, ...]
Board = tuple[tuple[Piece, ...], ...]


def moves(board: Board) -> list[tuple[str, Board]]:
    """Each turn and each swap, with the board after it."""
    cells = [(row, col) for row in range(len(board)) for col in range(len(board[0]))]
    found = []
    for row, col in cells:
        for letter, quarters in ("r", 1), ("l", 3):
            after = _with(board, {(row, col): turned(board[row][col], quarters)})
            found.append((f"{row},{col}{letter}", after))
    for (row, col), (r, c) in combinations(cells, 2):
        after = _with(board, {(row, col): board[r][c], (r, c): board[row][col]})
        found.append((f"{row},{col}-{r},{c}", after))
    return found


def is_goal(board: Board) -> bool:
    """Whether every seam shows a whole picture."""
    across = (matches(left[1], right[3]) for row in board for left, right in zip(row, row[1:]))
    down = (matches(top[2], low[0]) for col in zip(*board) for top, low in zip(col, col[1:]))
    return all(across) and all(down)


def matches(side: str, other: str) -> bool:
    """Whether two sides are the halves of one picture."""
    return side[0] == other[0] and side[1] != other[1]


def turned(piece: Piece, quarters: int = 1) -> Piece:
    """The piece after so many quarter turns clockwise."""
    return tuple(piece[(side - quarters) % 4] for side in range(4))


def _with(board: Board, changes: dict[tuple[int, int], Piece]) -> Board:
    return tuple(
        tuple(changes.get((row, col), piece) for col, piece in enumerate(pieces))
        for row, pieces in enumerate(board)
    )
