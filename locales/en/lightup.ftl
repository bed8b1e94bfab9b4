### Light Up, which is also known as Akari, and its editor.
###
### The board has open cells and blocks. A "light" is a bulb that the player puts on an open cell.
### A cell that a light shines on is "lit", and any other is "dark". A "mark" is the player's cross
### on a cell that is to have no light. A cell is "free" if it could still take one. A "clue" is a
### block with a number from 0 to 4, and "the 2" is a clue with that number. It is "met" when it has
### that many lights beside it. $number is always such a number, and $place is "row 1, column 2".

## The rules

lightup-aim = Place lights until every cell is lit.
lightup-rules = A light shines along its row and column as far as the next block, and mustn't shine on another light. A number says how many of the four cells beside its block have a light.
# Short captions under three small pictures.
lightup-picture-lit = Place lights until all is lit
lightup-picture-clash = No light may shine on another
lightup-picture-clue = A 2 has 2 lights beside it

## A table of gestures and keys. Beside each stands what it does, which ends in -does.

lightup-click = Click or tap
# "Mark" is the button lightup-mode-mark.
lightup-click-does = place or remove a light; in Mark mode, a mark
lightup-right-click = Right click or long press
lightup-right-click-does = mark a cell as having no light
lightup-drag = Drag
lightup-drag-does = paint marks, or wipe them if you begin on one
lightup-arrows = Arrow keys
lightup-arrows-does = move the cursor
lightup-enter = Enter or Space
lightup-enter-does = the same as a click
# Three keys. L and X are the same in every language.
lightup-put-keys = L, X, Delete
# Three verbs, one for each key: put a light on it, put a mark on it, take either away.
lightup-put-keys-does = light, mark or empty the cursor's cell
# A key, which is the same in every language.
lightup-look-key = S
lightup-look-key-does = say what the cursor's cell sees in each direction

## Lines that a player can type. Use only words that your translation of the typed commands accepts.

# A verb, a row and a column.
lightup-type-put = light 3 4
# "mark" and "clear" are other verbs to type.
lightup-type-put-does = put a light on row 3, column 4; likewise mark and clear
lightup-type-where = where lights
# "marks", "blocks", "clues" and "clue 2" are other words to type after "where".
lightup-type-where-does = list them; likewise marks, blocks, clues and clue 2

## A new game

# Entries in the list of difficulties, each with the reasoning that it needs.
lightup-easy = Easy: one clue or cell at a time
# To starve a clue is to leave it too few cells for its lights.
lightup-medium = Medium: see what a light would starve
lightup-hard = Hard: follow an assumption
# "7×7, easy"
lightup-deal = { $size }, { $difficulty }
# $size is such as "1×2", and $least lists sizes: "3×4 or 2×6".
lightup-too-small =
    { $difficulty ->
        [easy] { $size } is too small for a symmetric puzzle that is easy: that takes at least { $least }.
        [medium] { $size } is too small for a symmetric puzzle that is medium: that takes at least { $least }.
       *[hard] { $size } is too small for a symmetric puzzle that is hard: that takes at least { $least }.
    }

## Around the board

# Over the number of cells that are still dark. One short word.
lightup-dark-counter = Dark
# A screen reader's name for the next two buttons together.
lightup-modes = What a tap places
# A small button: taps now place lights. A noun.
lightup-mode-light = Light
# A small button: taps now place marks. A noun.
lightup-mode-mark = Mark
# A button that tells what lies in each direction from the cell.
lightup-look = Say what the cursor's cell sees
# A checkbox. Lights clash if they shine on each other. A clue is broken if it has too many lights, or can't get enough.
lightup-show-errors = Show clashing lights and broken clues at once
# The heading when the puzzle is solved.
lightup-won = All lit!
# In the menu, and a button in the editor. A verb.
lightup-print = Print
lightup-print-lights = Print with my lights
# Formats in which a puzzle can be shared. KIT is a university, Tatham a person, and puzz.link a website.
lightup-share-kit = KIT description
lightup-share-tatham = Tatham game ID
lightup-share-puzzlink = puzz.link

## What a screen reader calls a cell. Its row and column follow.

# A noun.
lightup-cell-block = Block
lightup-cell-clue = Clue { $number }
lightup-cell-clue-met = Clue { $number }, has its lights
lightup-cell-clue-over = Clue { $number }, has too many lights
lightup-cell-clue-starved = Clue { $number }, can't get enough lights
# A noun: the cell has a light on it.
lightup-cell-light = Light
lightup-cell-clash = Light, clashes with another
lightup-cell-dark = Dark
lightup-cell-lit = Lit
lightup-cell-marked-dark = Marked, dark
lightup-cell-marked-lit = Marked, lit

## The same for a cell that a hint points at. $cell is one of the names above.

