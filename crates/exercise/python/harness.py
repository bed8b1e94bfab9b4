"""Calls a student's function for one test, and says what happened.

It judges nothing and is told no answers, since the student's code shares its interpreter and could
change anything here. `src/harness.rs` writes the request and reads the reply.
"""

from __future__ import annotations

import builtins
import io
import json
import math
import os
import reprlib
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import Enum
from numbers import Integral, Real
from types import ModuleType
from typing import Any, NoReturn

STUDENT_FILE = "<your code>"

# So many bytes are kept of the output's beginning, and as many of its end.
KEPT_OUTPUT = 4000
# Past either of these, output is a flood. A few lines for each position of a search stay below.
MOST_LINES = 3_000_000
MOST_BYTES = 200_000_000

# A returned value may have so many parts, and lists within lists this deep.
MOST_PARTS = 1_000_000
DEEPEST = 5
LONGEST_MESSAGE = 500

# Linux leaves a running program a little more room than this for its stack.
STACK_BYTES = 120_000_000


class Stop(BaseException):
    """Ends a test, for the reason that it is given. `except Exception` doesn't catch it."""


class Output(io.RawIOBase):
    """Takes what is printed, and keeps its two ends."""

    def reset(self, most_lines: int) -> None:
        self.head, self.tail = b"", b""
        self.size, self.lines_left = 0, most_lines

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open, since a logging handler from one test writes here in the next."""

    def write(self, buffer: Any) -> int:  # noqa: ANN401
        data = bytes(buffer)
        room = KEPT_OUTPUT - len(self.head)
        self.head += data[:room]
        if room > 0:
            # A run that is ended from outside has no reply, so the runner gets this at once.
            with suppress(OSError):
                os.write(2, data[:room])
        self.tail = (self.tail + data[room:])[-KEPT_OUTPUT:]
        self.size += len(data)
        self.lines_left -= data.count(b"\n")
        if self.size > MOST_BYTES or self.lines_left < 0:
            raise Stop("flood")
        return len(data)

    def text(self) -> str:
        gap = b"\n[...]\n" if self.size > 2 * KEPT_OUTPUT else b""
        return (self.head + gap + self.tail).decode(errors="replace")


class NoInput(io.RawIOBase):
    """Stands for the keyboard, at which nobody sits."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> NoReturn:
        raise Stop("input")


OUTPUT = Output()


class Test:
    """One test, with a `puzzle` module and a namespace of its own."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.student = ModuleType("solver")
        self.student.__file__ = "solver.py"
        self.expansions = 0
        self.position: int | None = None
        self.parts_left = MOST_PARTS

    def run(self) -> object:
        sys.modules["puzzle"] = self.counting_puzzle()
        sys.modules["solver"] = self.student
        code = compile(self.request["code"], STUDENT_FILE, "exec", dont_inherit=True)
        exec(code, vars(self.student))
        function = vars(self.student).get(self.request["function"])
        if not callable(function):
            raise Stop("missing")
        # A trial run at the foot of the file isn't part of the search.
        self.expansions = 0
        if "board" in self.request:
            return self.plain(function(as_tuples(self.request["board"])))
        return self.values_of(function)

    def counting_puzzle(self) -> ModuleType:
        puzzle = ModuleType("puzzle")
        exec(self.request["puzzle"], vars(puzzle))
        uncounted = puzzle.moves

        def moves(board: object) -> object:
            self.expansions += 1
            return uncounted(board)

        vars(puzzle)["moves"] = moves
        return puzzle

    def values_of(self, heuristic: Callable[[object], object]) -> list[object]:
        """The value of each position, up to the first that is no number."""
        tiles = iter(bytes.fromhex(self.request["positions"]))
        rows = zip(*[tiles] * self.request["cols"])
        values = []
        for position, board in enumerate(zip(*[rows] * self.request["rows"])):
            self.position = position
            values.append(self.plain(heuristic(board)))
            if not isinstance(values[-1], (int, float)):
                break
        return values

    def plain(self, value: object, depth: int = 0) -> object:
        """`value` as JSON can hold it. What it can't hold is described, under the key `python`."""
        self.parts_left -= 1 + (len(value) if isinstance(value, str) else 0)
        if self.parts_left < 0:
            raise Stop("too_large")
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, (int, Integral)):
            return int(value) if abs(int(value)) < 2**53 else {"python": "a huge number"}
        if isinstance(value, (float, Real)) and math.isfinite(value):
            return float(value)
        if isinstance(value, str):
            return encodable(value)
        if isinstance(value, Enum):
            return value.name
        if isinstance(value, Iterable) and not isinstance(value, Mapping) and depth < DEEPEST:
            return [self.plain(part, depth + 1) for part in value]
        return {"python": encodable(reprlib.repr(value))}


