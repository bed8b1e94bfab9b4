### Marked questions on search algorithms, for students of artificial intelligence. They use the sliding puzzle.
### Use the terms of your language's textbooks for node, frontier, child, expand, depth, goal and heuristic.
### The letters g (moves so far), h (the heuristic's estimate), f and w stay as they are.
### The "gap" is the empty cell. A tile is "home" when it is where the goal has it.
### A "round" is one iteration of a search that begins again with a higher limit. A "tie" is between equally good nodes.

## The rules

question-aim = Your first try at each step counts.
question-rules = Run a search by hand, by picking the node that is taken next. Or give a heuristic's value for some boards. A wrong answer gets its reason, and then you try again.

## Tables of controls. Each has what the student does, and then ("-does") what that is for.

question-control-node = Click, tap or Enter on a node
question-control-node-does = take it from the frontier
question-control-h = A number, then Enter
question-control-h-does = give h
# An example of a typed answer. Keep it.
question-type-number = 7
question-type-number-does = take that node, or give that h
# A typed command. It must be one that your language's commands accept.
question-type-round = new round
question-type-round-does = begin again with a higher limit

## Algorithms. Each name stands alone in a list, and is the subject of "… takes the deepest."

question-bfs = Breadth-first
question-ucs = Uniform-cost
question-dfs = Depth-first
question-dls = Depth-limited
question-iddfs = Iterative deepening
# Greedy best-first search.
question-greedy = Greedy
question-astar = A*
question-wastar = Weighted A*
question-idastar = IDA*
question-dls-with = Depth-limited (limit { $limit })
question-wastar-with = Weighted A* (w = { $weight })
# "A*, Manhattan distance". Other messages take this, or an algorithm alone, as $method.
question-guided = { $algorithm }, { $heuristic }

## Heuristics

question-misplaced = Misplaced tiles
question-manhattan = Manhattan distance
question-conflict = Linear conflict
question-patterns = Pattern databases
question-own = Your heuristic

## Choosing a question: the labels of lists, and their entries

question-topic = Question
question-algorithm = Algorithm
question-heuristic = Heuristic
question-limit = Depth limit
question-weight = Weight
# Its entries are the orders in which moves are tried, such as "up, down, left, right".
question-order = The gap goes
# Its entries are the next two messages, which say which node wins a tie.
question-ties = A tie goes to
question-ties-any = any of the nodes
question-ties-to =
    { $ties ->
        [h] the lowest h, then the oldest
        [oldest] the oldest
       *[newest] the newest
    }
# How many are asked.
question-steps = Steps
question-boards = Boards
# The arrangement to be reached. Also the caption of its small picture.
question-goal = Goal
question-goal-last = Gap last
question-goal-first = Gap first
# The tiles run in a spiral.
question-goal-snail = Snail
# The goal that came with the link.
question-goal-own = The link's own
# What is to be asked about a board that the student gives.
question-own-next = Next node: { $method }
question-own-h = Value of h: { $heuristic }
# A question in short.
question-of-steps =
    { $count ->
        [one] { $method }, { $count } step
       *[other] { $method }, { $count } steps
    }
question-of-boards =
    { $count ->
        [one] { $heuristic }, { $count } board
       *[other] { $heuristic }, { $count } boards
    }
# A format in which a board can be copied.
question-format-text = Text

## Asking

question-title-next = Which node is next?
question-title-h = What is h?
# A screen reader's name for the question's text and goal.
question-group = The question
# Over a counter of answers, such as "2/5". One short word.
question-done = Done
# Nodes are numbered in the order in which they were made.
question-ask-next = { $method }. Pick the next node. Higher numbers are newer.
question-ask-in-round = { $method }, limit now { $limit }. Pick the next node. Higher numbers are newer.
# It follows one of those, and says which node wins a tie.
question-ask-ties =
    { $ties ->
        [h] A tie goes to the lowest h, then the oldest.
        [oldest] A tie goes to the oldest.
        [newest] A tie goes to the newest.
       *[any] In a tie, any is right.
    }
question-ask-misplaced = Count the misplaced tiles. The gap is no tile.
question-ask-manhattan = Give the Manhattan distance. The gap is no tile.
question-ask-conflict = Give the Manhattan distance, plus 2 for each tile that must leave its home row or column to let others pass. The gap is no tile.

## The nodes to pick from. Each is a small button with a name, a board, and its costs.

# Their name for a screen reader.
question-nodes = Nodes, in no order
question-node = Node { $node }
question-new-round = New round
question-g = g { $g }
question-g-h = g { $g }, h { $h }
# Heard straight after the costs. $tiles is a board, row by row: "1 2 3, 4 gap 5, 6 7 8".
question-node-board = : { $tiles }
# The empty cell, as it is heard in $tiles.
question-spoken-gap = gap
# A small board's name for a screen reader: "Goal: 1 2 3, …".
question-captioned = { $name }: { $tiles }

## Giving h

# Before the box for the answer, which is laid out left to right in every language.
question-h-is = h =
# A button, which has the answer marked.
question-check = Check
question-type-first = Type the value of h first.
question-not-a-number = “{ $typed }” isn't a whole number from 0 to { $highest }.

