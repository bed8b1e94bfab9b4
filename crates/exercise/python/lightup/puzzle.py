"""The rules of Light Up.

A board is a tuple of strings, one for each row. "." is an empty cell, "L" a light, "B" a block, and
a digit a block that needs so many lights beside it. A move is the (row, col) of a new light,
counted from 0 at the top left.
"""

Board = tuple[str, ...]
Cell = tuple[int, int]

_WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)


def moves(board: Board) -> list[tuple[Cell, Board]]:
    """Each dark cell where a light gives no number too many, with the board that has the light."""
    rows = tuple(map("".join, board))
    full = [cell for cell in _cells(board, "01234") if _lights_wanted(board, cell) <= 0]
    barred = _lit(board).union(*(neighbours(board, cell) for cell in full))
    return [
        ((row, col), (*rows[:row], rows[row][:col] + "L" + rows[row][col + 1 :], *rows[row + 1 :]))
        for row, col in _cells(board, ".")
        if (row, col) not in barred
    ]


def is_goal(board: Board) -> bool:
    """Whether every cell is lit, no light sees another, and each number has its lights."""
    lit = _lit(board)
    return (
        lit.issuperset(_cells(board, "."))
        and lit.isdisjoint(_cells(board, "L"))
        and all(_lights_wanted(board, cell) == 0 for cell in _cells(board, "01234"))
    )


def neighbours(board: Board, cell: Cell) -> list[Cell]:
    """The cells beside `cell` that aren't blocks."""
    beside = [(cell[0] + down, cell[1] + right) for down, right in _WAYS]
    return [(row, col) for row, col in beside if _is_open(board, row, col)]


def seen_from(board: Board, cell: Cell) -> list[Cell]:
    """The other cells that a light on `cell` shines on."""
    seen = []
    for down, right in _WAYS:
        row, col = cell[0] + down, cell[1] + right
        while _is_open(board, row, col):
            seen.append((row, col))
            row, col = row + down, col + right
    return seen


def _is_open(board: Board, row: int, col: int) -> bool:
    return 0 <= row < len(board) and 0 <= col < len(board[0]) and board[row][col] in ".L"


def _cells(board: Board, kinds: str) -> list[Cell]:
    return [(r, c) for r, row in enumerate(board) for c, kind in enumerate(row) if kind in kinds]


def _lit(board: Board) -> set[Cell]:
    return {cell for light in _cells(board, "L") for cell in seen_from(board, light)}


def _lights_wanted(board: Board, clue: Cell) -> int:
    lights = sum(board[row][col] == "L" for row, col in neighbours(board, clue))
    return int(board[clue[0]][clue[1]]) - lights
