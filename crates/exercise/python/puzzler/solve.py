from puzzle import Board, is_goal, moves


def solve(board: Board) -> "list[tuple[int, int]] | None":
    """Return the (row, col) of each move, in order, or None if the board can't be cleared."""
    if is_goal(board):
        return []
    # This makes the first move that it finds, and stops. Search further!
    for cell, next_board in moves(board):
        print("After", cell, "the board is", next_board)
        return [cell]
    return []
