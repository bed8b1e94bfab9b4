### The page of a lesson. What each lesson teaches is in its game's file.

# The title of the browser's tab. $title is the lesson's, and "it" is the puzzle.
lessons-page-title = Learn to solve it: { $title }
# A lesson's heading: its number and its title.
lessons-numbered = { $number }. { $title }
# The link to a lesson that the player has finished, for a screen reader.
lessons-numbered-done = { $number }. { $title }, done
# A small button, and the title of the dialog that it opens.
lessons-all = All lessons
# How many of a game's lessons the player has finished.
lessons-progress = { $done } of { $all } done
# A button.
lessons-next = Next lesson
# A button.
lessons-play-levels = Play the levels
# The name of the box with the lesson's advice, for a screen reader.
lessons-coach = The coach
# One of several sentences that list the keys: a key, and what it does.
lessons-key = { $key }: { $effect }.
# $name is what a link gives as a game's name.
lessons-none = There are no lessons for “{ $name }”.
