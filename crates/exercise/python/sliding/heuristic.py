from puzzle import Board, goal_of


def h(board: Board) -> int:
    """Estimate how many moves the board needs, and never guess too high."""
    goal = goal_of(board)
    # This counts the cells that differ from the goal. Run the tests to see what is wrong with that.
    count = 0
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] != goal[row][col]:
                count += 1
    return count
