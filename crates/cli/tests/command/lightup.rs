//! `ninefold lightup`.

use std::process::Command;

use serde_json::json;

use crate::ninefold::{pipe, run};

/// What cadical says of the DIMACS that we write for `board`.
fn cadical(board: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, run(&format!("lightup cnf --board {board}")).out).unwrap();
    let output = Command::new("cadical").arg(file.path()).output();
    String::from_utf8(output.expect("cadical is installed; ./dev test does that").stdout).unwrap()
}

#[test]
fn cadical_solves_our_dimacs_and_check_accepts_its_model() {
    let dealt = run("lightup new --rows 12 --cols 20 --difficulty hard --seed sat").out;
    for (board, verdict) in [
        ("5:i1g1a1c0B", "s SATISFIABLE"),
        (dealt.trim(), "s SATISFIABLE"),
        ("3:0a0a4a0a0", "s UNSATISFIABLE"),
        ("3:4h", "s UNSATISFIABLE"),
    ] {
        let output = cadical(board);
        assert!(output.contains(verdict), "{board}: {output}");
        let checked = pipe(output, &format!("lightup check --board {board} --answer-file -"));
        assert_eq!(checked.status, 0, "{checked:?}");
    }
}

#[test]
fn solve_says_whether_the_solution_is_unique() {
    let solved = pipe("3:d4d\n2:d\n3:4h\n3:a5\n", "lightup solve --lines - --json");
    let lines = solved.json();
    assert_eq!([&lines[0]["status"], &lines[0]["solution"]], ["solved", "3:aLaL4LaLa"]);
    assert_eq!([&lines[0]["unique"], &lines[1]["unique"]], [true, false]);
    assert_eq!([&lines[2]["status"], &lines[3]["status"]], ["unsolvable", "error"]);
    assert_eq!(solved.status, 2);
}

#[test]
fn what_solve_prints_passes_check() {
    let solved = run("lightup solve --board 5:i1g1a1c0B").out;
    assert_eq!(pipe(&solved, "lightup check -").status, 0);
    assert_eq!(pipe(&solved, "lightup check --board 5:i1g1a1c0B --answer-file -").status, 0);
}

#[test]
fn solve_and_cnf_ignore_lights_with_a_notice() {
    for subcommand in ["solve", "cnf"] {
        let [lit, bare] =
            ["3:Lc4d", "3:d4d"].map(|board| run(&format!("lightup {subcommand} --board {board}")));
        assert_eq!(lit.out, bare.out);
        assert!(lit.err.contains("ignored") && bare.err.is_empty());
    }
}

#[test]
fn check_names_the_first_broken_rule() {
    for (arguments, rule, cells) in [
        ("--board 3x1:LaL", "clash", json!([[0, 0], [0, 2]])),
        ("--board 3:d4d --answer 3:aLb4d", "clue", json!([[1, 1]])),
        ("--board 3x1:aBa --answer 'v 1 -2 -3 0'", "dark", json!([[0, 2]])),
        ("--board 3x1:aBa --answer 'v 1 2 3 0'", "block", json!([[0, 1]])),
    ] {
        let checked = run(&format!("lightup check --json {arguments}"));
        checked.assert_has(1, json!({ "rule": rule, "cells": cells }));
    }
    for answer in ["UNSAT", "nonsense", "3:i"] {
        assert_eq!(run(&format!("lightup check --board 3:d4d --answer {answer}")).status, 1);
    }
}

#[test]
fn a_size_too_small_for_its_grade_is_refused() {
    run("lightup new --rows 2 --difficulty hard").assert_refused("too small");
}

#[test]
fn a_formula_is_compared_with_its_puzzle() {
    let own = run("lightup cnf --board 2:d").out;
    let check = |formula| pipe(formula, "lightup check --board 2:d --cnf - --json");
    check(own.clone()).assert_has(0, json!({ "fault": null }));
    let strict = own.clone() + "-1 99 0\n-99 -4 0\n";
    check(strict).assert_has(1, json!({ "fault": { "kind": "rejects", "board": "2:LbL" } }));
    check(own.clone() + "-4 -1 0\n").assert_has(1, json!({ "fault": { "clause": [-1, -4] } }));
    let open_only = pipe("1 0\n2 0\n", "lightup check --board 3x1:aBa --cnf - --json");
    open_only.assert_has(0, json!({ "numbering": "open" }));
    let lax = own.replace("-1 -2 0\n", "").replace("-1 -3 0\n", "");
    check(lax).assert_has(1, json!({ "fault": { "kind": "accepts" } }));
}
