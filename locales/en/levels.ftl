### The page of levels. Winning a level earns up to three stars.

## The page

levels-note = Each game goes from easy to hard. No level is locked, so begin where you like.
levels-blocked = This browser's storage is blocked, so your stars can't be kept.
# The name of the links to each game's levels, heard only by a screen reader.
levels-by-game = Levels by game
# The stars that were won, of the most that can be. Heard only by a screen reader.
levels-tally = { $won } of { $most } stars
# A link.
levels-manual = Levels in the manual

## One game's levels

# The button that opens the game's next level, before and after the first star. Both are short verbs.
levels-play = Play
levels-continue = Continue
# The same, as a screen reader hears them. Each must have its button's word in it. $game is a game's title.
levels-play-level = Play { $game }, level { $level }
levels-continue-level = Continue { $game }, level { $level }
# It takes that button's place once all of the game's stars are won. Keep it short.
levels-every-star = Every star!
# The link to one level, as a screen reader hears it. $most is 3.
levels-level = Level { $level }
levels-level-won = Level { $level }, { $stars } of { $most } stars
