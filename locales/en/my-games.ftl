### My games: the page with what the player has saved, the history of their wins, and their bests.
### "Marks" are a student's grade. A "record" is a line of code letters that holds a student's moves, which they hand in.

## The page and its three tabs

# The name of the row of tabs, heard only by a screen reader.
my-games-tabs = Parts of this page
# A tab: the things that are saved.
my-games-saved = Saved
# A tab, and the page's title: the player's results over time.
my-games-history = History
# A tab, and the page's title.
my-games-bests = Personal bests
# A link.
my-games-manual = This page in the manual

## The browser's storage

my-games-storage-blocked = This browser blocks storage here, so nothing that you play is saved.
my-games-storage-tight = The browser's storage is nearly full, and new moves may soon not be saved. Export a backup, then delete what you don't need. Pictures take the most room.
# "These" are the saved games, puzzles and pictures below, here and in the next message.
my-games-storage-lasts = These stay in this browser until you delete them or clear its data.
my-games-storage-may-go = This browser may clear these when it runs short of space, after some days without a visit, or when a private window closes. Export a backup to be safe.

## The sections of the Saved tab: each has a heading, and a note under that

my-games-none = Nothing is here yet. Each game that you begin is saved at every move, and waits here until you finish it.
my-games-assignments = Assignments
my-games-assignments-note = They stay until you delete them. What you play from here isn't sent to a course: hand in its record.
# Games that aren't finished.
my-games-in-progress = In progress
# $games is how many are kept, which is more than one.
my-games-in-progress-note = Of the games that you left for a new one, the latest { $games } stay and older ones are dropped.
my-games-code = Your Python code
# "It" is the code.
my-games-code-note = It stays until you delete it.
my-games-puzzles = Your puzzles
my-games-pictures = Your pictures
# Saved games that couldn't be opened, and are kept apart.
my-games-set-aside = Set aside
# The note under each of the last three headings, so it must fit puzzles, pictures and saved games.
my-games-they-stay = They stay until you delete them.
my-games-latest-results = Latest results
# A game that was won. $time is how long it took, such as 4:07.
my-games-result =
    { $moves ->
        [one] { $moves } move in { $time }
       *[other] { $moves } moves in { $time }
    }
my-games-result-helped =
    { $moves ->
        [one] { $moves } move in { $time }, with help
       *[other] { $moves } moves in { $time }, with help
    }

## The card of one saved thing: its title, and a few short lines under that

# The title of a puzzle that the player made, until they name it. $number is 1, 2 and so on.
my-games-draft = Puzzle { $number }
# The title of a second copy of such a puzzle. "Copy" is a noun.
my-games-draft-copy = { $name } (copy)
# The title of such a puzzle, if its name was left empty.
my-games-untitled = Untitled
# The title of a picture that has no name.
my-games-your-picture = Your picture
# It stands in place of a date. The version is of Ninefold.
my-games-undated-save = Saved by an earlier version
my-games-finished =
    { $moves ->
        [one] Finished in { $moves } move
       *[other] Finished in { $moves } moves
    }
# Tries at the answer to a question.
my-games-finished-tries =
    { $tries ->
        [one] Finished in { $tries } try
       *[other] Finished in { $tries } tries
    }
# The game isn't won, and no move is left.
my-games-stuck =
    { $moves ->
        [one] Stuck after { $moves } move
       *[other] Stuck after { $moves } moves
    }
my-games-stuck-tries =
    { $tries ->
        [one] Stuck after { $tries } try
       *[other] Stuck after { $tries } tries
    }
# A figure after its name, such as "Score 120" or "Time 4:07". Personal bests are written so too.
my-games-figure = { $label } { $value }
# The player had a hint, or used the solver.
my-games-with-help = With help
# $id is what the student typed as their id.
my-games-student = Student { $id }
my-games-marks = Marks: { $marks }%
# "It" is the assignment.
my-games-marks-no-link = Open its own link again for the marks and the record.
# The minimum is the fewest moves that solve the puzzle.
my-games-marks-unknown = The marks depend on the minimum, which isn't known yet.
# Lines of code.
my-games-code-lines =
    { $lines ->
        [one] Python, { $lines } line
       *[other] Python, { $lines } lines
    }
my-games-code-versions =
    { $versions ->
        [one] { $versions } earlier version
       *[other] { $versions } earlier versions
    }
# Where the player's own puzzle was made. $game is a game's title, such as Light Up.
my-games-editor = { $game } editor
# On the card of a game that was set aside. The card is what is pressed.
my-games-try-again = Press to try it again.
# The title of a saved game that a newer version of Ninefold wrote.
my-games-newer = From a newer version
# Reload the page.
my-games-newer-advice = Reload while online to open it.
# The title of a saved game that is damaged.
my-games-damaged = A damaged save
my-games-damaged-advice = It can't be read.
# "It" is the saved game, of either kind.
my-games-download = Press to download it.
# A button with only an icon. $title is the card's.
my-games-delete = Delete { $title }
my-games-deleted = “{ $title }” is deleted.
# "It" is whatever the card shows: a game, a puzzle, a picture or code.
my-games-cant-open = It can't be opened: the browser's storage is blocked or full.
# The player pressed Undo after deleting it.
my-games-cant-bring-back = It can't be brought back: the browser's storage is full.

## Work that was done under a student's id, which shows only once that id is typed

