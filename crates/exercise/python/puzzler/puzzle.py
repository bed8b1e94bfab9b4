"""The rules of Puzzler.

A board is a tuple of strings, one for each row. A letter is a marble of that colour, and "." is an
empty cell. A move is the (row, col) of a marble, counted from 0 at the top left.
"""

Board = tuple[str, ...]
Cell = tuple[int, int]

# How gaps close once the marbles have fallen. By "puzzler", each row closes up to the right. By
# "samegame", only empty columns close, to the left.
RULES: str = "puzzler"


def moves(board: Board) -> list[tuple[Cell, Board]]:
    """The first cell of each group of two or more, with the board after the group is removed."""
    found = []
    seen: set[Cell] = set()
    for row, marbles in enumerate(board):
        for col, marble in enumerate(marbles):
            if marble != "." and (row, col) not in seen:
                group = _group(board, row, col)
                seen |= group
                if len(group) > 1:
                    found.append(((row, col), _without(board, group)))
    return found


def is_goal(board: Board) -> bool:
    """Whether no marble is left."""
    return all(marble == "." for row in board for marble in row)


def _group(board: Board, row: int, col: int) -> set[Cell]:
    color, group, waiting = board[row][col], {(row, col)}, [(row, col)]
    while waiting:
        row, col = waiting.pop()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            is_on_board = 0 <= r < len(board) and 0 <= c < len(board[0])
            if is_on_board and board[r][c] == color and (r, c) not in group:
                group.add((r, c))
                waiting.append((r, c))
    return group


def _without(board: Board, group: set[Cell]) -> Board:
    height, width = len(board), len(board[0])
    cells = [list(row) for row in board]
    for row, col in group:
        cells[row][col] = "."
    stacks = ["".join(column).replace(".", "") for column in zip(*cells)]
    columns = [stack.rjust(height, ".") for stack in stacks if stack]
    rows = ["".join(row) for row in zip(*columns)] or [""] * height
    if RULES == "samegame":
        return tuple(row.ljust(width, ".") for row in rows)
    return tuple(row.replace(".", "").rjust(width, ".") for row in rows)