lightup-hint-light = { $cell }, put a light here
lightup-hint-mark = { $cell }, no light here
# "This" is the light or the mark on the cell.
lightup-hint-empty = { $cell }, take this away
lightup-hint-part = { $cell }, part of the hint

## What a screen reader says after a move

# A light has been put there.
lightup-put-light =
    { $cells ->
        [1] Light on { $place }.
       *[other] Light on { $cells } cells.
    }
lightup-put-mark =
    { $cells ->
        [1] Marked { $place }.
       *[other] Marked { $cells } cells.
    }
lightup-emptied =
    { $cells ->
        [1] Emptied { $place }.
       *[other] Emptied { $cells } cells.
    }
lightup-met = The { $number } at { $place } is met.
# How many cells of the board are still dark.
lightup-still-dark =
    { $cells ->
        [one] { $cells } cell dark.
       *[other] { $cells } cells dark.
    }

## Warnings under the board

lightup-new-clash = The light at { $place } and another shine on each other.
lightup-new-over = The { $number } at { $place } has too many lights.
lightup-new-starved = The { $number } at { $place } can't get enough lights now.
# $fault is a whole sentence, one of the next three.
lightup-not-solved =
    { $others ->
        [0] All lit, but not solved. { $fault }
        [one] All lit, but not solved. { $fault } And { $others } other fault.
       *[other] All lit, but not solved. { $fault } And { $others } other faults.
    }
# $first and $second are places.
lightup-fault-clash = The lights at { $first } and { $second } shine on each other.
# $lights is how many it has.
lightup-fault-over = The { $number } at { $place } has too many lights beside it: { $lights }.
# $lights is how many it has.
lightup-fault-under = The { $number } at { $place } has too few lights beside it: { $lights }.

## What a cell sees, looking in each direction

# Each direction has a list of the items below: "Up: 1 dark, 2 marked lit, edge."
lightup-sees = From { $place }. Up: { $up }. Right: { $right }. Down: { $down }. Left: { $left }.
# So many cells of each kind.
lightup-sees-dark = { $cells } dark
lightup-sees-marked-dark = { $cells } marked dark
lightup-sees-lit = { $cells } lit
lightup-sees-marked-lit = { $cells } marked lit
# What ends the view: the edge of the board, a clue, a block or a light. All are nouns.
lightup-sees-edge = edge
lightup-sees-clue = clue { $number }
lightup-sees-block = block
lightup-sees-light = light

## The editor, in which a player draws a puzzle

# In the menu, and the heading.
lightup-editor = Editor
# A screen reader's name for the buttons that choose a block, a clue or an empty cell.
lightup-brushes = What to draw
# A screen reader's name for the board that is being drawn.
lightup-draft = The draft
# A screen reader's name for a cell with no block. An adjective.
lightup-cell-empty = Empty
# A checkbox.
lightup-symmetric = Keep blocks symmetric
# A button that empties the board.
lightup-clear = Clear
# A button that makes the draft a copy of the puzzle that is being played.
lightup-copy-game = Copy the game
# A button. A verb.
lightup-share = Share
# A button that starts a game on the draft.
lightup-play = Play
# A draft in My games: "7×7, 12 blocks".
lightup-draft-facts =
    { $blocks ->
        [one] { $size }, { $blocks } block
       *[other] { $size }, { $blocks } blocks
    }
lightup-counting = Counting solutions…
lightup-solutions-none = No solution.
lightup-solutions-one = Exactly one solution.
lightup-solutions-some = At least one solution. There was no time to rule out others.
lightup-solutions-unknown = The solver couldn't count the solutions.
# "Two" is two of the solutions.
lightup-solutions-several = Several solutions. { lightup-solution-a } and { lightup-solution-b } show where the lights of two differ.
# One character each, which names a solution and is drawn in cells.
lightup-solution-a = A
lightup-solution-b = B
# A screen reader's name for a cell with one of those letters.
lightup-cell-only-in = Empty, a light only in solution { $letter }

## Lessons
##
## Each has a title, an idea above its board, a task under it, perhaps what is said after a wrong
## move, and a moral for when it is done. A board is never mirrored, so left and right stay as they
## are. "Undo," tells the player to take the move back, as the button of that name does.

# After a wrong move, in any lesson.
lightup-wrong-clash = Two lights shine on each other. Undo, and choose a cell that is still dark.
lightup-wrong-count = A block has more lights beside it than its number says. Undo, and count.
# Here "Undo" is the button's name.
lightup-wrong-mark = A light is needed on a cell that you marked. Undo takes the mark back.
lightup-dead-end = No solution has that light. Undo, and try another cell.

