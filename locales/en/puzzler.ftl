### Puzzler, a game of coloured marbles.
###
### A "group" is two or more marbles of one colour that touch. When one is removed, the marbles above
### fall, and then "close up": they slide sideways to fill the gaps. To "clear" the board is to
### remove every marble. SameGame is the name of a well-known variant. $marbles is always a number
### of marbles, so add the noun if you need one. $place is "row 1, column 2".

## The rules

puzzler-aim = Clear the board.
puzzler-rules = Press a marble to select all of its colour that are joined to it, and press again to remove them; a lone marble stays. The rest fall and close up. A group of n scores (n − 2)² and clearing adds 1,000, but if you get stuck, each colour left costs what it would have scored as a group.
# Short captions under three small pictures.
puzzler-picture-remove = Remove groups of one colour
puzzler-picture-fall = The rest fall and close up
puzzler-picture-win = Clear them all to win

## A table of gestures and keys. Beside each stands what it does, which ends in -does.

puzzler-click = Click or tap
puzzler-click-does = select a group, then remove it
puzzler-arrows = Arrow keys
puzzler-arrows-does = move the cursor
puzzler-enter = Enter or Space
puzzler-enter-does = select the group under the cursor, then remove it
# The key.
puzzler-escape = Escape
puzzler-escape-does = select nothing

## Lines that a player can type. Use only words that your translation of the typed commands accepts.

puzzler-type-remove = remove 3 4
puzzler-type-remove-does = remove the group at row 3, column 4
puzzler-type-where = where red
puzzler-type-where-does = list the marbles of that colour

## A new game

# The label of a list of how many colours there are.
puzzler-colors-label = Colours
# The label of a list of the next three.
puzzler-rules-label = Rules
# The rows close their gaps by sliding to the right. "Close" is a verb.
puzzler-rules-own = Puzzler: rows close to the right
# Columns slide to the left to fill an empty one. "Close" is a verb.
puzzler-rules-samegame = SameGame: empty columns close to the left
# For a board that is opened from a text, whose format may tell which rules it has.
puzzler-rules-implied = As the text implies, or else Puzzler
# $colors is from 2 to 9, here and in the next two. $size is "7×7".
puzzler-colors = { $colors } colours
puzzler-deal = { $size }, { $colors } colours
puzzler-deal-samegame = { $size }, { $colors } colours, SameGame

## Colours
##
## Other messages take one of these as $color. It can't change to agree with the marbles, so word
## those messages around it if you need to, as in "4 marbles of the colour red".

puzzler-red = red
puzzler-blue = blue
puzzler-yellow = yellow
puzzler-green = green
puzzler-purple = purple
puzzler-orange = orange
puzzler-cyan = cyan
puzzler-pink = pink
puzzler-brown = brown

## What a screen reader calls a marble: its colour, and the shape that is drawn on it

puzzler-red-triangle = red triangle
puzzler-blue-circle = blue circle
puzzler-yellow-star = yellow star
puzzler-green-square = green square
# The shape on playing cards.
puzzler-purple-diamond = purple diamond
puzzler-orange-cross = orange cross
puzzler-cyan-hourglass = cyan hourglass
puzzler-pink-heart = pink heart
# A thick, short line.
puzzler-brown-bar = brown bar

## What a screen reader calls the board and its cells. $marble is one of the names above.

puzzler-board = Marbles
# An adjective.
puzzler-cell-empty = Empty
# "Alone": it touches no marble of its colour. Choose words that needn't agree with $marble.
puzzler-cell =
    { $marbles ->
        [1] { $marble }, alone
       *[other] { $marble }, group of { $marbles }
    }
# It is the group that is selected.
puzzler-cell-selected = { $marble }, group of { $marbles }, selected
# In a review: the player's next move removed it.
puzzler-cell-next = { $marble }, removed next

## Playing

# A tiny badge on the selected group, with its size and its points. No room for words.
puzzler-badge = { $marbles } · +{ $points }
puzzler-selected =
    { $points ->
        [one] Selected { $marbles } { $color }, worth { $points } point.
       *[other] Selected { $marbles } { $color }, worth { $points } points.
    }
puzzler-press-again = Press again to remove.
puzzler-deselected = Nothing is selected.
puzzler-removed =
    { $points ->
        [one] Removed { $marbles } for { $points } point.
       *[other] Removed { $marbles } for { $points } points.
    }
# $columns lists the columns' numbers, as in "1, 2", and $count is how many it lists.
puzzler-fell =
    { $count ->
        [1] { $marbles } fell in column { $columns }.
       *[other] { $marbles } fell in columns { $columns }.
    }
puzzler-closed-up = { $marbles } closed up sideways.
# So many remain on the board.
puzzler-left = { $marbles } left.
puzzler-hint = Hint: remove the group of { $marbles } at { $place }.
# A button that lets the solver play for the highest score.
puzzler-for-points = Play for points
# A checkbox.
puzzler-one-click = Remove a group with one click
# Formats in which a board can be shared. Tatham is a person.
puzzler-share-text = Text
puzzler-share-tatham = Tatham's game ID

