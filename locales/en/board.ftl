### The grid that every game is played on. Only a screen reader or a tooltip gives these.

# Heard on first coming to a game's board. E is a key, and is the same in every language.
board-guidance = E reads the board. Question mark lists the keys.

## A cell's name. It is heard at every step, so keep it short and keep $face first.
## $face is what is on the cell, such as "Tile 5", "Light" or "Empty", and may have any gender.

board-cell = { $face }, row { $row }, column { $column }
# A hint points at the cell.
board-cell-hinted = { $face }, hinted, row { $row }, column { $column }
# It was put there on trial, after the button Try. Trials nest: $trial is 1 for the outermost.
board-cell-tried = { $face }, on trial { $trial }, row { $row }, column { $column }
board-cell-tried-hinted = { $face }, on trial { $trial }, hinted, row { $row }, column { $column }

## Buttons under a board that is too large to fit. To pan is to move the view.
## Left and right are the screen's, in every language.

# The name of the group.
board-zoom-tools = Zoom and pan
board-zoom-out = Zoom out
board-zoom-in = Zoom in
board-pan-up = Pan up
board-pan-right = Pan right
board-pan-down = Pan down
board-pan-left = Pan left
