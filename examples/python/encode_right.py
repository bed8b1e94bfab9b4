"""The rules of Light Up as clauses, with a variable for each cell."""

from itertools import combinations

from puzzle import Board, Cell, neighbours, seen_from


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
            if kind.isdigit():
                clauses += exactly(int(kind), [light(cell) for cell in neighbours(board, (r, c))])
    return clauses


def exactly(count: int, variables: list[int]) -> list[list[int]]:
    at_most = [[-it for it in some] for some in combinations(variables, count + 1)]
    at_least = [list(some) for some in combinations(variables, max(len(variables) - count + 1, 0))]
    return at_most + at_least
