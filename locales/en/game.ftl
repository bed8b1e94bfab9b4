### The window around any game: its heading, its buttons, its status line and its warnings.

## The heading

# $title is a game's name, and $day the date of its daily puzzle.
game-daily-title = { $title } of { $day }
game-level-title = { $title }, Level { $level }
# A game's name with the options of its board: "15-Puzzle, 4×4, hard".
game-with-options = { $title }, { $options }
# The title as a button, which opens the choices for a new game. $deal is such as "15-Puzzle, 4×4, hard".
game-options-button = Size and options: { $deal }
# A button.
game-menu = Menu

## Opening a game. To deal is to make a random board.

# A progress bar, for a screen reader.
game-dealing-bar = Dealing
game-dealing-board = Dealing the board…
game-no-board-in-time = No board was found in time. Try a smaller one.
# $detail is a sentence that says why, often in English.
game-bad-link = This link can't be opened. { $detail }
# $title is a game's name.
game-not-here = This page doesn't have { $title }.
# $day and $today are dates.
game-daily-too-early = The daily puzzle of { $day } isn't out yet. Today is { $today }.
game-save-newer = A saved game comes from a newer version of Ninefold.
game-save-damaged = A saved game is damaged.
# It follows one of the two above. "Set aside" is a heading on the page My games, in my-games.ftl.
game-save-set-aside = It is kept as it is, under “Set aside” in My games.

## Buttons

game-start-new = Start a new game
# It shows again how the last game ended.
game-last-result = Last result
# The coach gives advice at every move.
game-stop-coach = Stop the coach
# It makes the move that a hint suggests.
game-do-it = Do it
# It closes a warning.
game-dismiss = Dismiss
# It plays the best solution that the solver has found so far.
game-play-this-one = Play this one
# Four buttons, as on a video player, while a solution is shown move by move. Step makes one move.
game-play = Play
game-pause = Pause
game-step = Step
game-stop = Stop
# A button among those: 2× is twice as fast.
game-speed = Speed { $speed }×
# A progress bar, for a screen reader.
game-solver-working = The solver is working

## Trials. A trial is moves that are tried out, and then kept or discarded together. One can be within another.

# The name of the innermost trial, from 1 to 9.
game-trial = Trial { $depth }
# Two small buttons beside that name.
game-keep = Keep
game-discard = Discard
# "This position" is the board as it is now. Keep and Discard are those buttons.
game-trial-begun = This position is marked. Try some moves, then Keep or Discard.
game-too-many-trials = At most { $most } trials can be open. Keep or discard one first.
# A step is what one Undo takes back.
game-trial-kept =
    { $moves ->
        [one] Kept { $moves } move as one step.
       *[other] Kept { $moves } moves as one step.
    }
# Redo is the button.
game-trial-discarded =
    { $moves ->
        [one] Discarded { $moves } move. Redo goes there again.
       *[other] Discarded { $moves } moves. Redo goes there again.
    }
game-trial-empty = The trial has ended, with no moves in it.
game-trials-ended =
    { $trials ->
        [one] { $trials } open trial has ended.
       *[other] { $trials } open trials have ended.
    }

## The status line: what has just happened

game-new = A new game.
# A board from a file or a pasted text is now shown.
game-opened = Opened.
game-resumed = Back to an earlier game.
game-previous = Back to the game before.
game-followed = Going on from where this game was saved last.
# A move was taken back.
game-undone = Undone.
# A move that was taken back was made again.
game-redone = Redone.
game-restarted = Back at the start.
game-restart-undone = The restart is undone.
# It follows one of the four above, and says how many moves the game now has.
game-moves-made =
    { $moves ->
        [one] { $moves } move made.
       *[other] { $moves } moves made.
    }
# The same for tries at the answer to a question.
game-tries-made =
    { $tries ->
        [one] { $tries } try made.
       *[other] { $tries } tries made.
    }
game-mistake-stands = A mistake can't be taken back.
game-coach-off = The coach is off.
# It went off by itself, so that this game still counts as played without help.
game-coach-left = The coach is off, since this game has had no help.

## The status line: the solver

# It is making a random board.
game-dealing = Dealing…
game-thinking = Thinking…
# It has found a solution of so many moves.
game-found =
    { $moves ->
        [one] Found { $moves } move; looking for better.
       *[other] Found { $moves } moves; looking for better.
    }
game-playing-solution =
    { $moves ->
        [one] Playing a solution of { $moves } move.
       *[other] Playing a solution of { $moves } moves.
    }
game-playing-minimum =
    { $moves ->
        [one] Playing a solution of { $moves } move, the minimum.
       *[other] Playing a solution of { $moves } moves, the minimum.
    }
# No way to win.
game-out-of-time = No way was found in time.
# The player has stopped the solver.
game-stopped = Stopped.
game-has-changed = The game has changed since the solver looked at it.

## An answer: a solution that somebody has written down, which is pasted in and played move by move

game-playing-answer =
    { $moves ->
        [one] Playing { $moves } move of an answer.
       *[other] Playing { $moves } moves of an answer.
    }
# $detail is a sentence that says why, in English.
game-wrong-step = Step { $step } is wrong. { $detail }
game-answer-ends = The answer ends here, and the puzzle isn't solved.
# Which lines of the pasted text held the answer.
game-line-read = Line { $line } was read.
game-lines-read = Lines { $first } to { $last } were read.

## Warnings

game-cannot-save = This game can't be saved: the browser's storage is blocked or full.
# My games is a page.
game-storage-nearly-full = The browser's storage is nearly full. Make room in My games.
game-unsolvable = This board can't be solved.

## The rules in pictures, for a newcomer

# Their name, for a screen reader.
game-rules = The rules
# A button that puts them away.
game-got-it = Got it

## After a game

# The heading when a game is won.
game-solved = Solved!
# In the review, where the player steps through a game that has ended.
game-retry-is-helped = Another try on this board counts as helped.
game-retry-from-here = Try again from here
# A button that has a screen reader say the board.
game-read-position = Read this position

## Sharing a puzzle from an editor

# The title of a dialog.
game-share = Share
game-share-link = Link to this puzzle

## Checkboxes in Settings

game-show-timer = Show the timer
game-animate = Animate moves
game-play-sounds = Play sounds
# The line is a text field, into which moves can be typed or dictated.
game-show-typing = Show the line for typed moves (for voice control)
