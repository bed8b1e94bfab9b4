from puzzle import Board, is_goal, moves


def solve(board: Board) -> "list[tuple[int, int]] | None":
    """Return the (row, col) of each light, or None if there is no solution."""
    if is_goal(board):
        return []
    # This places the first light that it can, and stops. Search further!
    for cell, next_board in moves(board):
        print("With a light on", cell, "the board is", next_board)
        return [cell]
    return []
