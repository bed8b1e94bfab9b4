"""Manhattan distance, for `ninefold sliding heuristic`: a board a line in, a number a line out."""

import sys

from right import manhattan, read

for line in sys.stdin:
    print(manhattan(*read(line)))
