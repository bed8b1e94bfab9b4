### What a student is told of an assignment: its terms, their id, their marks and their record.
### Marks are the grade, from 0 to 100%. The gradebook is that of a course platform, such as Moodle.
### A record is a line of text with a student's moves, which they hand in where there is no gradebook.

## The strip under the heading. Space is tight.

# Its name, for a screen reader.
assignment-name = Assignment
# $id is the student's name or number.
assignment-id = Id: { $id }
# A button after the id, and the same for a screen reader, which must contain the first.
assignment-change = Change
assignment-change-id = Change the id
# What earns 100%. $moves is how many moves more than the fewest possible are allowed. Keep the variant [0].
assignment-full-within =
    { $moves ->
        [0] Full marks: the fewest moves.
        [one] Full marks: the minimum + { $moves } move.
       *[other] Full marks: the minimum + { $moves } moves.
    }
# "It" is the puzzle.
assignment-full-for-solving = Full marks for solving it.
# The share is the proportion of right answers.
assignment-by-share = Marked by the share that you get right.
# Free: it is allowed, and costs no marks. Help is both hints and the solver.
assignment-help-free = Help is free.
assignment-hints-free = Hints are free.
assignment-no-hints = No hints.
assignment-no-help = No help.
assignment-being-marked = Solved. Stay here while it is marked…
assignment-no-marks = No marks yet.
assignment-marks = Marks: { $marks }%.

## What has become of the marks. Each follows "Marks: 80%."

assignment-hand-in = Hand in your record.
assignment-sending = Sending…
assignment-stored = In the gradebook.
assignment-moves-unsaved = Your latest moves aren't saved.
# The marks were handed to the page around the puzzle.
assignment-passed = Passed to the course page.
assignment-not-stored = Not in the gradebook.
assignment-unreachable = The gradebook can't be reached.
# The platform has opened a closed attempt, only to be looked at.
assignment-review = This is a review: nothing new is recorded.
assignment-preview = This is a preview: nothing is recorded.
assignment-practice = This board is only practice.
# The puzzle is one of a problem set, whose record holds this result too.
assignment-in-set-record = The set's record has it.

## Warnings

assignment-moves-failed = The gradebook has your marks, but not your latest moves. This page keeps trying.
assignment-marks-failed = Your marks haven't reached the gradebook. This page keeps trying while it is open.
# "A new one" is a new attempt, on the course platform.
assignment-attempt-closed = This attempt is closed, so your better marks aren't recorded. Start a new one.
# To enter the activity is to open the assignment in earnest, on the course platform.
assignment-preview-failed = A preview records nothing. Enter the activity in this browser to send your marks.
# The minimum is the fewest moves that solve the board.
assignment-no-minimum = The minimum, which full marks hang on, wasn't found.
# It follows "A saved game is damaged."
assignment-copy-left = The course platform's copy is left as it is.
# The label of a box with the record in it.
assignment-record-to-hand-in = Record to hand in
# $link is the next message, as a link. A tab is the browser's.
assignment-keep-work = To keep your work: { $link }
assignment-own-tab = Go on in a new tab
# A button. The player is on a board that earns no marks.
assignment-back-to-assigned = Practice board: back to the assigned one

## On a shared computer: whose game is it? Tries are those at the answer to a question.

assignment-whose-won =
    { $moves ->
        [one] This browser has a game that was won in { $moves } move. Is it yours?
       *[other] This browser has a game that was won in { $moves } moves. Is it yours?
    }
assignment-whose-won-tries =
    { $tries ->
        [one] This browser has a game that was won in { $tries } try. Is it yours?
       *[other] This browser has a game that was won in { $tries } tries. Is it yours?
    }
assignment-whose-begun =
    { $moves ->
        [one] This browser has a game with { $moves } move made. Is it yours?
       *[other] This browser has a game with { $moves } moves made. Is it yours?
    }
assignment-whose-begun-tries =
    { $tries ->
        [one] This browser has a game with { $tries } try made. Is it yours?
       *[other] This browser has a game with { $tries } tries made. Is it yours?
    }
# The two buttons that answer.
assignment-mine = Yes, it's mine
assignment-not-mine = No, it isn't

## Asking for the student's id

# A heading, where each student gets a different board.
assignment-own-board = Your own board
assignment-who = Who is playing?
# The board is made from the id.
assignment-id-decides = Your id decides what you are dealt.
assignment-type-id = Type your id as your instructor knows it.
assignment-student-id = Student id
# A checkbox, when the id is being corrected.
assignment-work-is-mine = The work so far is mine: keep it
# A button.
assignment-start = Start

## When the student has left the assignment

# A heading.
assignment-finished = Finished
assignment-work-removed = Your work on this assignment is removed from this browser.
# A button.
assignment-start-again = Start again

## Restoring a student's work from their record. Leave NF1~ as it is.

# A progress bar, for a screen reader.
assignment-restoring-bar = Restoring
assignment-restoring = Restoring your work…
assignment-no-record = There is no record here. One starts with NF1~.
# $text is the beginning of what was pasted.
assignment-not-a-record = “{ $text }” isn't a record, which starts with NF1~.
assignment-record-too-long = A record may be 1 MB at most.
assignment-record-newer = This record comes from a newer version of Ninefold.
assignment-record-changed = This record was cut short or changed: its checksum doesn't match.
assignment-record-of-other = This record was made under the id “{ $id }”, which isn't yours.
assignment-record-unrelated = This record has no moves on any board of this assignment.
