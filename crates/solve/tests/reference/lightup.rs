use ninefold_core::lightup::Board;

use crate::helpers::lightup::{check_dpll, follow_hints, position, solve};

pub fn published_puzzles_get_their_published_answers() {
    for row in ninefold_reference::table("lightup/janko.tsv") {
        let solver = solve(&position(&row["board"], ""));
        assert_eq!(solver.solutions(), [row["solution"].parse().unwrap()], "{}", row["number"]);
    }
    for row in ninefold_reference::table("lightup/kit-boards.tsv") {
        let solver = solve(&position(&row["board"], ""));
        let verdict = ["unsat", "unique", "multiple"][solver.solutions().len()];
        assert_eq!(verdict, row["solutions"], "{}", row["name"]);
        if let Ok(published) = row["published_solution"].parse::<Board>() {
            assert_eq!(solver.solutions(), [published], "{}", row["name"]);
        }
    }
}

pub fn hints_alone_solve_published_puzzles() {
    for row in ninefold_reference::table("lightup/janko.tsv") {
        let solution: Board = row["solution"].parse().unwrap();
        if solution.size().rows <= 25 && solution.size().cols <= 25 {
            follow_hints(&solution);
        }
    }
}

pub fn dpll_agrees_with_batsat() {
    for name in ["lightup/janko.tsv", "lightup/kit-boards.tsv"] {
        for row in ninefold_reference::table(name) {
            check_dpll(&row["board"].parse().unwrap(), || None);
        }
    }
}
