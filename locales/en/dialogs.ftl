### A game's menu, and the dialogs behind it.

## Buttons that help, in the menu and under the board. Room is tight: one word, at most 10 letters.

# A verb. It begins a trial: moves that the player can then keep or discard all at once.
dialogs-try = Try
# A noun. It turns on and off a coach who gives advice at every move.
dialogs-coach = Coach
# A verb. The computer finishes the puzzle.
dialogs-solve = Solve

## The menu. Its entries are buttons of about 20 letters at most.

# The dialog's title.
dialogs-menu = Menu
dialogs-menu-new-game = New game…
# A verb: to open a board from a text or a file.
dialogs-menu-open = Open
# A noun. It lets the player choose a picture to put on the puzzle.
dialogs-menu-picture = Picture
# A page on which search algorithms are watched at work.
dialogs-menu-lab = The lab
# It leads to a page on which students write a Python program that solves the puzzle.
dialogs-menu-code = Write a solver
# A noun: the handbook.
dialogs-menu-manual = Manual
# About this site.
dialogs-menu-about = About
# For teachers: it leads to a page that makes an assignment of this puzzle.
dialogs-teach = Put it in a course
# It leads to the lessons for this puzzle.
dialogs-learn = Learn to solve it

## The names of the menu's groups, which only a screen reader gives. All are nouns.

# Links to other pages. It is the site's name, and stays as it is.
dialogs-menu-site = Ninefold
dialogs-menu-game = Game
dialogs-menu-help = Help
dialogs-menu-board = Board
# The player's own things: saved games and settings.
dialogs-menu-yours = Yours

## New game

# A button that leads to the game's numbered levels.
dialogs-new-levels = Play the levels
# It unfolds more options.
dialogs-new-more = More
# A verb: the button that starts the game.
dialogs-new-start = Start

## How to play

# The menu's entry, and the dialog's title.
dialogs-how-to-play = How to play
# What the button Try does, in a table of controls. Keep and Discard are buttons: name them as game.ftl does.
dialogs-how-try = mark this position; Keep the moves after it, or Discard them to go back
# A heading: the keys of the keyboard.
dialogs-how-keys = Keys
# Two shortcuts. Write Ctrl as your keyboards do, and leave the letters.
dialogs-how-undo-keys = Ctrl+Z, Ctrl+Y
# What those two do.
dialogs-how-undo = undo, redo
# A heading over the ways to play with a screen reader, or by typing moves.
dialogs-how-by-ear = By ear, or by typing
# The ? is the question mark's key.
dialogs-how-keys-note = These keys work while the board has the focus. ? opens this list.
# “Move or question” is a text field: name it as typed.ftl does. Settings is the dialog.
dialogs-how-typing-note = A screen reader finds “Move or question” after the board. Settings can show that line to everybody.

## Share. A record is a line of code that holds a game's moves, which a student hands in. It is not a best score.

# The menu's entry, and the dialog's title.
dialogs-share = Share
# The label of a line of text to send to a friend, with the player's stars and a link.
dialogs-share-line = Line to share
# A label: "link" is a noun.
dialogs-share-link = Link to this board
# The label of the board, written as text.
dialogs-share-board = This board
# A box to tick, which shares the board as it was at the start.
dialogs-share-as-dealt = As it was dealt, without my moves
dialogs-share-record = Record of this game
dialogs-share-practice = A practice board has no record.
# A replay is a finished game that is played back.
dialogs-share-replay = A replay has no record.
dialogs-share-too-long = This game was too long to keep whole. For a record, restart and win it.

## Open

dialogs-open-title = Open a board
# The label of a text box. To drop is to drag a file onto it.
dialogs-open-text = Type, paste or drop a board
# An entry in a list of goals or rules: the same as in the game that is being played.
dialogs-open-same-setup = As in this game
dialogs-open-file = Choose a file
# The name of a progress bar, for a screen reader.
dialogs-open-reading = Reading the file
# A verb: the dialog's main button.
dialogs-open-confirm = Open
# A button. It takes the text as moves for the present board, and not as a new board.
dialogs-open-as-answer = Play as an answer
# The text is a list of moves. "Open" is the button dialogs-open-confirm.
dialogs-open-answer =
    { $moves ->
        [one] This is an answer to your board. Open plays { $moves } move of it, from the start.
       *[other] This is an answer to your board. Open plays { $moves } moves of it, from the start.
    }
# The name of the preview, for a screen reader: the board as the program understood the text.
dialogs-open-preview = The board as it was read
# The preview's heading. "It" is the board.
dialogs-open-read = As it was read
# $size is such as 7×7.
dialogs-open-read-size = As it was read: { $size }

## Review

# The dialog's title, a noun: a look back at the moves of a game that has ended.
dialogs-review = Review
# The game has been taken back to just before the move with this number.
dialogs-review-back = Back to before move { $number }. Try another way.

## Finishing an assignment at a computer that others use too

# The button that opens the dialog.
dialogs-finish = Finish and remove my work
dialogs-finish-title = Finish on this computer
dialogs-finish-removes = This removes your work from this browser, so that the next person can't see it.
# Marks are the student's grade.
dialogs-finish-marks-kept = The course keeps your marks.
# The id is a student's id. "Go" means that they are removed.
dialogs-finish-others = Other games of this assignment that have no id go too.
dialogs-finish-undelivered = Not all of your work has reached the gradebook. Copy your record first.
dialogs-finish-copy-first = Copy your record first. It may be all that is left.
# The label of the record, the line of code that holds the student's moves.
dialogs-finish-record = Your record
# The button that does it.
dialogs-finish-confirm = Remove my work