def as_tuples(value: object) -> object:
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


def encodable(text: str) -> str:
    """`text` without halves of surrogate pairs, which no JSON reader takes."""
    return text.encode(errors="replace").decode()


def last_line(error: BaseException) -> int | None:
    """The line that the student's code had reached. It lets go of that code's variables too."""
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == STUDENT_FILE:
            line = trace.tb_lineno
            with suppress(RuntimeError):
                trace.tb_frame.clear()
        trace = trace.tb_next
    return line


def describe(error: BaseException) -> dict[str, object]:
    line = last_line(error)
    if isinstance(error, Stop):
        return {"kind": error.args[0], "line": line}
    kinds = {MemoryError: "memory", RecursionError: "recursion", SystemExit: "exit"}
    for error_type, kind in kinds.items():
        if isinstance(error, error_type):
            return {"kind": kind, "line": line}
    kind, message = "exception", ""
    if isinstance(error, SyntaxError) and error.filename == STUDENT_FILE:
        kind, line, message = "syntax", error.lineno, str(error.msg)
    else:
        # The student's own class of exception may have a broken `__str__`.
        with suppress(Exception):
            message = str(error)
    message = encodable(message[:LONGEST_MESSAGE])
    return {"kind": kind, "line": line, "name": type(error).__name__, "message": message}


def run(request: str) -> str:
    """Runs the test that `request` describes. The request and the reply are JSON."""
    test = Test(json.loads(request))
    # A heuristic may print a line for each tile of each position.
    OUTPUT.reset(MOST_LINES + len(test.request.get("positions", "")))
    streams = sys.stdin, sys.stdout, sys.stderr
    names, depth = vars(builtins).copy(), sys.getrecursionlimit()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
    sys.stdout = sys.stderr = io.TextIOWrapper(OUTPUT, "utf-8", "replace", write_through=True)
    reply: dict[str, object] = {}
    try:
        try:
            reply["value"] = test.run()
        finally:
            builtins.__dict__.update(names)
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.setrecursionlimit(depth)
            # This frees the memory that the student's globals hold.
            vars(test.student).clear()
    except BaseException as error:
        failure = describe(error) | {"function": test.request["function"]}
        reply.update(failure=failure, position=test.position)
    reply.update(expansions=test.expansions, printed=OUTPUT.text())
    return json.dumps(reply, separators=(",", ":"))


def enlarge_stack() -> None:
    """Makes room for code that raises the recursion limit, which would crash an older Python."""
    import resource

    hard_limit = resource.getrlimit(resource.RLIMIT_STACK)[1]
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, hard_limit))


def main() -> None:
    """Answers one request from standard input. Nothing else reaches standard output."""
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit(f"This is Python {sys.version.split()[0]}.")
    if sys.platform == "linux":
        enlarge_stack()
    request = sys.stdin.buffer.read().decode()
    with os.fdopen(os.dup(1), "w") as replies:
        os.dup2(2, 1)
        replies.write(run(request))
    # A thread or an exit handler of the student's mustn't hold up a test that is over.
    os._exit(0)


if __name__ == "__main__":
    main()
