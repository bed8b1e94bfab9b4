from puzzle import Board


def solve(board: Board) -> list[str]:
    """Return "whites", "darks" or "colors" for each item, in order."""
    baskets = []
    for red, green, blue in board:
        print("This item has", red, green, blue)
        # This puts everything in one basket. Choose the right one!
        baskets.append("colors")
    return baskets
