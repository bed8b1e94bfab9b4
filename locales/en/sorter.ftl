### The sorters. In Laundry Sorter, pieces of laundry go into three baskets by their colour. In Drag
### Grades, school scores from 60 to 100 go into four bins, which are A, B, C and D in every language.
### Random Colors is a demonstration of chance beside them.

## Links among the three

# The name of the row of links, heard only by a screen reader.
sorter-nav = Sorters
# Short for Laundry Sorter, as a link and as its tab in the row of games. Space is tight: about 10 letters.
sorter-tab = Laundry
# A link, and the title of its page.
sorter-random-colors = Random Colors

## How to play Laundry Sorter

sorter-laundry-aim = Put each piece of laundry into its basket.
# "Its" is the piece's. Red, green and blue are the RGB values of its colour.
sorter-laundry-rules = Its red, green and blue, each from 0 to 255, decide: a sum below 230 is dark, one above 675 is white, and anything else is a color. A piece that misses its basket comes back.
# This and the next two are captions under small pictures. Each ends with the name of a basket.
sorter-rule-whites = Nearly white goes in whites
sorter-rule-darks = Very dark goes in darks
sorter-rule-colors = All else goes in colors

## How to play Drag Grades

sorter-grades-aim = Put each score into the bin of its grade: the 60s in D, the 70s in C, the 80s in B, and 90 and up in A.
sorter-grades-rules = A score stays where it falls: green with a tick in the right bin, red with a cross in a wrong one, and blue with a question mark outside.
# This and the next two are captions under small pictures.
sorter-rule-top = 90 and up goes in A
sorter-rule-rest = 80s are B, 70s C, 60s D
sorter-rule-wrong = A wrong drop stays wrong

## Tables of controls. Each row has a gesture, a key or a typed line, and then what it "does".

# With a mouse or a finger.
sorter-drag = Drag
sorter-laundry-drag-does = carry the piece to a basket
sorter-laundry-press = Click or tap a basket
# The key Enter.
sorter-laundry-enter = Enter on a basket
# What either of those two does.
sorter-laundry-press-does = drop the piece there
# These keys are the same in every language.
sorter-laundry-keys = W, D, C, or 1, 2, 3
# Keep the baskets in this order, which is that of the keys.
sorter-laundry-keys-does = drop it into whites, darks or colors
# An example of a typed line: a basket. It must be a word that your translation lets a player type.
sorter-laundry-typed = darks
# It names the other two baskets, also as they can be typed.
sorter-laundry-typed-does = drop the piece there; likewise whites and colors
sorter-grades-drag-does = carry the score to a bin
sorter-grades-press = Click or tap a bin
# The key Enter.
sorter-grades-enter = Enter on a bin
# What either of those two does.
sorter-grades-press-does = drop the score there
# These keys are the same in every language.
sorter-grades-keys = A to D, or 1 to 4
sorter-grades-keys-does = drop it into that bin
# An example of a typed line: a bin. Keep the letter.
sorter-grades-typed = B
sorter-grades-typed-does = drop the score into that bin

## Choosing a new game. An "item" is a piece of laundry or a score.

# This and the next two are buttons that start a game of that length.
sorter-short = Short
sorter-long = Long
# Also an entry in the list of lengths.
sorter-endless = Endless
# Under "Endless" on its button.
sorter-no-limit = no limit
# Under "Short" or "Long", and as a fact in a list.
sorter-items =
    { $items ->
        [one] { $items } item
       *[other] { $items } items
    }
# The label of a list: how long a game is.
sorter-length = Length
# A game with so many items.
sorter-round = A round of { $items }
# A noun, the label of a list: how often each kind of laundry comes.
sorter-mix = Mix
# Every RGB value is as likely as any other, so most pieces are neither white nor dark.
sorter-mix-uniform = Uniform: mostly colors
# Whites, darks and colors come equally often.
sorter-mix-balanced = Balanced: a third of each
# This and the next are the mix as a fact in a list: "10 items, uniform".
sorter-fact-uniform = uniform
sorter-fact-balanced = balanced
# A format in which a round can be shared: as plain text.
sorter-share-text = Text
# A setting.
sorter-values = Show the RGB values

## The table that is played on

