from puzzle import Board, is_goal, matches, turned


def solve(board: Board) -> "Board | None":
    """Return the rows of pieces as they lie in the end, or None if there is no solution."""
    if is_goal(board):
        return board
    first, second = board[0][0], board[0][1]
    print("Do the first two pieces match?", matches(first[1], second[3]))
    print("After a turn, the first is", turned(first))
    # This leaves the pieces where they are. Arrange them!
    return board
