### Nine Pieces: square pieces are swapped and turned until their pictures are whole.
### Each side of a piece shows half a picture, its "top" or its "bottom". A "seam" is where two pieces
### meet. A "set" is all the pieces of one puzzle. To "pin" a piece is to fix it, so that it can't move.

## The rules

# The game's name on a narrow tab. About 12 letters at most.
pieces-tab = Nine Pieces
pieces-aim = Each side of a piece shows the top or the bottom half of a picture.
# The "rim" is the outer edge of the board.
pieces-rules = Swap and turn the pieces until every seam joins the two halves of one picture. The rim doesn't matter, and nor does which way up the whole board is.
# Captions under three small pictures.
pieces-rule-join = Join each top to its bottom
pieces-rule-move = Swap and turn the pieces
pieces-rule-match = Match every inner seam

## Tables of controls. Each has what the player does, and then ("-does") what that is for.

pieces-control-swap = Drag, or tap two pieces
pieces-control-swap-does = swap them
# Name the buttons as pieces-turn-left and pieces-turn-right do.
pieces-control-turn = Tap a piece, then Turn left or Turn right
pieces-control-turn-does = turn it
pieces-control-click = Right click
pieces-control-click-does = turn a piece right, or left with Shift
pieces-key-arrows = Arrow keys
pieces-key-arrows-does = move the cursor
pieces-key-enter = Enter or Space
pieces-key-enter-does = pick a piece up, or swap it with the one that is picked up
# The keys R, L and P are the same in every language.
pieces-key-turn = R and L
pieces-key-turn-does = turn right and left
pieces-key-pin = P
pieces-key-pin-does = pin a piece, or free it
pieces-key-escape = Escape
pieces-key-escape-does = put the piece down

## Examples of typed commands. Their words must be those that your language's commands accept.

pieces-type-swap = swap 1 1 2 3
pieces-type-swap-does = swap two pieces, each given by row and column
pieces-type-turn = right 2 3
# "left", "pin" and "unpin" are commands too.
pieces-type-turn-does = turn that piece right; likewise left, pin and unpin
# "owl top" must be just as in pieces-owl-top.
pieces-type-where = where owl top
# "owl" and "pins" are what else may be typed after "where".
pieces-type-where-does = list the sides that show it; likewise owl and pins

## Choosing a game

# The label of a list, whose entries follow.
pieces-set = Pieces
pieces-set-classic = The classic nine pieces
pieces-set-easy = A new set: easy
pieces-set-medium = A new set: medium
pieces-set-hard = A new set: hard
# The original set. It stands where "easy" or "hard" would.
pieces-classic = classic
# "3×3, easy" or "3×3, classic".
pieces-deal = { $size }, { $kind }
# A format in which a board can be copied.
pieces-format-text = Text

## Playing

# The board's name for a screen reader.
pieces-board = Pieces
# Over a counter such as "7/12". One short word.
pieces-seams = Seams
# Small buttons, side by side on a phone. They are verbs. To turn right is to turn clockwise.
pieces-turn-left = Turn left
pieces-turn-right = Turn right
pieces-pin = Pin
pieces-unpin = Unpin

## What has just happened to a piece. None of these is an order, but for the tip.

pieces-picked-up = Picked up the piece at { $place }.
pieces-picked-tip = Turn it, or choose one to swap it with.
# The piece has been put down.
pieces-put-down = Put the piece down.
pieces-went-back = The piece went back to its place.
pieces-moved = Moved to { $place }.
pieces-moved-other = The other piece is at { $place }.
pieces-turned-right = Turned right.
pieces-turned-left = Turned left.
pieces-pinned = Pinned the piece at { $place }.
pieces-freed = Freed the piece at { $place }.
# Which of the piece's seams match, and which don't. $sides is a list of one to four: "north, west".
pieces-matched-at = Matched: { $sides }.
pieces-wrong-at = Wrong: { $sides }.
pieces-seams-match = { $matched } of { $seams } seams match.

## A piece for a screen reader: "Piece: north owl top; east gecko bottom, matched; …; pinned"