## A board and its cells, for a screen reader. $tile is the number on a tile.

question-board = Board { $nth } of { $all }
question-gap = Gap
question-tile = Tile { $tile }
question-tile-home = Tile { $tile }, in place
# The tile adds $moves to h.
question-tile-misplaced = Tile { $tile }, adds { $moves }: not home
# $distance is one of the next three, which say how far the tile is from home.
question-tile-away = Tile { $tile }, adds { $moves }: { $distance }
question-rows-away =
    { $rows ->
        [one] { $rows } row away
       *[other] { $rows } rows away
    }
question-cols-away =
    { $cols ->
        [one] { $cols } column away
       *[other] { $cols } columns away
    }
question-both-away =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, { $cols ->
        [one] { $cols } column
       *[other] { $cols } columns
    } away

## After the right node. $node is a node's number.

# The answer is correct.
question-right = Right.
question-is-goal = Node { $node } is the goal.
question-at-limit = Node { $node } is at the limit, so it isn't expanded.
# $children is a list of one or more of the three messages after these two.
question-expanded = Node { $node } is expanded. Its children: { $children }.
# "The start" is the first node.
question-round-begins = A round with the limit { $limit } begins. The start's children: { $children }.
question-child = node { $node }
question-child-goal = node { $node } (the goal)
# Its board has been seen before, so it is discarded.
question-child-repeat = node { $node } (a repeat, dropped)

## After a wrong node. $node is the number of the one that was picked, and $rival that of the right one.

question-wrong = No.
# "Nothing waits" when the frontier is empty.
question-round-not-over = A round ends only when nothing waits, and node { $rival } is within the limit of { $limit }.
# $value is an equation: "f = 1 + 17 = 18".
question-over-limit = Node { $node } has { $value }, which is over the limit of { $limit }.
# The algorithm takes the node with the lowest $formula, such as "g + h". $value and $lower are equations: "1 + 17 = 18", "h = 15".
question-not-lowest = { $algorithm } takes the lowest { $formula }. Node { $node } has { $value }, but node { $rival } has { $lower }.
# The shallowest, or the deepest, node.
question-not-shallowest = { $algorithm } takes the shallowest. Node { $node } has depth { $depth }, but node { $rival } has depth { $other }.
question-not-deepest = { $algorithm } takes the deepest. Node { $node } has depth { $depth }, but node { $rival } has depth { $other }.
# $value is an equation: "f = 18".
question-tie =
    { $ties ->
        [h] Nodes { $node } and { $rival } both have { $value }, and a tie goes to the lowest h, then the oldest.
        [oldest] Nodes { $node } and { $rival } both have { $value }, and a tie goes to the oldest.
       *[newest] Nodes { $node } and { $rival } both have { $value }, and a tie goes to the newest.
    }
question-tie-depth =
    { $ties ->
        [h] Nodes { $node } and { $rival } both have depth { $depth }, and a tie goes to the lowest h, then the oldest.
        [oldest] Nodes { $node } and { $rival } both have depth { $depth }, and a tie goes to the oldest.
       *[newest] Nodes { $node } and { $rival } both have depth { $depth }, and a tie goes to the newest.
    }

## After a value of h

question-right-h = Right, h is { $answer }.
# The next board, row by row: "1 2 3, 4 gap 5, 6 7 8".
question-next-board = Next: { $tiles }.
# The answer is not this number.
question-wrong-h = Not { $answer }.
# "That" is the student's wrong number.
question-slip-gap = That is what counting the gap gives.
question-slip-conflicts = That leaves out the conflicts.
question-slip-misplaced = That is how many tiles are misplaced, not how far.
# $tiles lists two or more tiles by number. $leaving of them must leave, and $word is that number from question-in-words.
# Use the word, since a figure would be taken for a tile's. $moves is twice $leaving.
question-row-conflict =
    { $leaving ->
        [one] Tiles { $tiles } are out of order in row { $line }: one of them must leave the row and come back, which adds { $moves } moves.
       *[other] Tiles { $tiles } are out of order in row { $line }: { $word } of them must leave the row and come back, which adds { $moves } moves.
    }
question-col-conflict =
    { $leaving ->
        [one] Tiles { $tiles } are out of order in column { $line }: one of them must leave the column and come back, which adds { $moves } moves.
       *[other] Tiles { $tiles } are out of order in column { $line }: { $word } of them must leave the column and come back, which adds { $moves } moves.
    }
# A number of tiles, in the form that those two messages need.
question-in-words =
    { $number ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
       *[other] many
    }
question-all-home = Every tile is home.
# $tiles lists one or more tiles by number. $sum is such as "2 + 1 + 3".
question-away = Tiles away from home: { $tiles }.
question-away-by = Tiles away from home: { $tiles }. Their distances: { $sum }.

## The result

# A heading: every answer was correct at the first try.
question-all-right = All right!
# The heading otherwise.
question-finished = Finished
# $right answers were correct.
question-result = { $right } of { $all } right at the first try: { $marks }%.
