### What is said about a board to somebody who plays by words, and why a typed line is refused.
###
### A screen reader speaks most of this, and often, so keep it short. The words that a player can
### type are in typed.ftl: call things by the same names in both files.

## The field for typing, and the buttons beside it

# The name of the text field.
speech-field = Move or question
# Button: has the whole board spoken.
speech-read-board = Read the board
# Button: says what remains to be done.
speech-ask-to-do = What is left?
# Button: says where such things are. $name is one of the names below, such as "Dark cells".
speech-ask-where = { $name }?
# Button: repeats the last message.
speech-ask-again = Say it again

## Any board

# The size of a board that is too large to read out: its rows, and the cells in each.
speech-large-board = { $rows } rows of { $columns }.
speech-ask-for-line = Ask for a row or a column.
# $cells lists what is in each cell.
speech-row = Row { $row }: { $cells }.
speech-column = Column { $column }: { $cells }.
# $cell is what is there, such as "dark" or "red".
speech-cell = { $place }: { $cell }.
# Two or more equal cells side by side, within a row's list: "3 dark". $cell is the word for ONE cell and can't change. If it would have to agree, write something like "3 times dark".
speech-run = { $count } { $cell }
# The answers to "where". $name is what was asked for, singular or plural and of any gender: "Gap", "Dark cells", "red", "5".
speech-nowhere = { $name }: none.
speech-places = { $name }: { $places }.
# $listed is always 8, and $all is more.
speech-first-places = { $name }, the first { $listed } of { $all }: { $places }.
# One of those $places. $what is, for example, "clue 1", "3 red", "east" or a tile's number.
speech-landmark = { $what } at { $place }
# What stands between two of those $places, which have commas within them.
speech-between-places = ;{ " " }
# $board is the goal read out in whole sentences: "Row 1: 1, 2, 3. Row 2: …"
speech-goal = The goal: { $board }

## Why a typed line is refused, in any game

# $help is the word to type: the first of typed-help.
speech-empty-line = Type a move, a question, or { $help }.
# $word and $after are the player's own words.
speech-unknown-start = “{ $word }” is no move or question here. Type { $help } for a list.
speech-unknown-word = “{ $word }” isn't understood after “{ $after }”. Nothing was done.
speech-unfinished = Something is missing after “{ $word }”. Type { $help } for a list.
# The line lacks a row's or a column's number.
speech-no-place = That takes a row and a column for each place.
# $size is, for example, 7×7.
speech-no-cell = There is no row { $row }, column { $column } on this { $size } board.
speech-no-row = There is no row { $row }: the last is { $last }.
speech-no-column = There is no column { $column }: the last is { $last }.
speech-no-change = That would change nothing, so no move was made.
speech-game-over = The game is over.
# A trial is a run of moves that the player tries out, and then keeps or discards.
speech-no-trial = No trial is open.
speech-no-hint = No hint has offered a move to make.
speech-not-now = That can't be done now.

## The sliding puzzle. A tile is "home" when it is where the goal has it.

# The empty cell, within a row's list: "gap, 4, 6".
speech-gap = gap
# Names of things to find. Each begins an answer, and is on a button.
speech-the-gap = Gap
# The tiles that aren't home.
speech-strays = Stray tiles
speech-all-home = Every tile is home.
# $tiles lists the numbers of one or more tiles.
speech-not-home = Not home: { $tiles }.
# $count is over 15. $lowest is the lowest number on any of them.
speech-many-not-home = { $count } tiles aren't home. The lowest is { $lowest }.
speech-no-tile = There is no tile { $tile }.
speech-not-in-line = Tile { $tile } isn't in the gap's row or column.
speech-other-way =
    { $way ->
        [up] Tile { $tile } can only slide up.
        [right] Tile { $tile } can only slide right.
        [down] Tile { $tile } can only slide down.
       *[left] Tile { $tile } can only slide left.
    }
speech-none-slides =
    { $way ->
        [up] No tile can slide up.
        [right] No tile can slide right.
        [down] No tile can slide down.
       *[left] No tile can slide left.
    }

## Light Up: what one cell is, within a row's list

