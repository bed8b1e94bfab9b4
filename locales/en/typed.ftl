### The words in which a player types or dictates moves and questions, and the help about them.
###
### Most messages here are LISTS of ways to say one thing, with commas (, ， 、 ،) between them. Don't
### translate them word for word: list what people would type, in as many ways as are natural.
### - English lines always work as well, and win, so leave the English words out. Don't list one with another meaning.
### - A line is read from left to right, and the longest phrase that fits is taken. A word that fits nothing refuses the line.
### - # shows where the number, the name or the rest of the line stands: "第#行", "# suivant", "Licht # aus".
###   A phrase without # has it at its end. Use # only in lists whose comment mentions it, and once in a phrase.
### - These make no difference: capitals, accents, ß or ss, Arabic vowel marks and tatweel, أ إ آ or ا, ى or ي, ة or ه,
###   punctuation, hyphens, the kind of digits, and spaces in Chinese.
### - These do, so list each form: endings, plurals, ü or ue, and what is joined to a word (l'indice, الصف, والعمود).
### - No phrase may be in two lists under one heading. { "" } is a list with nothing in it.

## Words that can stand anywhere

# Words that mean nothing and are passed over, such as articles and "please". Other lists needn't have them. None may be a number, or change what a line means.
typed-fillers = the, please
# Each entry is a number in digits, a space, and one way to spell it. A number may have several entries, for genders and ordinals: "1 un, 1 une, 1 première".
# Go up to 15 at least. Add any higher number that is made only of listed words, or "dix-sept" would be read as 10 and 7.
typed-numbers = 0 zero, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve, 13 thirteen, 14 fourteen, 15 fifteen

## A cell, within a move or question: [before] row column [after]. Two bare numbers do too: "3 4".

# What may stand before it: "AT row 3 column 4".
typed-before-cell = at, on, in, from, cell, at cell, on cell, in cell
# Its row and its column, in either order. # is the number. An "and" between the two belongs to these phrases: "y columna #".
typed-cell-row = row #
typed-cell-column = column #, col #
# What may stand after it, as in 第3行第4列的格子. English has nothing.
typed-after-cell = { "" }

## Commands and questions, in every game. Each is a whole line. The help shows the first of each list, without its #.

# Repeats the last message.
typed-again = again, repeat, say again, say it again
typed-help = help, keys
# These do what the buttons of the same names do, so list those names.
typed-undo = undo
typed-redo = redo
typed-restart = restart
typed-hint = hint
# Makes the move that a hint has offered.
typed-do-it = do it
# Begin a trial, keep its moves, and take them back.
typed-try = try
typed-keep = keep, keep trial
typed-discard = discard, discard trial
# Asks what remains to be done.
typed-to-do = to do, todo, status, what is left, what's left
# Has the whole board spoken.
typed-board = board, read, read board
# Has a row or a column spoken. # is its number, which may be left out. Begin with the bare noun.
typed-row = row #, read row #
typed-column = column #, col #, read column #
# Asks what is in a cell. # is the cell.
typed-cell = cell #, read cell #, what is #, what's #
# Ask where a thing is, and go to the next or the previous one. # is the thing, from the lists of things below. It may be left out.
typed-where = where #, where is #, where are #, where's #
typed-next = next #
typed-previous = previous #

## The sliding puzzle: moves. A move is [slide] tile [way], or [slide] way. Several may follow each other.

# What may stand before a move. # is the rest of the line: "# schieben".
typed-slide = slide #, move #
# A tile, in a move and as a thing to find. # is its number.
typed-tile = #, tile #, tiles #
# The way in which a tile goes. A verb that stands beside the way belongs here: "向上滑动".
typed-up = up
typed-right = right, to right
typed-down = down
typed-left = left, to left
# What may stand between two moves.
typed-then = and, then, and then

## The sliding puzzle: things to find. In every game, a thing's name in speech.ftl is understood too. List the singular as well, for "next".

typed-the-gap = gap, blank, 0
typed-strays = stray tiles, stray tile, stray, strays

## Light Up: moves. Each phrase is a whole line, and # is the cell.

typed-put-light = light #, l #, put light #, put a light #, turn on light #, turn light on #
typed-put-mark = mark #, x #, put mark #, put a mark #
# Takes away a light or a mark, whichever is there.
typed-clear = clear #, empty #, remove #
typed-take-light = light off #, unlight #, remove light #, turn off light #, turn light off #
typed-take-mark = mark off #, unmark #, remove mark #

## Light Up: things to find

typed-dark-cells = dark cells, dark cell, dark
typed-unmet = unmet clues, unmet clue, unmet
typed-conflicts = conflicts, conflict
typed-lights = lights, light
typed-lit-cells = lit cells, lit cell, lit
typed-marks = marks, mark, marked, marked cells, marked cell
typed-blocks = blocks, block
typed-clues = clues, clue
# The clues that show one number. # is that number.
typed-clue = clue #, #