# The four sides of a piece. Other messages take one as $side.
pieces-north = north
pieces-east = east
pieces-south = south
pieces-west = west
# One side, and the $half on it: "north owl top". Add a colon if that is clearer.
pieces-side = { $side } { $half }
# The same, and whether the seam on that side matches.
pieces-side-matched = { $side } { $half }, matched
pieces-side-wrong = { $side } { $half }, wrong
# Each value is one of the three messages above.
pieces-sides = { $north }; { $east }; { $south }; { $west }
# $sides is the message above.
pieces-cell = Piece: { $sides }
pieces-cell-pinned = Piece: { $sides }; pinned
pieces-cell-held = Piece: { $sides }; picked up

## The pictures, and their top and bottom halves. Other messages take a half as $half.
## They are heard four times for each piece, and typed to find one: keep them short, with no article.

# A hot-air balloon.
pieces-balloon = balloon
pieces-balloon-top = balloon top
pieces-balloon-bottom = balloon bottom
pieces-gecko = gecko
pieces-gecko-top = gecko top
pieces-gecko-bottom = gecko bottom
pieces-owl = owl
pieces-owl-top = owl top
pieces-owl-bottom = owl bottom
pieces-strawberry = strawberry
pieces-strawberry-top = strawberry top
pieces-strawberry-bottom = strawberry bottom
pieces-fish = fish
pieces-fish-top = fish top
pieces-fish-bottom = fish bottom
# A key to a door.
pieces-key = key
pieces-key-top = key top
pieces-key-bottom = key bottom
pieces-mushroom = mushroom
pieces-mushroom-top = mushroom top
pieces-mushroom-bottom = mushroom bottom
# A space rocket.
pieces-rocket = rocket
pieces-rocket-top = rocket top
pieces-rocket-bottom = rocket bottom
pieces-tulip = tulip
pieces-tulip-top = tulip top
pieces-tulip-bottom = tulip bottom
pieces-cactus = cactus
pieces-cactus-top = cactus top
pieces-cactus-bottom = cactus bottom
# Any further picture is a capital letter, A to Z, on a shield.
pieces-letter = letter { $letter }
pieces-letter-top = letter { $letter } top
pieces-letter-bottom = letter { $letter } bottom

## Lessons. Each has a title, an idea, a task, and a moral that is shown when the task is done.
## A "free" piece is one without a pin.

pieces-lesson-1-title = Turn a piece
# The cross is a small ×.
pieces-lesson-1-idea = Each side shows half a picture, and a cross marks a seam whose halves don't match. The three pinned pieces are right already.
# Name the button as pieces-turn-right does.
pieces-lesson-1-task = Press the bottom right piece, and then Turn right.
pieces-lesson-1-moral = Every seam shows a whole picture, and that is how you win. The rim doesn't matter.
pieces-lesson-2-title = Tops meet bottoms
pieces-lesson-2-idea = The same picture on both sides isn't enough. Here a balloon's top meets another top, and so does a strawberry's.
pieces-lesson-2-task = Turn the bottom right piece until each top meets its bottom.
pieces-lesson-2-moral = Look for the other half, and not only for the same picture.
pieces-lesson-3-title = Swap two pieces
pieces-lesson-3-idea = Drag one piece onto another to swap them, or press one and then the other. A swap doesn't turn them.
pieces-lesson-3-task = Swap the two pieces that have no pin.
pieces-lesson-3-moral = Swaps and turns are all the moves there are.
pieces-lesson-4-title = Read the neighbours
pieces-lesson-4-idea = Name the two halves that a place needs. Then find the piece that has both, side by side, however it is turned.
pieces-lesson-4-task = Swap the two free pieces, and turn each until it fits.
pieces-lesson-4-moral = First the place, then the turn.
# A piece may fit its neighbour and still be in the wrong place.
pieces-lesson-5-title = A fit can be false
pieces-lesson-5-idea = The top right piece makes a whole strawberry. But the bottom row needs a gecko's bottom half, and no other free piece has one.
pieces-lesson-5-task = Give up the strawberry, and match every seam.
pieces-lesson-5-moral = One matching seam proves little. When nothing fits, take back the piece before.
pieces-lesson-6-title = Corners come last
# The "middle cross" is the five pieces that aren't corners, in the shape of a +.
pieces-lesson-6-idea = Once the middle cross is laid, each corner has two neighbours, and few pieces fit both. Here only one does.
pieces-lesson-6-task = Put each corner in its place.
pieces-lesson-6-moral = A corner is a quick test of the two pieces beside it.
pieces-lesson-7-title = Start in the middle
pieces-lesson-7-idea = The middle has the most seams, so begin there. Fit two neighbours, then the corner between them, and go on round.
pieces-lesson-7-task = Match every seam. Pin the pieces that you are sure of.
pieces-lesson-7-moral = Solved. In a game, if no neighbours work out, try another piece in the middle.

