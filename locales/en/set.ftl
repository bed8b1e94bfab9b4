### A problem set: several puzzles that an instructor gives as one assignment, as a student sees them.
### "Marks" are the student's grade. A "record" is a line of code letters that holds their moves, which they hand in.

## The list of puzzles

# The title of a set that has none of its own, and what a screen reader calls the bar over one of its puzzles.
set-title = Problem set
# The name of the box with the marks so far, heard only by a screen reader.
set-total = Assignment
set-marks = Marks: { $marks }%.
# The name of a progress bar, heard only by a screen reader.
set-marks-bar = Marks
# The gradebook is where the course's website keeps marks.
set-unreachable = The gradebook can't be reached.
# How many of the set's puzzles are done.
set-done-of = { $done } of { $puzzles } done
# What one puzzle is worth.
set-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# $earned may have a fraction, and can't choose a plural: "2.5 of 3 points".
set-points-of =
    { $points ->
        [one] { $earned } of { $points } point
       *[other] { $earned } of { $points } points
    }
# A puzzle in the list: "2. Light Up".
set-entry = { $number }. { $title }
# Under a puzzle that the instructor named: "Light Up 7×7, easy". $options may be empty.
set-kind = { $game } { $options }
# The four states of a puzzle. Keep them short.
set-to-do = To do
set-begun = Begun
set-unmarked = Open it to get its marks
set-done = Done

## The bar over one puzzle. On a phone, two buttons and the puzzle's number share one row.

# The button back to the list.
set-all-puzzles = All puzzles
set-puzzle-of = Puzzle { $number } of { $puzzles }
# The button to the next puzzle.
set-next = Next
# A verb. It takes that button's place at the last puzzle, and leads to the list.
set-finish = Finish

## Handing in

set-any-order = Do the puzzles in any order. One record will cover them all.
# The label of the box from which the record is copied. My games has it too.
set-record = Record to hand in
# A button.
set-save-record = Save the record as a file
# "It" is the record. To take it is to copy or save it.
set-record-note = It covers all that you have done so far. Take it again if you do more.
set-unsaved = The browser's storage is blocked or full. Take your record before you leave.
# $link is a link that says "Go on in a new tab".
set-adrift = The course isn't saving your work, and a browser may forget it here. { $link }
# $puzzles is how many they are, and $numbers says which: "2 and 5". "Them" is the moves.
set-lacking =
    { $puzzles ->
        [one] This browser lacks the winning moves of puzzle { $numbers }. For the record to count them, restore them from a record or win again here.
       *[other] This browser lacks the winning moves of puzzles { $numbers }. For the record to count them, restore them from a record or win again here.
    }

## Bringing work back from a record

# A button, and the title of its dialog.
set-restore-title = Restore from a record
# The label of the box into which the record is pasted.
set-your-record = Your record
set-restore-note = Any puzzle on which you have done better here stays as it is.
# Two buttons. "Its" is the record's.
set-choose-file = Choose its file
set-restore = Restore
set-restored =
    { $puzzles ->
        [one] Your work on { $puzzles } puzzle is restored.
       *[other] Your work on { $puzzles } puzzles is restored.
    }
set-nothing-restored = You already have all the work in that record.

## Whose work a shared computer has. $date is a date with its time: "Jan 12, 2027, 9:30 AM".

set-whose = This browser has work on this set from { $date }. Is it yours?
set-whose-undated = This browser has work on this set from earlier. Is it yours?
set-whose-several = This browser has work on this set from several people. Is some of it yours?
# The buttons that answer. "It" and "mine" are the work.
set-mine = Yes, it's mine
set-not-mine = No, it isn't
set-mine-from = Mine is from { $date }
set-mine-undated = Mine is from earlier