## Puzzler: the move. Each phrase is a whole line, and # is a cell of the group.

typed-remove = remove #, remove group #, remove marbles #

## Puzzler: things to find

typed-groups = groups, group
typed-empty-cells = empty cells, empty cell, empty
typed-red = red, reds, red marble, red marbles
typed-blue = blue, blues, blue marble, blue marbles
typed-yellow = yellow, yellows, yellow marble, yellow marbles
typed-green = green, greens, green marble, green marbles
typed-purple = purple, purples, purple marble, purple marbles
typed-orange = orange, oranges, orange marble, orange marbles
typed-cyan = cyan, cyans, cyan marble, cyan marbles
typed-pink = pink, pinks, pink marble, pink marbles
typed-brown = brown, browns, brown marble, brown marbles

## Nine Pieces: moves. Each phrase is a whole line, and # is a piece: [piece] cell.

# Here # is two pieces: piece [with] piece.
typed-swap = swap #
# A quarter turn. The way may follow the piece: "gira # a la izquierda".
typed-turn-left = left #, turn left #
typed-turn-right = right #, turn right #
# The verb alone. Here # is a piece and then one of the two ways below: "TURN 1 2 to the left".
typed-turn = turn #
# Fix a piece in its place, and free it.
typed-pin = pin #
typed-unpin = unpin #, free #

## Nine Pieces: words within a move

# What may stand before a piece's cell.
typed-piece = piece
# What may stand between the two pieces of a swap.
typed-with = with, and, to
# The ways that end a line of typed-turn.
typed-leftward = left, to left
typed-rightward = right, to right

## Nine Pieces: things to find

typed-seams = wrong seams, wrong seam, wrong, seams, seam
typed-pins = pinned pieces, pinned piece, pinned, pins, pin
# The pictures on the pieces. Call them as pieces.ftl does.
typed-balloon = balloon, balloons
typed-gecko = gecko, geckos
typed-owl = owl, owls
typed-strawberry = strawberry, strawberries, strawberrys
typed-fish = fish, fishs
typed-key = key, keys
typed-mushroom = mushroom, mushrooms
typed-rocket = rocket, rockets
typed-tulip = tulip, tulips
typed-cactus = cactus, cactuss
# A picture that is only a letter. # is that letter.
typed-letter = letter #, letter #s
# The upper and the lower half of a picture. # is any of that picture's phrases above.
typed-top = # top, # tops, # top half
typed-bottom = # bottom, # bottoms, # bottom half

## Laundry Sorter and Drag Grades: a move is [put] [into] basket, or [put] [into] bin.

# Here # is the rest of the line: "# legen".
typed-put = put #, put it #, drop #, drop it #
typed-into = in, into, to
# The three baskets. The letters w, d and c always mean these three, in this order.
typed-whites = whites, white, w
typed-darks = darks, dark, d
typed-colors = colors, color, colours, colour, c
# A bin. # is its letter, from A to D.
typed-bin = #, bin #, grade #

## Questions about search algorithms. Each phrase is a whole line.

# Picks a node. # is its number.
typed-node = node #, take #, take node #
# Gives the heuristic's value. # is that number.
typed-value = h #, h is #, h equals #
# Begins the search again with a higher limit.
typed-new-round = new round, new

## Examples in the help. Each is ONE line, which the lists above must allow.

typed-example-row = row 2
typed-next-the-gap = next gap
typed-next-strays = next stray tiles
typed-next-dark-cells = next dark cells
typed-next-unmet = next unmet clues
typed-next-conflicts = next conflicts
typed-next-groups = next groups
typed-next-seams = next wrong seams

## The help, which is ordinary text and no lists: a key or a line, and beside it what that does

# In the empty text field. $line is an example of a move, and $help is the word to type for help.
typed-placeholder = { $line }, or { $help }
# $key is a letter on the keyboard.
typed-key-or-line = { $key }, or type “{ $line }”
typed-type-line = Type “{ $line }”
typed-does-board = say everything on the board
typed-does-to-do = say what is left to do
typed-does-again = say the last message again
typed-does-row = say the cursor's row, or a typed one: { typed-example-row }
# "its" is the cursor's.
typed-does-column = say its column, or a typed one
# "it" is the typed word "where".
typed-does-where = find things, or those that you name after it
# Beside a line such as "next gap": the cursor goes there, or with Shift to the previous one.
typed-does-jump = go there; with Shift, go back
# Beside the key /. "The line" is the text field, and Escape is the key.
typed-does-slash = go to the line for typing; Escape leads back
# The values in these three are words to type: the first of each list above.
typed-does-undo = take a move back; likewise { $redo } and { $restart }
typed-does-hint = ask for a hint; “{ $accept }” then makes the move that it offers
typed-does-try = begin a trial; “{ $keep }” or “{ $discard }” ends it
