### The sliding puzzle: numbered tiles in a tray, with one empty cell, "the gap".
###
### A tile is known by its number, so $tile is a name and not a count. A tile is "home" or "in place"
### when it stands where the goal has it. $way is one of direction-up, direction-right, direction-down
### and direction-left, and $place is the message "place", all in common.ftl.

## How to play

# The game's tab in the row of games. Space is tight: about 10 letters.
sliding-tab = 8-Puzzle
sliding-aim = Slide the tiles into the gap until they stand in order.
sliding-rules = Press a tile beside the gap to move it, or one further along the gap's row or column to push several. Each tile that slides is one move.
# This and the next two are captions under small pictures.
sliding-rule-slide = Slide a tile into the gap
sliding-rule-push = Push several at once
sliding-rule-order = Put them all in order

## Tables of controls. Each row has a gesture, a key or a typed line, and then what it "does".
## The letter keys are the same in every language.

sliding-press = Click, tap or swipe
sliding-press-does = slide a tile
sliding-key-arrows = Arrow keys
sliding-key-arrows-does = slide a tile that way, or move the cursor if Settings say so
sliding-key-shift = Shift and an arrow key
sliding-key-shift-does = move the cursor, and no tile
sliding-key-digit = A digit
sliding-key-digit-does = say where that tile is
sliding-key-letters = W A S D or I J K L
sliding-key-letters-does = slide a tile up, left, down or right
sliding-key-enter = Enter or Space
sliding-key-enter-does = slide the tile under the cursor
sliding-key-new = N
sliding-key-new-does = start a new game
# An example of a typed line. Keep the digit.
sliding-typed-tile = 7
sliding-typed-tile-does = slide that tile; several may follow
# An example of a typed line: a direction. It must be a word that your translation lets a player type.
sliding-typed-way = left
sliding-typed-way-does = slide a tile that way
# An example of a typed question. It must use a word that your translation lets a player type.
sliding-typed-where = where 5
sliding-typed-where-does = say where that tile is

## Choosing a new game

# In the list of difficulties: a shuffle of any difficulty.
sliding-any-shuffle = Any shuffle
# This and the next two say how many moves the shortest solution takes.
# $difficulty is label-easy, label-medium or label-hard.
sliding-band-from = { $difficulty }: { $least } or more moves from solved
sliding-band-exact = { $difficulty }: { $moves } moves from solved
sliding-band-between = { $difficulty }: { $least } to { $most } moves from solved
# The label of a list: how many moves the shortest solution is to take.
sliding-distance = Exact distance
# In that list: any distance.
sliding-distance-any = Any
# $moves is an even number from 2 to 30.
sliding-distance-exact = Exactly { $moves } moves from solved
# The arrangement of tiles that wins. It labels a list, and a small picture of that arrangement.
sliding-goal = Goal
sliding-goal-last = In order, gap last
sliding-goal-first = Gap first
# The tiles run in a spiral, from the edge inwards.
sliding-goal-snail = Snail
# The last entry in the list of goals. It brings up a field to type a goal into.
sliding-goal-other = Another board
# The label of that field.
sliding-goal-typed = The board to reach
# A format in which a board can be shared: as plain text.
sliding-share-text = Text

## Facts in a list, such as "3×3, distance 12, snail"

# The shortest solution takes so many moves.
sliding-fact-distance = distance { $moves }
# Short for the goal with the gap first.
sliding-fact-first = first
# Short for the spiral goal.
sliding-fact-snail = snail
# What a record was set in, as in "A new personal best: moves, time!"
sliding-best-moves = moves

## The board and its cells, heard only by a screen reader

sliding-board = Sliding puzzle
# The board while it shows the goal in place of the game.
sliding-board-goal = The goal
# "Explore" is to move from cell to cell and hear each, without sliding anything.
sliding-guidance = Arrows slide tiles, and with Shift they explore.
sliding-gap = Gap
sliding-tile = Tile { $tile }
sliding-tile-home = Tile { $tile }, in place
# The coach says that this tile needn't move again.
sliding-tile-finished = Tile { $tile }, finished
# The coach wants this tile to stay where it is for now.
sliding-tile-waiting = Tile { $tile }, waiting here
# The coach is leading this tile to $place.
sliding-tile-bound = Tile { $tile }, bound for { $place }
# In a review: the tile that the player slid in the next move.
sliding-tile-next = Tile { $tile }, slid next

## Under the board

# This and the next are captions of a small picture of the goal.
sliding-shown-first = Goal: gap first
sliding-shown-snail = Goal: snail
# A button that shows the solved board for a moment.
sliding-peek = Peek at the goal
# The same button, while the solved board shows.
sliding-peek-end = Back to the game

## What is said of a move

# What the player has just done. $tiles is one tile's number or a list of them: "Slid 4, 7 up."
sliding-slid-way = Slid { $tiles } { $way }.
# The same when the tiles went different ways.
sliding-slid = Slid { $tiles }.
# The one or more tiles that this move brought home.
sliding-came-home = Home: { $tiles }.
# The one or more tiles that this move took away from home.
sliding-left-home = Left home: { $tiles }.
sliding-gap-at = The gap is at { $place }.
# The player pressed the gap, and not a tile.
sliding-pressed-gap = That is the gap.
sliding-not-in-line = Tile { $tile } isn't in the gap's row or column.
sliding-none-goes = No tile can slide { $way }.
# "Hint: slide 5 left, from row 2, column 3."
sliding-hint = Hint: slide { $tile } { $way }, from { $place }.

## The coach, which names each move and then gives one reason for it.
## $first and $second are the numbers of the last two tiles of a row or column, which $line tells apart.

sliding-coach-unsolvable = No moves solve this board, so the coach has no advice.
# An instruction: "Slide 5 left."
sliding-coach-slide = Slide { $tile } { $way }.
# "It" is the tile that is to be slid.
sliding-coach-home = It is on its way home, to { $place }.
# "It" is $tile.
sliding-coach-lead = The gap must get in front of { $tile }, to lead it home to { $place }.
# The three tiles move in a circle, within a square of four cells.
sliding-coach-last = Only the last three tiles are left: turn them round until they are home.
# To "park" a tile is to leave it for a while on a cell that isn't its home.
sliding-coach-park =
    { $line ->
        [column] { $first } and { $second } can only finish their column together, so first park { $first } where { $second } belongs.
       *[row] { $first } and { $second } can only finish their row together, so first park { $first } where { $second } belongs.
    }
# "It" is $second.
sliding-coach-free = { $second } would be shut in beside { $first }, so take it out of the way first.
# They turn as two wagons go round a corner.
sliding-coach-join =
    { $line ->
        [column] Line { $second } up behind { $first }, so that both can turn into their column.
       *[row] Line { $second } up behind { $first }, so that both can turn into their row.
    }
sliding-coach-turn =
    { $line ->
        [column] { $first } and { $second } are lined up: turn them in to finish the column.
       *[row] { $first } and { $second } are lined up: turn them in to finish the row.
    }

## Settings

sliding-cursor = Arrow keys move a cursor, not the tiles
# The label of a list. The next three are its entries: ways to use a mouse or a finger.
sliding-steering = Slide tiles by
sliding-steering-swipe = Pressing or swiping each
sliding-steering-drag = One long drag
sliding-steering-hover = Hovering, or one long drag
# The label of a list, where "colour" is a verb. The next three are its entries.
sliding-colors = Colour the tiles
sliding-colors-home = When they are in place
sliding-colors-rows = By row
# A fringe is an L-shaped layer of the board.
sliding-colors-fringes = By fringe (a row with its column)

## The dialog that puts a picture on the tiles