## What a lesson says of a wrong move. "Undo" is the button label-undo.

pieces-lesson-swapped = Those two were in their places. Undo the swap, and only turn them.
pieces-lesson-was-right = That piece was right as it lay. Undo turns it back.
pieces-lesson-same-halves = Two tops make no picture, and nor do two bottoms. Keep looking.
pieces-lesson-6-wrong = Neither piece belongs there. Undo, and find the one with both halves that a corner needs.
pieces-lesson-7-wrong = Neither piece belongs there, even if it fits for now. Undo, and try another with the half that you need.

## The editor, in which a player enters the pieces of a cardboard puzzle to have it solved

# In the menu, and the dialog's heading.
pieces-editor = Check your own set
# The player's puzzle has other pictures than ours, so each of ours takes the place of one.
pieces-begin = Let each picture stand for one of yours.
# How many sides are still to be entered.
pieces-to-go =
    { $sides ->
        [one] { $sides } side to go.
       *[other] { $sides } sides to go.
    }
# An unfinished set in My games: "3×3, 12 of 36 sides".
pieces-draft = { $size }, { $entered } of { $all } sides
# Names for a screen reader: of all the pieces, and of one side of piece number $piece.
pieces-picker = Your pieces
pieces-picker-side = Piece { $piece }, { $side }: { $half }
pieces-picker-blank = Piece { $piece }, { $side }: blank
# A button's name for a screen reader: "O1, owl top".
pieces-picker-half = { $code }, { $half }
# Over the buttons with the halves: "… on piece 3, north:".
pieces-picker-prompt = Choose the half on piece { $piece }, { $side }:
# The label of a text box for the pieces, each of which is typed as S2G2B1G2.
pieces-or-type = Or type them: north, east, south, west; 1 for a top, 2 for a bottom
# Buttons. "Drop" is to discard, and "Clear" empties the editor.
pieces-more-pictures = More pictures
pieces-drop-extra = Drop the extra pieces
pieces-clear = Clear
# It fills the editor with the pieces of the game that is being played.
pieces-copy = Copy the game's pieces
pieces-share = Share
pieces-play = Play this set

## Mistakes in the editor. $piece is a piece's number, $word what was typed for it, and $found one character.

# $size is such as "2×3", which has room for $area pieces.
pieces-too-many = There are { $entered } pieces, but { $size } takes { $area }.
pieces-bad-zero = In piece { $piece }, “{ $word }”: “0” is not a letter (a zero for the letter O?).
pieces-bad-letter = In piece { $piece }, “{ $word }”: “{ $found }” is not a letter from A to Z.
pieces-bad-half = In piece { $piece }, “{ $word }”: “{ $found }” is neither 1 (a top half) nor 2 (a bottom half).
pieces-bad-length = In piece { $piece }, “{ $word }”: a piece is four sides of a letter and a digit each, such as S2G2B1G2.

## The solutions of a set

pieces-searching = Searching…
pieces-not-found = No solution was found in { $seconds } seconds, but there may be one.
# Labels of three ways to count solutions. First: those that look different.
pieces-count-distinct = Distinct, with identical pieces as one
# Solutions that differ only by a turn of the whole board count as one.
pieces-count-turning = Up to turning the board
pieces-count-raw = Raw, with every turn counted
# How many times the solver laid a piece.
pieces-count-tried = Pieces tried in the search
# Beside "easy", "medium" or "hard". "Its" is the set's.
pieces-count-difficulty = Difficulty for its size
# A button. There are $all solutions, of which only some are drawn.
pieces-show-more = Show more of { $all }
# A drawing's name for a screen reader. $numbers lists the pieces in order, and $board is their codes.
pieces-solution = Solution { $nth }: pieces { $numbers }, lying as { $board }

## Printing a set on paper

# In the menu, and the dialog's heading.
pieces-print-title = Print to cut out
# A button.
pieces-print = Print
# Each row has $cols pieces. Both numbers are from 2 to 8.
pieces-print-rules = Cut along the dashed lines. Then lay the pieces out as { $rows } rows of { $cols }, so that every seam joins the top and the bottom of one picture.
# The drawing's name for a screen reader. $board is the pieces' codes.
pieces-print-sheet = The pieces { $board }