# A block with a number from 0 to 4 on it.
speech-clue = clue { $number }
# A black cell. Noun.
speech-block = block
# A cell with a light bulb in it. Noun.
speech-light = light
# An empty cell that no light reaches.
speech-dark = dark
# An empty cell that a light reaches.
speech-lit = lit
# The same two, where the player has marked that no light goes there.
speech-marked-dark = marked dark
speech-marked-lit = marked lit

## Light Up: names of things to find. Each begins an answer, and the first three are on buttons.

speech-dark-cells = Dark cells
# Clues that have too few lights beside them.
speech-unmet = Unmet clues
# Lights that shine on each other, and clues that can't be met any more.
speech-conflicts = Conflicts
speech-lights = Lights
speech-lit-cells = Lit cells
speech-marks = Marks
speech-blocks = Blocks
speech-clues = Clues
# The clues that show this number.
speech-clues-of = Clue { $number }

## Light Up: sentences

speech-lightup-to-do = Dark cells: { $dark }. Unmet clues: { $unmet }. Conflicts: { $conflicts }.
speech-is-block = There is a block at { $place }.
speech-has-light = There is a light at { $place } already.
speech-has-mark = There is a mark at { $place } already.
speech-has-nothing = There is nothing to clear at { $place }.
speech-no-light = There is no light at { $place }.
speech-no-mark = There is no mark at { $place }.

## Puzzler

# One marble, within a row's list. It also begins the answer to "where red".
speech-color =
    { $color ->
       *[red] red
        [blue] blue
        [yellow] yellow
        [green] green
        [purple] purple
        [orange] orange
        [cyan] cyan
        [pink] pink
        [brown] brown
    }
# One or more marbles of a colour, as an item in a list. Each variant may choose a plural by $count.
speech-marbles =
    { $color ->
       *[red] { $count } red
        [blue] { $count } blue
        [yellow] { $count } yellow
        [green] { $count } green
        [purple] { $count } purple
        [orange] { $count } orange
        [cyan] { $count } cyan
        [pink] { $count } pink
        [brown] { $count } brown
    }
# A cell without a marble, within a row's list.
speech-empty = empty
# Names of things to find. A group is two or more touching marbles of one colour.
speech-groups = Groups
speech-empty-cells = Empty cells
# "Left" is what remains. $marbles is a list such as "3 red, 2 blue", and $groups is a number.
speech-puzzler-to-do = Left: { $marbles }. Groups: { $groups }.
speech-board-clear = The board is clear.
speech-no-marble = There is no marble there.
speech-lone-marble = A lone marble can't be removed.

## Nine Pieces. A seam is where two pieces meet.

# Said before the board is read: each piece's four sides are named in this order.
speech-pieces-preface = Each piece from north, clockwise.
# What stands between two pieces of a row, whose sides have commas between them.
speech-between-pieces = ; next,{ " " }
# $sides lists the piece's four sides. A pinned piece is one that the player has fixed in its place.
speech-pinned-piece = { $sides }, pinned
# Names of things to find.
speech-seams = Wrong seams
speech-pins = Pinned pieces
speech-pieces-to-do = { $wrong } of { $seams } seams are wrong.
speech-is-pinned = The piece at { $place } is pinned already.
speech-not-pinned = The piece at { $place } isn't pinned.

## Laundry Sorter and Drag Grades

# The piece of laundry to sort now. $color is, for example, "red 250, green 240, blue 231".
speech-swatch = Swatch: { $color }.
# The school mark to sort now, from 0 to 100.
speech-score = Score: { $score }.
speech-all-sorted = All is sorted.
# It follows speech-swatch. Name the baskets as the first of typed-whites, typed-darks and typed-colors do.
speech-baskets = It goes into one of: whites, darks, colors.
# It follows speech-score. $bins is "A, B, C, D".
speech-bins = It goes into one of: { $bins }.
# How many items went to the right place, and to a wrong one.
speech-sorted = { $correct } correct, { $incorrect } incorrect.
# How many items remain.
speech-left-to-sort = { $left } of { $all } left.
speech-endless = The game is endless.

## Questions about search algorithms

# How many of the question's steps have been answered.
speech-done = { $done } of { $all } done.
# The depth or cost beyond which this round of the search doesn't go.
speech-limit = Limit { $limit }.
# $name is, for example, "Node 3", and $costs is "g 1, h 4".
speech-node = { $name }: { $costs }.
speech-too-high = “{ $answer }” isn't a whole number from 0 to { $highest }.
