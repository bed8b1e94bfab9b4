from puzzle import Board


def encode(board: Board) -> list[list[int]]:
    """Return clauses that are all true exactly when the lights solve the puzzle."""

    def light(row: int, col: int) -> int:
        return row * len(board[0]) + col + 1

    clauses = []
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] != ".":
                # A block holds no light.
                clauses.append([-light(row, col)])
    # Three rules are missing: every cell is lit, no light sees another, and each number is met.
    return clauses