# To light a cell is to make it lit. The light need not stand on it.
lightup-lesson-1-title = Light every cell
lightup-lesson-1-idea = Press a cell to put a light on it, and again to take it away. A light shines along its row and its column.
lightup-lesson-1-task = Light all five cells. One light is enough.
lightup-lesson-1-moral = Every cell is lit, and that is how you win.

lightup-lesson-2-title = Keep lights apart
lightup-lesson-2-idea = No light may shine on another, so a new one always goes on a dark cell. A block stops the beam.
lightup-lesson-2-task = Light every cell around the block.
lightup-lesson-2-moral = Beams may cross. Two lights may even share a row, if a block is between them.

lightup-lesson-3-title = Numbers count lights
lightup-lesson-3-idea = A number says how many lights stand beside its block: above, below, left or right. This 3 has only three such cells.
lightup-lesson-3-task = Give the 3 its lights.
lightup-lesson-3-wrong = That shines on a cell where the 3 needs a light. Undo, and stay beside the 3.
lightup-lesson-3-moral = Begin any puzzle with the numbers that need all their free neighbours.

# Mark the cells that can't have a light.
lightup-lesson-4-title = Mark what can't be
# "Mark" is the button lightup-mode-mark.
lightup-lesson-4-idea = A 0 allows no light beside it, and nor does a number that has all its lights. Cross such cells out with Mark.
# "Light" is the button lightup-mode-light.
lightup-lesson-4-task = Mark the two cells beside the 0. Then choose Light: each 1 has one cell left.
lightup-lesson-4-wrong = That shines on the only cell that a 1 has left. Undo, and put the light beside the 1.
lightup-lesson-4-moral = Marks are only your notes, but each one leaves a number fewer choices.

lightup-lesson-5-title = Only one way to light it
lightup-lesson-5-idea = The cells beside the 0 are marked, but they must still be lit. Only one free cell can shine on the top left corner.
# To light a cell is to make a light shine on it, here from another cell.
lightup-lesson-5-task = Light the top left corner, and then the top right.
lightup-lesson-5-wrong = Now the top corners can't both be lit. Undo, and see which cells can reach them.
lightup-lesson-5-moral = When the numbers don't help, ask of a dark cell where its light could come from.

# To starve a number is to leave it too few cells for its lights.
lightup-lesson-6-title = Don't starve a number
lightup-lesson-6-idea = A light at row 2, column 1 would shine on both free neighbours of the 1, which could then get no light. So mark that cell.
lightup-lesson-6-task = Mark row 2, column 1. What can light the top left corner then?
# "Goes short": gets too few lights.
lightup-lesson-6-wrong = Now the 1 goes short, or a cell stays dark. Undo, and see what the light shone on.
lightup-lesson-6-moral = Check the cells diagonal to a number. Those of a 3 never have a light.

# To strand a cell is to leave no way to light it.
lightup-lesson-7-title = Don't strand a cell
lightup-lesson-7-idea = The marked centre can be lit only from its left or from below. A light in the bottom left corner would shine on both of those cells.
lightup-lesson-7-task = Mark the bottom left corner, and finish.
lightup-lesson-7-wrong = That leaves the centre dark, with no cell to light it from. Undo, and mark the corner.
lightup-lesson-7-moral = A light is wrong if it takes away every place from which a dark cell could be lit.

# Two numbers share cells.
lightup-lesson-8-title = Two numbers share
lightup-lesson-8-idea = The 2 shares two cells with the 1 on the right, which allows only one light on them. So the 2 needs its third neighbour too.
lightup-lesson-8-task = Put a light to the left of the 2, and go on from there.
lightup-lesson-8-wrong = No solution has that light. Undo, and count what each number still allows.
lightup-lesson-8-moral = Numbers that touch at a corner share two cells. Count what each allows there.

# One light that counts for both of two numbers.
lightup-lesson-9-title = A light for both
lightup-lesson-9-idea = The 1 in the corner has two neighbours, and both are beside the other 1. Whichever gets the light, the other 1 is met too.
lightup-lesson-9-task = Mark the cells above the upper 1 and to its right, and finish.
lightup-lesson-9-wrong = No solution has that light. Undo, and ask what can light each cell that you ruled out.
lightup-lesson-9-moral = You can rule cells out before you know where the light goes.

# Suppose something, and follow what comes of it.
lightup-lesson-10-title = Suppose, and follow
lightup-lesson-10-idea = Suppose a light in the bottom left corner. The upper 1 would need the top right corner, and the lower 1 would then have no dark neighbour.
lightup-lesson-10-task = Mark the bottom left corner, and finish.
lightup-lesson-10-wrong = Follow that light through, and a 1 goes short or a cell stays dark. Undo, and mark its cell.
# "Try" is the button that begins moves on trial.
lightup-lesson-10-moral = That is the last deduction, and enough for any hard puzzle. In a game, Try lets you follow a guess and take it all back.
