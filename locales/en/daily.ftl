### The daily puzzles and their calendar. A "streak" is a run of days on each of which a daily puzzle was won.

## The page

daily-title = Daily puzzles
# Two short labels, each over a number of days: the streak now, and the longest streak.
daily-streak = Streak
daily-longest = Longest
daily-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
# $date is such as "Tuesday, January 12".
daily-today = Today, { $date }
# A button that goes back to today's puzzles.
daily-to-today = Today
# A verb, on the card of a puzzle that isn't won.
daily-play = Play
daily-note = Everybody gets the same boards, from easy on Monday to hard on Sunday. Win any one of them on its own day to keep your streak.
# The label of a line of text with the day's wins, to copy and send to friends.
daily-share = Line to share
# A part of that line. $days is at least 2.
daily-share-streak = { $days }-day streak
# A link.
daily-manual = Daily puzzles in the manual

## The calendar

daily-previous-month = Previous month
daily-next-month = Next month
# A day, as a screen reader hears it: "Monday, December 28: 8-Puzzle won; Light Up won, late".
daily-day = { $date }: { $tally }
# $tally, if none of the day's puzzles is won.
daily-none-won = none won
# Otherwise $tally has this for each win. $game is a game's title, of any gender.
daily-game-won = { $game } won
# What stands between two of those.
daily-between-wins = { "; " }
# The legend: what each of four marks says about a puzzle. "In time" is by the puzzle's own day, and "late" is after it.
daily-legend-won = won in time
daily-legend-helped = with help
daily-legend-late = late
daily-legend-not-won = not won

## A win, and remarks on it. $win is such as "Won in 4:07", "Light Up won" or "Light Up ✓ 4:07".
## "Early" is before the puzzle's own day, and "late" is after it. "Help" is a hint or the solver.

# On a puzzle's card. $time is how long it took.
daily-won-in = Won in { $time }
daily-helped = { $win }, with help
daily-early = { $win }, early
daily-early-helped = { $win }, early, with help
daily-late = { $win }, late
daily-late-helped = { $win }, late, with help

## What the player is told on winning a daily puzzle

daily-win-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
daily-win-early = This win adds to your streak on the puzzle's own day.
daily-win-late = A win after the puzzle's own day adds to no streak.
daily-win-unsaved = This win couldn't be stored in the calendar.