# Its heading.
sliding-picture = Picture
# The label of the list of pictures.
sliding-picture-list = On the tiles
sliding-picture-none = Numbers only
# This and the next two are the titles of pictures.
sliding-picture-harbour = Harbour
# Hot-air balloons.
sliding-picture-balloons = Balloons
sliding-picture-fox = Fox
# An entry in the list. "It" is a puzzle that a teacher handed out.
sliding-picture-given = The picture that came with it
# A button that opens a file.
sliding-picture-choose = Choose a picture
# Under that button.
sliding-picture-drop = Or drop or paste one here. It stays on this device.
sliding-picture-unstored = The picture can't be stored, so it will be gone after a reload. To make room, delete others in My games.
# The button that closes the dialog.
sliding-picture-done = Done
# This and the next two label sliders that choose a part of the picture.
sliding-crop-zoom = Zoom
# The horizontal position.
sliding-crop-across = Across
# The vertical position.
sliding-crop-down = Down
# The label of a list: when to show the tiles' numbers. The next three are its entries.
sliding-numbers = Numbers over the picture
sliding-numbers-alike = Where tiles look alike
sliding-numbers-always = Always
sliding-numbers-never = Never

## The review of a game that was won. A move "loses ground" if it leads further from the goal.

# The solver is at work, from the last position to the first.
sliding-review-working = Working back from the win…
sliding-review-failed = The solver didn't get back to the start.
# The name of a progress bar, heard only by a screen reader.
sliding-review-progress = Positions reviewed
sliding-review-perfect =
    { $moves ->
        [one] You took { $moves } move, the minimum. No move lost ground.
       *[other] You took { $moves } moves, the minimum. No move lost ground.
    }
# In this and the next, $shortest is a number of moves too.
sliding-review-minimum =
    { $moves ->
        [one] You took { $moves } move, and the minimum is { $shortest }.
       *[other] You took { $moves } moves, and the minimum is { $shortest }.
    }
sliding-review-unproved =
    { $moves ->
        [one] You took { $moves } move, and the shortest way found takes { $shortest }. The minimum isn't proved.
       *[other] You took { $moves } moves, and the shortest way found takes { $shortest }. The minimum isn't proved.
    }
sliding-review-lost =
    { $times ->
        [one] You lost ground once.
       *[other] You lost ground { $times } times.
    }
# $times may be 0.
sliding-review-lost-about =
    { $times ->
        [one] By an estimate, you lost ground once.
       *[other] By an estimate, you lost ground { $times } times.
    }
# The name of the board, heard only by a screen reader.
sliding-review-board = The board at this move

## The review's comment on one move. $number is that move's number in the game.

sliding-comment-solved =
    { $moves ->
        [one] Solved after { $moves } move.
       *[other] Solved after { $moves } moves.
    }
sliding-comment-unknown = Move { $number }: you slid { $tile } { $way }. The solver hasn't come to this position.
# The goal was $from moves away before this move, and $to moves away after it.
sliding-comment-exact =
    { $to ->
        [one] Move { $number }: you slid { $tile } { $way }, going from { $from } to { $to } move from the goal.
       *[other] Move { $number }: you slid { $tile } { $way }, going from { $from } to { $to } moves from the goal.
    }
sliding-comment-about =
    { $to ->
        [one] Move { $number }: you slid { $tile } { $way }, going from { $from } to { $to } move from the goal by an estimate.
       *[other] Move { $number }: you slid { $tile } { $way }, going from { $from } to { $to } moves from the goal by an estimate.
    }
sliding-comment-better = That lost ground. Better: slide { $tile } { $way }.
sliding-comment-likely = That seems to lose ground. Likely better: slide { $tile } { $way }.
sliding-comment-best = No move is better.

## The review's chart

