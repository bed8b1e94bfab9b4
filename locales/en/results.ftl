### What is shown when a game has ended: the result card, and the dialog with the whole result.

## The card's buttons. Several share one row on a phone: at most 12 letters, if you can.

# It opens the whole result.
results-details = Details
# It opens the whole result, when the card has room for only some of the mistakes. $mistakes is 5 or more.
results-all-mistakes = All { $mistakes } mistakes
# It opens a look back at the game's moves.
results-review = Review
# A verb.
results-share = Share
# The same board again.
results-try-again = Try again
# A new board.
results-play-again = Play again
results-next-level = Next level
results-all-levels = All levels
# The next of today's daily puzzles.
results-next-daily = Next daily
# The calendar of daily puzzles.
results-calendar = Calendar

## Labels

# The menu's entry for the result of the most recent game, and that dialog's title.
results-last = Last result
# The name of a list, for a screen reader.
results-mistakes = Mistakes
# A record is a line of code that holds a game's moves, which a student hands in. It is not a best score.
results-record = Record to hand in
# The share of the answers that were correct.
results-right = { $percent }% right

## Stars. Help is a hint, the coach or the solver.

# What a screen reader says for the row of stars. $most is 3.
results-stars = { $won } of { $most } stars
results-stars-unknown = The stars aren't known yet
# $three and $two are the most moves that earn three stars and two. $two is never 1, and $hints is 3.
results-rule-moves =
    { $three ->
        [one] Three stars for up to { $three } move without help, two for up to { $two } moves and { $hints } hints.
       *[other] Three stars for up to { $three } moves without help, two for up to { $two } moves and { $hints } hints.
    }
# That is, for at most a quarter more moves than the fewest possible.
results-rule-near = Three stars for coming within a quarter of the minimum, without help.
# $hints is 3.
results-rule-win = Three stars without help, two with up to { $hints } hints.
# "All right" means that every answer is correct, and $percent is a share of the answers.
results-rule-right = Three stars for all right without help, two for { $percent }%.
results-helped = Won with help.
results-hints =
    { $hints ->
        [one] Won with help: { $hints } hint.
       *[other] Won with help: { $hints } hints.
    }

## The minimum is the fewest moves that solve the board. The solver is the program that looks for it.

results-working = Working out the minimum…
results-no-minimum = The stars need the minimum, which wasn't worked out.
# "That" is the player's number of moves, which stands just above.
results-is-minimum = That is the minimum.
results-minimum =
    { $moves ->
        [one] The minimum is { $moves } move.
       *[other] The minimum is { $moves } moves.
    }
results-none-shorter = The solver found no shorter way, but proved no minimum.
results-shorter =
    { $moves ->
        [one] The solver found a way in { $moves } move, but proved no minimum.
       *[other] The solver found a way in { $moves } moves, but proved no minimum.
    }
# What an assignment asks for its top grade. Keep the variant [0].
results-full-marks =
    { $moves ->
        [0] Full marks take the minimum of moves.
        [one] Full marks take at most { $moves } move more than the minimum.
       *[other] Full marks take at most { $moves } moves more than the minimum.
    }

## What a game took. $time is such as 4:07. Tries are tries at the answer to a question.

results-moves =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } move, with help.
               *[other] { $moves } moves, with help.
            }
       *[no]
            { $moves ->
                [one] { $moves } move.
               *[other] { $moves } moves.
            }
    }
results-moves-timed =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } move in { $time }, with help.
               *[other] { $moves } moves in { $time }, with help.
            }
       *[no]
            { $moves ->
                [one] { $moves } move in { $time }.
               *[other] { $moves } moves in { $time }.
            }
    }
results-tries =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } try, with help.
               *[other] { $tries } tries, with help.
            }
       *[no]
            { $tries ->
                [one] { $tries } try.
               *[other] { $tries } tries.
            }
    }
results-tries-timed =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } try in { $time }, with help.
               *[other] { $tries } tries in { $time }, with help.
            }
       *[no]
            { $tries ->
                [one] { $tries } try in { $time }.
               *[other] { $tries } tries in { $time }.
            }
    }
# Moves per second. $moves has two decimal places.
results-pace = { $moves } moves a second.
# Seconds, to two decimal places. \u00A0 is a space that doesn't break.
results-seconds = { $seconds }{ "\u00A0" }s
# How long each row of a sliding puzzle took. $rows is a list of times, and $rest is the time for the last two rows together.
results-rows = Rows: { $rows }, last two { $rest }.

## Personal bests

# $metrics lists what the player did better at, such as "time, moves".
results-best = A new personal best: { $metrics }!
results-best-unsaved = This result couldn't be stored with your bests.

## Sharing

# What a player sends to a friend. A link follows it. $stars is such as ★★☆, and $title such as "Light Up, Level 3". Ninefold is the site's name.
results-invitation = { $stars } for { $title } in Ninefold. Your turn:
