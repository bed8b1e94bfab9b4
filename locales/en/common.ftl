### Names and short phrases that many parts of the page share.

## The games

game-sliding = 8-Puzzle
# The sliding puzzle by its number of tiles: 8, 15, 24 and so on.
game-of-tiles = { $tiles }-Puzzle
# The game that is also known as SameGame.
game-puzzler = Puzzler
# The game that is also known as Akari.
game-lightup = Light Up
game-pieces = Nine Pieces
game-laundry = Laundry Sorter
# A sorter for school marks, which are dragged to their letters.
game-grades = Drag Grades
# A question about search algorithms.
game-lab = Lab question

## Parts of sentences

# What stands between two sentences: a space, or { "" } for nothing.
between-sentences = { " " }
# What stands between facts or things in a row, as in "3×3, hard" and "2, 5, 7".
between-items = { ", " }
# A cell of a board. Other messages take it as $place, after words such as "at" and "from".
place = row { $row }, column { $column }
# The way in which something moves, as in "Slide tile 5 up".
direction-up = up
direction-right = right
direction-down = down
direction-left = left

## Facts in a list, such as "7×7, easy, 12 moves". They are never part of a sentence.

difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
count-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# Tries at the answer to a question.
count-tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }

## Labels

label-difficulty = Difficulty
label-easy = Easy
label-medium = Medium
label-hard = Hard
label-rows = Rows
label-columns = Columns
label-close = Close
label-cancel = Cancel
label-undo = Undo
label-redo = Redo
label-restart = Restart
label-hint = Hint
label-new-game = New game
label-moves = Moves
label-time = Time
label-score = Score
label-lessons = Lessons
label-levels = Levels
label-settings = Settings
label-my-games = My games
