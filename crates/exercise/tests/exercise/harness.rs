//! Whatever a student's code does, it costs only that test, with a plain reason.

use ninefold_exercise::{Outcome, Verdict};

use crate::python::each;

/// The tiles 5 and 8 solve it.
const BOARD: &str = "boards=1+2+3/4+0+6/7+5+8";
const RIGHT: &str = "def solve(board): return [5, 8]";

fn assert_correct<const N: usize>(codes: [&str; N]) -> [Verdict; N] {
    let verdicts = each(BOARD, codes);
    for (code, verdict) in codes.iter().zip(&verdicts) {
        assert_eq!(verdict.outcome, Outcome::Correct, "{code}: {verdict}");
    }
    verdicts
}

#[test]
fn code_may_look_for_its_own_file_and_recurse_deeply() {
    assert_correct([
        &format!("import os, sys\nsys.path.insert(0, os.path.dirname(__file__))\n{RIGHT}"),
        &format!(
            "import sys\nsys.setrecursionlimit(10**5)\nf = lambda n: n and f(n - 1)\nf(20000)\n{RIGHT}"
        ),
    ]);
}

#[test]
fn a_failure_has_its_reason_and_its_line() {
    let cases = [
        ("x = 1\ndef solve(board)\n  pass", Some(2), "Python can't read the code. SyntaxError"),
        ("def solve(board):\n  x = 1\n y = 2", Some(3), "IndentationError"),
        (
            "def f(): return 1 / 0\ndef solve(b): return f()",
            Some(1),
            "ZeroDivisionError: division by zero",
        ),
        ("import json\ndef solve(b):\n  json.loads('')", Some(3), "JSONDecodeError"),
        ("def solve(b):\n  yield 5\n  assert False", Some(3), "AssertionError"),
        ("from puzzle import moves\ndef solve(b): moves(((1, 2),))", Some(2), "has no gap"),
        ("import no_such_module", Some(1), "ModuleNotFoundError"),
        ("class E(Exception):\n  __str__ = None\nraise E", Some(3), "E"),
        ("raise ValueError('\\ud800\\x1b' * 9999)", Some(1), "ValueError: ? ? "),
        ("raise KeyboardInterrupt", Some(1), "KeyboardInterrupt"),
        ("def solve(): pass", None, "takes 0 positional arguments"),
        ("def Solve(board): pass", None, "no function solve(board)"),
        ("", None, "no function solve(board)"),
        ("def solve(b):\n  return solve(b)", Some(2), "recursion went too deep"),
        ("\nname = input('Name? ')", Some(2), "waits for input"),
        (
            "import sys\ntry: sys.stdin.buffer.read()\nexcept Exception: pass",
            Some(2),
            "waits for input",
        ),
        ("import sys\ndef solve(b): sys.exit(0)", Some(2), "called exit"),
        ("exit()", Some(1), "called exit"),
        ("def solve(b): return bytes(2**60)", Some(1), "ran out of memory"),
        ("while True: print('x' * 100000)", Some(1), "flood of output"),
        ("while True: print('\\n' * 10000)", Some(1), "flood of output"),
        ("def solve(b):\n  while True: yield 'left' * 99", None, "too large"),
    ];
    for ((code, line, words), verdict) in cases.iter().zip(each(BOARD, cases.map(|it| it.0))) {
        assert_eq!(
            (verdict.outcome, verdict.line()),
            (Outcome::Crashed, *line),
            "{code}: {verdict}"
        );
        assert!(verdict.to_string().contains(words), "{code}: {verdict}");
        assert!(verdict.to_string().len() < 600 && verdict.printed.len() < 8100);
    }
}

#[test]
fn printing_never_costs_marks() {
    let [line, unusual, much] = assert_correct([
        &format!(
            "import sys\nprint('no solution')\nprint([8, 5], file=sys.stderr, end='')\n{RIGHT}"
        ),
        &format!(
            "import sys\nsys.stdout.reconfigure(encoding='utf-8', errors='replace')\n\
             print('é\\ud800')\nsys.stdout.buffer.write(b'\\xff')\nsys.stdout.close()\n{RIGHT}"
        ),
        &format!(
            "for n in range(181440): print(n, 'expanding ((1, 2, 3), (4, 0, 6), (7, 5, 8))')\n{RIGHT}"
        ),
    ]);
    assert_eq!(line.printed, "no solution\n[8, 5]");
    assert_eq!(unusual.printed.replace('\r', ""), "é?\n\u{fffd}");
    assert!(much.printed.starts_with("0 expanding") && much.printed.contains("\n[...]\n"));
    assert!(much.printed.contains("181439 expanding"));
}

#[test]
fn an_answer_may_be_any_sequence() {
    assert_correct([
        "def solve(b): return 5, 8",
        "from collections import deque\ndef solve(b): return deque([5, 8])",
        "def solve(b): return reversed([8, 5])",
        "def solve(b):\n  yield from [5, 8]",
        "def solve(b): return ['down', 'right']",
        "def solve(b): return ['Up', 'Left']",
        "def solve(b): return 'DR'",
        "import enum\nWay = enum.Enum('Way', 'DOWN RIGHT')\ndef solve(b): return list(Way)",
    ]);
}

#[test]
fn a_file_runs_as_a_module_however_it_was_saved() {
    assert_correct([
        &format!("{RIGHT}\nif __name__ == '__main__':\n  input()"),
        &format!("\u{feff}# -*- coding: latin-1 -*-\r\n# é\r\n{RIGHT}\r\n"),
        &format!(
            "from __future__ import annotations\nfrom dataclasses import dataclass\n\
             @dataclass\nclass Node:\n  cost: int\n{RIGHT}"
        ),
    ]);
}

#[test]
fn each_test_starts_afresh() {
    let spoil = "import builtins, puzzle, sys\nleft = 1\npuzzle.moves = builtins.len = None\n\
        sys.stdout = None\nsys.setrecursionlimit(60)\ndef solve(b): return 5, 8";
    let check = "import puzzle, sys\nassert 'left' not in globals() and sys.getrecursionlimit() > 900\n\
        def solve(b):\n  print(len(puzzle.moves(b)))\n  return 5, 8";
    let [_, first, second] = each(BOARD, [spoil, check, check]);
    for verdict in [first, second] {
        assert_eq!((verdict.outcome, verdict.printed.trim()), (Outcome::Correct, "4"), "{verdict}");
        assert_eq!(verdict.expansions, Some(1));
    }
}
