"""Lights each dark cell in turn, and never asks whether the numbers get enough lights."""

from puzzle import Board, Cell, moves


def solve(board: Board) -> list[Cell]:
    lights = []
    while choices := moves(board):
        cell, board = choices[0]
        lights.append(cell)
    return lights
