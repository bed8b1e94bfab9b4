"""A solver with a common mistake: it lets the gap pass from the end of one row to the next."""

from collections import deque

start = tuple(int(tile) for tile in input().replace("/", " ").split())
paths: dict[tuple[int, ...], list[int]] = {start: []}
queue = deque([start])
while queue[0] != (1, 2, 3, 4, 5, 6, 7, 8, 0):
    board = queue.popleft()
    gap = board.index(0)
    for tile in [board[cell] for cell in (gap - 3, gap + 3, gap - 1, gap + 1) if 0 <= cell < 9]:
        after = tuple({0: tile, tile: 0}.get(it, it) for it in board)
        if after not in paths:
            paths[after] = [*paths[board], tile]
            queue.append(after)
print(*paths[queue[0]])
