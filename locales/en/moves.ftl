### Why the rules forbid a move. The status line says it. $place is a cell: "row 2, column 5".

moves-off-board = The cell at { $place } is off the board.

## The sliding puzzle. $tile is the number on a tile.

moves-no-such-tile = There is no tile { $tile }.
moves-not-beside-gap = Tile { $tile } isn't beside the gap.

## Puzzler

moves-no-marble = There is no marble at { $place }.
# It touches no marble of its own colour.
moves-lone-marble = The marble at { $place } is alone, and a lone marble can't be removed.

## Light Up. A block is a black cell, which can't take a light or a mark.

moves-plain-block = The cell at { $place } holds a plain block.
moves-numbered-block = The cell at { $place } holds a numbered block.

## Nine Pieces

# The player has pinned it, so it neither moves nor turns.
moves-pinned = The piece at { $place } is pinned.
moves-same-piece = A piece can't be swapped with itself.

## The sorters. An item is a piece of laundry or a school mark, which is dragged to where it belongs.

moves-no-such-target = The item can't be dropped there.
moves-round-over = The round is over.
moves-count-limit = This game can't go on any further.

## Questions about search algorithms

moves-question-finished = The question is finished.
# $node is the number of a node of the search tree. The frontier is the nodes that wait to be expanded.
moves-not-in-frontier = Node { $node } isn't in the frontier.