# Two lines on the card of such work.
my-games-hidden = Done under a student id
my-games-hidden-press = Press it if it is yours.
# The title of the dialog that asks for the id. "It" is the work.
my-games-id-title = Is it yours?
my-games-id-ask = This was done under a student id. Type yours to see it.
my-games-id-label = Student id
my-games-id-wrong = It was done under another id.
# A button.
my-games-id-show = Show my work
my-games-id-shown = Showing the work of { $id }.
# "This" is the button that removes the student's work.
my-games-remove-all = This removes all of your assignments from this browser, with your id.
my-games-remove-warning = First copy any record that you still have to hand in.

## The History tab. A "game" is one that was played and won.

my-games-history-none = Nothing is here yet. Each game that you win adds its time and its moves.
# The label of a list with entries such as "15-Puzzle, 4×4, hard".
my-games-choose-group = Game and size
# An entry of that list, for boards that weren't random. $deal is such as "15-Puzzle, 4×4, hard".
my-games-not-dealt = { $deal } (levels, daily or chosen boards)
# The label of the list of what to measure: time, moves, score or moves a second.
my-games-choose-figure = Figure
# Moves per second. It is also the heading of a narrow column.
my-games-pace = Moves a second
# The heading over the best time, moves or score of a single game.
my-games-best-game = Best game
# The best average of 5 or 12 games in a row. { "\u00A0" } is a space at which no line breaks.
my-games-best-average = Best average of{ "\u00A0" }{ $games }
# Under each best: the time, moves or score of the latest game, or the latest average.
my-games-latest = Latest { $value }
my-games-history-note = An average leaves out the best and the worst of its games. A game with help, or a second win of the same game, counts for nothing.
# A chart, as a screen reader hears it. $games is at least 2.
my-games-chart =
    { $figure ->
       *[time] Time in each of { $games } games. The table has the figures.
        [moves] Moves in each of { $games } games. The table has the figures.
        [score] Score in each of { $games } games. The table has the figures.
        [pace] Moves a second in each of { $games } games. The table has the figures.
    }
# One game that was played: in the chart's legend, and the heading of the table's first column.
my-games-game = Game
# In the legend: a game that is left out of bests and averages.
my-games-uncounted = Doesn't count
# In the legend: the average of 5 games in a row, and of 12.
my-games-line-of-5 = Average of 5
my-games-line-of-12 = Average of 12
# The table's name, heard only by a screen reader.
my-games-table = Results, newest first
# The heading of a narrow column: the average of 5 or 12 games in a row.
my-games-average = Average of{ "\u00A0" }{ $games }
# It stands in place of a game's date.
my-games-undated = Undated
# Under a game's date. $time is how long it took, such as 4:07.25. One of the next two may follow.
my-games-row =
    { $moves ->
        [one] { $moves } move in { $time }.
       *[other] { $moves } moves in { $time }.
    }
my-games-row-helped = With help.
# The player had already won this same game.
my-games-row-repeat = Won before.
# Buttons under the table. $games is 20.
my-games-show-latest = Show the latest { $games }
my-games-show-all = Show all
my-games-export-csv = Export as CSV

## The Personal bests tab

# "None" and "one" are personal bests.
my-games-bests-none = None yet. Win a new game without help to set one.
my-games-bests-note = Only your first win of a random board counts, and only without help.
# How long a game took, as it stands in "A new personal best: moves, time!"
my-games-best-time = time

## The backup: one file with all that is stored

# Buttons, which are verbs.
my-games-export = Export
my-games-import = Import
# Leave “Ninefold backup” in English: the file starts with those words in every language.
my-games-import-no-backup = This file isn't a Ninefold backup: those start with “Ninefold backup”.
my-games-import-newer = This backup comes from a newer version of Ninefold.
my-games-import-cut-off = This backup is cut off: its end is missing. Nothing was imported.
my-games-import-damaged = This backup was changed or damaged after it was exported. Nothing was imported.
my-games-import-unsaved = The browser's storage is blocked, or too full for this backup. Nothing was imported.
my-games-nothing-added = Nothing was added: this browser already has all of the backup's games and progress.
# What an import added. $list has one or more of the messages below: "Added: 2 games, 1 setting."
my-games-added = Added: { $list }.
my-games-added-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# Puzzles that the player made in an editor.
my-games-added-drafts =
    { $count ->
        [one] { $count } puzzle of your own
       *[other] { $count } puzzles of your own
    }
# Python code.
my-games-added-code =
    { $count ->
        [one] { $count } version of your code
       *[other] { $count } versions of your code
    }
my-games-added-pictures =
    { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    }
# Results of games that were won.
my-games-added-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
# Wins of daily puzzles.
my-games-added-days =
    { $count ->
        [one] { $count } daily puzzle
       *[other] { $count } daily puzzles
    }
# Levels that were won.
my-games-added-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
my-games-added-bests =
    { $count ->
        [one] { $count } personal best
       *[other] { $count } personal bests
    }
my-games-added-lessons =
    { $count ->
        [one] { $count } finished lesson
       *[other] { $count } finished lessons
    }
# A student's work on puzzles that a course set.
my-games-added-coursework =
    { $count ->
        [one] { $count } puzzle of a course
       *[other] { $count } puzzles of a course
    }
# Said to an instructor.
my-games-added-assignments =
    { $count ->
        [one] { $count } assignment that you made
       *[other] { $count } assignments that you made
    }
# A stored note that a hint or the solver was used on a board.
my-games-added-helped =
    { $count ->
        [one] { $count } note of help with a board
       *[other] { $count } notes of help with a board
    }
my-games-added-settings =
    { $count ->
        [one] { $count } setting
       *[other] { $count } settings
    }
# Saved games that can't be opened.
my-games-added-aside =
    { $count ->
        [one] { $count } save that is set aside
       *[other] { $count } saves that are set aside
    }
my-games-added-other =
    { $count ->
        [one] { $count } other item
       *[other] { $count } other items
    }
