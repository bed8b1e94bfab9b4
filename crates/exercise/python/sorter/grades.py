from puzzle import Board


def solve(board: Board) -> list[str]:
    """Return "A", "B", "C" or "D" for each score, in order."""
    bins = []
    for score in board:
        print("This score is", score)
        # This puts everything in one bin. Choose the right one!
        bins.append("A")
    return bins
