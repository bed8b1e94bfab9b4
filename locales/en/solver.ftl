### What the solvers say: hints, solutions, why a board can't be solved, and their failures.
### A value that is a cell, such as $place, holds the message "place": "row 2, column 5".

## While the solver searches

solver-no-solution-yet = No solution has turned up yet.
# A step is the next deduction, which a hint would give.
solver-no-step-yet = No step has turned up yet.
# Puzzler: it may still be possible to remove all the marbles.
solver-not-ruled-out = Clearing isn't ruled out.
# Nine Pieces: a try is the placing of one piece. There are thousands.
solver-tries = No solution has been found in { $tries } tries.

## When the solver fails

solver-not-loaded = The solver couldn't be loaded. Check your connection, or reload the page.
# $detail is the browser's account, in English.
solver-crashed = The solver failed: { $detail }
solver-wrong-reply = The solver answered another question.
# $title is the name of a game.
solver-missing = { $title } has no solver.
solver-wrong-known-moves = The known moves don't solve the board.
solver-not-won = Only a game that was won can be reviewed.
# $size is such as 4×4. A seed is the text from which a random board is made.
solver-no-board = No { $size } board of that difficulty was found. Try another seed.
# The goal is the arrangement of tiles that wins. The gap is "at home" where the goal has it.
solver-no-board-at-distance = With this goal, no board that has its gap at home is { $moves } moves from solved.
solver-no-puzzle =
    { $difficulty ->
        [easy] No easy { $size } puzzle turned up. Try a larger board.
        [medium] No medium { $size } puzzle turned up. Try a larger board.
       *[hard] No hard { $size } puzzle turned up. Try a larger board.
    }

## Why a board can't be solved

solver-no-solution = This puzzle has no solution.
# Puzzler. To clear the board is to remove all its marbles.
solver-single-marble = The board can't be cleared from here: one colour has a single marble.
solver-always-stuck = The board can't be cleared from here: every order of moves gets stuck.
# Nine Pieces. A seam is where two pieces touch. It needs the top half and the bottom half of one picture.
solver-too-few-pairs = These pieces can't be solved: the board has { $seams } seams, but their tops and bottoms pair up for only { $pairs }.
solver-no-arrangement = These pieces can't be solved: every arrangement has a seam that doesn't match.

## The sliding puzzle

solver-sliding-solved = The board is solved already.
solver-minimum =
    { $moves ->
        [one] The minimum is { $moves } move.
       *[other] The minimum is { $moves } moves.
    }
# The solver is working out look-up tables that speed up its search.
solver-building-tables = Building tables.
# It is proved that each solution has at least so many moves.
solver-bound = No solution under { $moves } moves.
# A hint. $tile is the number on the tile.
solver-slide =
    { $way ->
        [up] Slide tile { $tile } up.
        [right] Slide tile { $tile } right.
        [down] Slide tile { $tile } down.
       *[left] Slide tile { $tile } left.
    }
# An inversion is the term of mathematics. The goal is the arrangement of tiles that wins.
solver-parity = This board can't be solved. Its count of inversions (pairs of tiles in the wrong order) is { $inversions }, and the goal's is { $goal_inversions }. No move makes an odd count even, or an even one odd.
# The same where the gap's row counts too: $sum is $inversions plus $row.
solver-parity-with-rows = This board can't be solved. Its count of inversions (pairs of tiles in the wrong order) is { $inversions } and its gap is in row { $row }, which makes { $sum }. The goal has { $goal_inversions } and row { $goal_row }, which makes { $goal_sum }. No move makes an odd sum even, or an even one odd.
# "It" is the board. $goals is one or more of the three names below, joined by "or".
solver-other-goals = It can reach the goal { $goals }.
# The names of goals, in your language's quotation marks: the gap comes last, the gap comes first,
# and the tiles wind inwards in a spiral. Shorten the names in sliding-goal-last, -first and -snail.
solver-goal-last = “last”
solver-goal-first = “first”
solver-goal-snail = “snail”

## Puzzler. To clear the board is to remove all its marbles.

# "This" is the series of moves that the solver has found.
solver-clears = This clears the board, for a score of { $score }.
solver-best-found = The best score found is { $score }.
solver-best-possible = The best possible score is { $score }.
solver-winnable-unknown = No earlier position is known to be winnable.
solver-winnable-never = This board couldn't be cleared even from its start.
# $moves is how many moves must be taken back. Keep the variant [0].
solver-winnable =
    { $moves ->
        [0] The board can still be cleared.
        [one] One move back, the board can still be cleared.
       *[other] { $moves } moves back, the board can still be cleared.
    }

## Light Up
## "The 3 at row 1, column 2" is a block with the number 3 on it, which needs three lights beside it.
## Its free neighbours are the cells beside it that can still take a light. A light is a lamp.
## A mark is the player's note that a cell has no light.

solver-some-solution = This is a solution; there may be others.
solver-only-solution = This is the only solution.
solver-one-of-several = This is one of several solutions.
solver-lightup-solved = The puzzle is solved.
solver-needs-one = The { $number } at { $clue } has only one free neighbour left, so a light goes there.
# $free is 2 or 3. It is spelt out, so that it isn't taken for the number on the block.
solver-needs-rest =
    { $free ->
        [2] The { $number } at { $clue } needs two more lights and has only two free neighbours left.
       *[3] The { $number } at { $clue } needs three more lights and has only three free neighbours left.
    }
