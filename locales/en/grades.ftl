### What a student is told of an assignment: its terms, their id, their marks and their record.
### Marks are the grade, from 0 to 100%. The gradebook is that of a course platform, such as Moodle.
### A record is a line of text with a student's moves, which they hand in where there is no gradebook.

## The strip under the heading. Space is tight.

# Its name, for a screen reader.
grades-assignment = Assignment
# $id is the student's name or number.
grades-id = Id: { $id }
# A button after the id, and the same for a screen reader, which must contain the first.
grades-change = Change
grades-change-id = Change the id
# What earns 100%. $moves is how many moves more than the fewest possible are allowed. Keep the variant [0].
grades-full-within =
    { $moves ->
        [0] Full marks: the fewest moves.
        [one] Full marks: the minimum + { $moves } move.
       *[other] Full marks: the minimum + { $moves } moves.
    }
# "It" is the puzzle.
grades-full-for-solving = Full marks for solving it.
# The share is the proportion of right answers.
grades-by-share = Marked by the share that you get right.
# Free: it is allowed, and costs no marks. Help is both hints and the solver.
grades-help-free = Help is free.
grades-hints-free = Hints are free.
grades-no-hints = No hints.
grades-no-help = No help.
grades-being-marked = Solved. Stay here while it is marked…
grades-no-marks = No marks yet.
grades-marks = Marks: { $marks }%.

## What has become of the marks. Each follows "Marks: 80%."

grades-hand-in = Hand in your record.
grades-sending = Sending…
grades-stored = In the gradebook.
grades-moves-unsaved = Your latest moves aren't saved.
# The marks were handed to the page around the puzzle.
grades-passed = Passed to the course page.
grades-not-stored = Not in the gradebook.
grades-unreachable = The gradebook can't be reached.
# The platform has opened a closed attempt, only to be looked at.
grades-review = This is a review: nothing new is recorded.
grades-preview = This is a preview: nothing is recorded.
grades-practice = This board is only practice.
# The puzzle is one of a problem set, whose record holds this result too.
grades-in-set-record = The set's record has it.

## Warnings

grades-moves-failed = The gradebook has your marks, but not your latest moves. This page keeps trying.
grades-marks-failed = Your marks haven't reached the gradebook. This page keeps trying while it is open.
# "A new one" is a new attempt, on the course platform.
grades-attempt-closed = This attempt is closed, so your better marks aren't recorded. Start a new one.
# To enter the activity is to open the assignment in earnest, on the course platform.
grades-preview-failed = A preview records nothing. Enter the activity in this browser to send your marks.
# The minimum is the fewest moves that solve the board.
grades-no-minimum = The minimum, which full marks hang on, wasn't found.
# It follows "A saved game is damaged."
grades-copy-left = The course platform's copy is left as it is.
# The label of a box with the record in it.
grades-record-to-hand-in = Record to hand in
# $link is the next message, as a link. A tab is the browser's.
grades-keep-work = To keep your work: { $link }
grades-own-tab = Go on in a new tab
# A button. The player is on a board that earns no marks.
grades-back-to-assigned = Practice board: back to the assigned one

## On a shared computer: whose game is it? Tries are those at the answer to a question.

grades-whose-won =
    { $moves ->
        [one] This browser has a game that was won in { $moves } move. Is it yours?
       *[other] This browser has a game that was won in { $moves } moves. Is it yours?
    }
grades-whose-won-tries =
    { $tries ->
        [one] This browser has a game that was won in { $tries } try. Is it yours?
       *[other] This browser has a game that was won in { $tries } tries. Is it yours?
    }
grades-whose-begun =
    { $moves ->
        [one] This browser has a game with { $moves } move made. Is it yours?
       *[other] This browser has a game with { $moves } moves made. Is it yours?
    }
grades-whose-begun-tries =
    { $tries ->
        [one] This browser has a game with { $tries } try made. Is it yours?
       *[other] This browser has a game with { $tries } tries made. Is it yours?
    }
# The two buttons that answer.
grades-mine = Yes, it's mine
grades-not-mine = No, it isn't

## Asking for the student's id

# A heading, where each student gets a different board.
grades-own-board = Your own board
grades-who = Who is playing?
# The board is made from the id.
grades-id-decides = Your id decides what you are dealt.
grades-type-id = Type your id as your instructor knows it.
grades-student-id = Student id
# A checkbox, when the id is being corrected.
grades-work-is-mine = The work so far is mine: keep it
# A button.
grades-start = Start

## When the student has left the assignment

# A heading.
grades-finished = Finished
grades-work-removed = Your work on this assignment is removed from this browser.
# A button.
grades-start-again = Start again

## Restoring a student's work from their record. Leave NF1~ as it is.

# A progress bar, for a screen reader.
grades-restoring-bar = Restoring
grades-restoring = Restoring your work…
grades-no-record = There is no record here. One starts with NF1~.
# $text is the beginning of what was pasted.
grades-not-a-record = “{ $text }” isn't a record, which starts with NF1~.
grades-record-too-long = A record may be 1 MB at most.
grades-record-newer = This record comes from a newer version of Ninefold.
grades-record-changed = This record was cut short or changed: its checksum doesn't match.
grades-record-of-other = This record was made under the id “{ $id }”, which isn't yours.
grades-record-unrelated = This record has no moves on any board of this assignment.