## The end of a game

# The heading when no marble is left.
puzzler-won = Cleared!
# The heading when only lone marbles are left.
puzzler-stuck = No moves left
# Under the heading. "Score" is a noun.
puzzler-score = Score { $score }
# In a list of the personal bests that were beaten, such as "score and time".
puzzler-score-noun = score
# Both are numbers of points.
puzzler-earned = { $earned } for groups and { $bonus } for clearing.
# The marbles that are left and can't be removed. $list has the next message for each colour.
puzzler-stranded = Stranded: { $list }.
# "3 red", with a space that doesn't break.
puzzler-stranded-color = { $marbles }{ "\u00A0" }{ $color }
# A button that takes one move back.
puzzler-step-back = Step back
# A button that goes back to the last position from which the board can be cleared.
puzzler-rewind = Last winnable position
# That button, while the solver looks for the position.
puzzler-rewinding = Looking back…

## The review of a game, move by move. $number says which move: the first is 1.

puzzler-review-won = You cleared the board, so no move was a mistake.
puzzler-review-looking = Looking for the move that lost the game…
# A screen reader's name for a progress bar.
puzzler-working = The solver is working
puzzler-review-lost = After move { $number }, the board could no longer be cleared.
puzzler-review-unproved = The board could still be cleared before move { $number }. After it the solver found no way, but hasn't proved that there is none.
puzzler-review-played = Move { $number }: you removed { $marbles } { $color } at { $place }.
puzzler-review-better = Better: remove { $marbles } { $color } at { $place }.
puzzler-review-end = The game ended here.
# A screen reader's name for the board.
puzzler-review-board = The board at this move

## Lessons
##
## Each has a title, an idea above its board, a task under it, perhaps what is said after a wrong
## move, and a moral for when it is done. A board is never mirrored, so left and right stay as they
## are. "Undo," tells the player to take the move back, as the button of that name does.

# After a wrong move, in several lessons.
puzzler-dead-end = The board can't be cleared from here. Undo, and try another group first.

puzzler-lesson-1-title = Remove a group
puzzler-lesson-1-idea = Marbles of one colour that touch side by side, or one above the other, are a group. Press a group to select it, and again to remove it.
puzzler-lesson-1-task = Remove both groups.
puzzler-lesson-1-moral = The board is clear, and that is how you win.

puzzler-lesson-2-title = Marbles fall
puzzler-lesson-2-idea = A lone marble can't be removed. But when a group goes, the marbles above it fall, and may land on their own colour.
puzzler-lesson-2-task = Remove the red row, and watch the others.
puzzler-lesson-2-moral = Six lone marbles became three pairs. Look at what lies above and below a group.

# They close their gaps.
puzzler-lesson-3-title = Rows close up
puzzler-lesson-3-idea = After the fall, each row slides to the right until it has no gaps. That brings marbles together too.
puzzler-lesson-3-task = Remove the red column, and watch the others.
puzzler-lesson-3-moral = The marbles on either side of a group can become neighbours.

# Leave no marble without another of its colour.
puzzler-lesson-4-title = Leave none alone
# "Blues" and "yellows" are marbles. "For good": for ever.
puzzler-lesson-4-idea = There are three blues and three yellows. Remove a pair of either, and the third is alone for good. Bring all three together first.
puzzler-lesson-4-task = Clear the board.
puzzler-lesson-4-wrong = That left the last marble of a colour alone. Undo, and try another group.
puzzler-lesson-4-moral = Before you remove a group, see what would be left of its colour.

puzzler-lesson-5-title = Work from the top
# "Hardly anything": shifts hardly anything.
puzzler-lesson-5-idea = A move at the bottom shifts everything above it, and one at the top hardly anything. So a small group at the top is often the better start.
puzzler-lesson-5-task = Clear the board.
puzzler-lesson-5-wrong = The board can't be cleared now. Undo, and take the highest group first.
puzzler-lesson-5-moral = From the top down, you can see what each move will do.

puzzler-lesson-6-title = Let a group grow
puzzler-lesson-6-idea = A group of n marbles scores (n − 2)². Four score 4 points, but eight score 36. So remove what keeps a colour apart, and take that colour last.
puzzler-lesson-6-task = Clear the board with one group of eight.
puzzler-lesson-6-wrong = Four reds score only 4. Undo, and remove the blues between them first.
puzzler-lesson-6-moral = That group scored 36, where its halves would have scored 8. Clearing adds 1,000.

puzzler-lesson-7-title = A whole board
# "Order": order of moves.
puzzler-lesson-7-idea = Only one order clears this board. Find the colour with the fewest marbles, and work out what brings them together.
puzzler-lesson-7-task = Clear the board.
# "Can be": can be cleared. Ninefold is the name of the site, and "Undo" of the button.
puzzler-lesson-7-moral = Cleared. Every board that Ninefold deals can be, and Undo is always there.
