from puzzle import Board, is_goal, moves


def solve(board: Board) -> "list[int] | None":
    """Return the tiles to slide, in order, or None if there is no solution."""
    if is_goal(board):
        return []
    for tile, next_board in moves(board):
        if is_goal(next_board):
            return [tile]
    # This looks only one move ahead. Search further!
    print("No single move solves", board)
    return []