# This and the next two are the tags on the baskets of laundry. Space is tight: about 9 letters.
sorter-whites = whites
sorter-darks = darks
sorter-colors = colors
# A colour by its RGB values, each from 0 to 255.
sorter-rgb = red { $red }, green { $green }, blue { $blue }
# The piece of laundry to sort, heard only by a screen reader. $color is sorter-rgb.
sorter-swatch = Swatch: { $color }
# The school score to sort, heard only by a screen reader.
sorter-score = Score: { $score }
# A picture of a scale, as a screen reader hears it. All three values are sums of red, green and blue.
sorter-scale = The sum is { $sum }. Below { $dark } is dark, above { $white } is white.
# This and the next two share one line of a phone's screen.
sorter-correct = Correct = { $count }
# Which item is being sorted: "3 of 10".
sorter-progress = { $number } of { $items }
sorter-incorrect = Incorrect = { $count }

## What is said after a drop. $sum is a colour's red, green and blue added up. $home is the letter
## of the bin where a score belongs, and $bin that of the one where it was put.

sorter-laundry-right =
    { $basket ->
        [whites] Correct: a sum of { $sum } goes with the whites.
        [darks] Correct: a sum of { $sum } goes with the darks.
       *[colors] Correct: a sum of { $sum } goes with the colors.
    }
sorter-laundry-wrong =
    { $basket ->
        [whites] Incorrect: a sum of { $sum } doesn't go with the whites. Try again.
        [darks] Incorrect: a sum of { $sum } doesn't go with the darks. Try again.
       *[colors] Incorrect: a sum of { $sum } doesn't go with the colors. Try again.
    }
sorter-laundry-outside = That fell outside the baskets, so it doesn't count.
sorter-grades-right = Correct: { $score } goes in { $home }.
sorter-grades-wrong = { $score } belongs in { $home }, not { $bin }.
sorter-grades-outside = { $score } fell outside; it belongs in { $home }.

## The result of a round

# The heading after a round with no mistake, in either game. It also means perfectly clean.
sorter-spotless = Spotless!
# The heading after any other round.
sorter-all-sorted = All sorted
sorter-first-try = { $right } of { $items } right at the first try.
# The heading of a personal best: the share of the items that were sorted correctly.
sorter-best = Percent right
# The same, as in "A new personal best: percent right, time!"
sorter-best-noun = percent right

## Lines in the list of a round's mistakes, with no full stop

# $addition is a colour's values added up, such as "20 + 30 + 40 = 90".
# $home is the basket where it belongs, and $basket the one where it was put.
sorter-mistake-basket =
    { $home ->
        [whites]
            { $basket ->
                [darks] { $addition } belongs in whites, not darks
               *[colors] { $addition } belongs in whites, not colors
            }
        [darks]
            { $basket ->
                [whites] { $addition } belongs in darks, not whites
               *[colors] { $addition } belongs in darks, not colors
            }
       *[colors]
            { $basket ->
                [whites] { $addition } belongs in colors, not whites
               *[darks] { $addition } belongs in colors, not darks
            }
    }
# $home and $bin are the letters of bins.
sorter-mistake-bin = { $score } belongs in { $home }, not { $bin }
sorter-mistake-outside = { $score } fell outside; it belongs in { $home }

## Random Colors. To "draw" is to pick at random, as in a lottery. Each colour that is drawn has
## a $shade: it counts as white, as dark, or as a color, like the laundry.

# Under a picture of a towel.
sorter-draw-prompt = Click the cloth for a color.
# That picture as a button, heard only by a screen reader.
sorter-draw-one = Draw a color
# $sum is the colour's red, green and blue added up.
sorter-draw-total =
    { $shade ->
        [white] Total { $sum }: white
        [dark] Total { $sum }: dark
       *[color] Total { $sum }: color
    }
# This and the next are buttons that choose a mix. See sorter-mix.
sorter-use-uniform = Uniform mix
sorter-use-balanced = Balanced mix
# A button that draws a thousand colours.
sorter-draw-many = Draw 1,000
# A button that draws a thousand colours from each mix.
sorter-draw-both = 1,000 of each
sorter-draw-reset = Reset the counts
# This and the next name the chart of a mix.
sorter-chart-uniform = Uniform
sorter-chart-balanced = Balanced
# A chart's heading. $mix is one of those two names, and $count is how many colours were drawn.
sorter-chart-heading = { $mix }: { $count } drawn
# How many of them had this shade.
sorter-chart-count =
    { $shade ->
        [white] white = { $count }
        [dark] dark = { $count }
       *[color] color = { $count }
    }
# "dark = 118 (11.80%), expected 12.24%". $tally is sorter-chart-count, and must stay first.
sorter-chart-bar = { $tally } ({ $share }%), expected { $expected }%