# $free is 2, 3 or 4.
solver-needs-all =
    { $free ->
        [2] The { $number } at { $clue } has only two free neighbours, so each gets a light.
        [3] The { $number } at { $clue } has only three free neighbours, so each gets a light.
       *[4] The { $number } at { $clue } has only four free neighbours, so each gets a light.
    }
# $number is from 0 to 4. Keep the variant [0].
solver-satisfied =
    { $number ->
        [0] The { $number } at { $clue } allows no light beside it.
        [one] The { $number } at { $clue } has its light, so no other goes beside it.
       *[other] The { $number } at { $clue } has all its lights, so no other goes beside it.
    }
solver-lights-itself = No other cell can light the cell at { $dark }, so it gets a light itself.
solver-only-source = Only a light at { $source } can reach the cell at { $dark }.
solver-light-too-many = A light at { $place } would leave the { $number } at { $clue } with too many lights.
solver-light-too-few = A light at { $place } would leave the { $number } at { $clue } with too few free neighbours.
solver-light-dark = A light at { $place } would leave no way to light the cell at { $dark }.
# "Which" is the second block, $number.
solver-pair-forces = The { $other_number } at { $other_clue } allows only one light on the two cells that it shares with the { $number } at { $clue }, which therefore needs all its other free neighbours.
# "Which" is the second block, $other_number.
solver-pair-forbids = The { $number } at { $clue } needs a light on one of the two cells that it shares with the { $other_number } at { $other_clue }, which therefore can't have one anywhere else.
solver-deep-search =
    { $light ->
        [yes] No short reasoning helps here: only a deep search shows that a light goes at { $place }.
       *[no] No short reasoning helps here: only a deep search shows that no light goes at { $place }.
    }
# A forced move is one that every solution has.
solver-choice = No forced move was found, but one solution has a light at { $place }.
solver-free-choice = There are several solutions and no move is forced, but one solution has a light at { $place }.
solver-wrong-light = The light at { $place } is wrong: no solution has one there.
solver-wrong-mark = The mark at { $place } is wrong: a light must go there.
solver-joint-mistake =
    { $light ->
        [yes] No solution keeps the light at { $place } together with your other highlighted moves, so take it back.
       *[no] No solution keeps the mark at { $place } together with your other highlighted moves, so take it back.
    }

## Light Up: a hint that rules something out, in two sentences
## One "solver-if-" message says what would follow, and one "solver-then-" message why that can't be.

# To fill a block is to give it all the lights that it needs.
solver-if-fills =
    { $light ->
        [yes] A light at { $place } would fill the { $number } at { $clue }.
       *[no] Having no light at { $place } would fill the { $number } at { $clue }.
    }
solver-if-forces-one =
    { $light ->
        [yes] A light at { $place } would force a light at { $first }.
       *[no] Having no light at { $place } would force a light at { $first }.
    }
solver-if-forces-two =
    { $light ->
        [yes] A light at { $place } would force lights at { $first } and { $second }.
       *[no] Having no light at { $place } would force lights at { $first } and { $second }.
    }
# $count is 3 or more.
solver-if-forces-more =
    { $light ->
        [yes] A light at { $place } would force { $count } lights, the first at { $first }.
       *[no] Having no light at { $place } would force { $count } lights, the first at { $first }.
    }
solver-then-too-many = That would leave the { $number } at { $clue } with too many lights.
solver-then-too-few = That would leave the { $number } at { $clue } with too few free neighbours.
solver-then-dark = That would leave no way to light the cell at { $dark }.

## Nine Pieces. A seam is where two pieces touch. A pin holds a piece in its place.

# A number of solutions, which stands alone in a table.
solver-count =
    { $exact ->
        [yes] { $count }
       *[no] at least { $count }
    }
solver-none-so-far = No solution has been found so far.
solver-ways =
    { $ways ->
        [one] These pieces can be solved in { $ways } way.
       *[other] These pieces can be solved in { $ways } ways.
    }
solver-ways-at-least =
    { $ways ->
        [one] These pieces can be solved in at least { $ways } way.
       *[other] These pieces can be solved in at least { $ways } ways.
    }
# Keep the variant [0].
solver-distance =
    { $moves ->
        [0] Every seam matches already.
        [one] The nearest solution is { $moves } move away.
       *[other] The nearest solution is { $moves } moves away.
    }
solver-breaks-pin = No solution was found that keeps all your pins.
# A hint has just moved this piece from the cell $from to the cell $to. A turn right is clockwise.
solver-piece-moved =
    { $turn ->
       *[none] The piece from { $from } belongs at { $to }.
        [right] The piece from { $from } belongs at { $to }, with a quarter turn right.
        [half] The piece from { $from } belongs at { $to }, with a half turn.
        [left] The piece from { $from } belongs at { $to }, with a quarter turn left.
    }
# A hint has just turned this piece.
solver-piece-turned =
    { $turn ->
        [right] The piece at { $place } was in its place, but needed a quarter turn right.
        [half] The piece at { $place } was in its place, but needed a half turn.
       *[left] The piece at { $place } was in its place, but needed a quarter turn left.
    }
