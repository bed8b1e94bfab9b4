"""The rules of Light Up as clauses, but for one: it takes no notice of the numbers."""

from puzzle import Board, Cell, seen_from


def encode(board: Board) -> list[list[int]]:
    def light(cell: Cell) -> int:
        return cell[0] * len(board[0]) + cell[1] + 1

    clauses = []
    for r, row in enumerate(board):
        for c, kind in enumerate(row):
            here = light((r, c))
            if kind == ".":
                seen = [light(cell) for cell in seen_from(board, (r, c))]
                clauses.append([here, *seen])
                clauses += [[-here, -other] for other in seen]
            else:
                clauses.append([-here])
    return clauses