# Heard only by a screen reader.
sliding-chart = The distance from the goal after each move. The table has the figures.
# In the legend: how many moves away the goal is.
sliding-chart-distance = Moves from the goal
# In the legend, a noun: the same distance where it isn't certain.
sliding-chart-estimate = Estimate
# In the legend: the moves that lost ground.
sliding-chart-lost = Lost ground
# A noun, where the horizontal axis begins.
sliding-chart-start = Start
# Where that axis ends: the number of the last move.
sliding-chart-end = Move { $number }

## The same figures as a table

# It unfolds the table.
sliding-table = As a table
# This and the next three head the columns. This one is a noun, over the moves' numbers.
sliding-table-move = Move
# Over the tile that was slid.
sliding-table-slid = Slid
# Over the number of moves from the goal after that.
sliding-table-distance = Then from the goal
# Over a better move, if there was one.
sliding-table-better = Better
# A move in a cell of the table: "5 left".
sliding-table-slide = { $tile } { $way }
# A number of moves that is only estimated.
sliding-table-about = about { $moves }

## Lessons. Each has a title, an idea to read first, a task, and a moral to read when it is done.
## A bare number such as 1, 2 or 3 is a tile.

sliding-lesson-1 = Move one tile
sliding-lesson-1-idea = Bring 1 to the top left, and never mind the rest. A tile only moves into the gap, so take the gap round to the front of it before each step.
sliding-lesson-1-task = Bring 1 to the top left.
sliding-lesson-1-moral = 1 is home. Any tile can go anywhere in this way. From now on the gap stays clear of it.

sliding-lesson-2 = Finish a row
sliding-lesson-2-idea = If 2 went home first, 3 couldn't get past it. So park 2 in the corner, line 3 up below it, and turn both in together.
sliding-lesson-2-moral = The top row is finished, and never has to move again. Every row ends with this trick.

# "Free" is a verb.
sliding-lesson-3 = Free a tile
sliding-lesson-3-idea = Here 2 is parked, but 3 is shut in beside it. Take 3 well away, and then begin the pair again.
sliding-lesson-3-moral = That is the only trap there is. When a pair stands in the wrong order, part it first.

sliding-lesson-4 = The last two rows
sliding-lesson-4-idea = Neither of the last two rows can be finished alone. Finish them a column at a time, with the same trick turned on its side.
sliding-lesson-4-moral = After the columns, the last three tiles only need turning. That is the whole method.

sliding-lesson-5 = A whole 8-Puzzle
# "The last turn" is the turning round of the last three tiles. An "aim" is the coach's reason for a move.
sliding-lesson-5-idea = The top row, then the left column, then the last turn. Try to guess each aim before you read it.
sliding-lesson-5-moral = Solved. This way is seldom the shortest, but it always works.

sliding-lesson-6 = A whole 15-Puzzle
sliding-lesson-6-idea = A larger board needs nothing new: two rows, then two columns, then the last turn.
# "Coach" is the name of a button.
sliding-lesson-6-moral = Solved. You can now solve a board of any size, and Coach is there if you get stuck.

# Half of all boards.
sliding-lesson-7 = Why half can't be solved
# The tiles are read from left to right, row by row. Say so if your language is read another way.
sliding-lesson-7-idea = Read the tiles like a text. Each pair with the higher number first is an inversion, as 8 and 7 are here. The goal has none. Make eight moves, and watch the count.
sliding-lesson-7-task = Make eight moves.
# "It" is the count of inversions. "Odd" and "even" are said of numbers.
sliding-lesson-7-moral = It is still odd. A move up or down takes a tile past two others, and one sideways past none, so odd never gets to 0. Swapping two tiles turns even into odd, so half of all boards are odd. (At an even width, add the gap's row to the count.)
sliding-inversions-even = Inversions: { $count }, which is even.
sliding-inversions-odd = Inversions: { $count }, which is odd.

# The task of lessons 2 and 3.
sliding-task-row = Finish the top row.
# The task of lessons 4 to 6.
sliding-task-all = Put all the tiles in order.
