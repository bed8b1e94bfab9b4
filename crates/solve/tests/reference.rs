//! The solvers against other people's puzzles and answers, from the reference data.

mod helpers;

use ninefold_core::lightup::Board;
use ninefold_core::{Position, Status};
use ninefold_protocol::{Aim, SolveResult};
use ninefold_reference::{Row, table, text};
use ninefold_solve::puzzler::PuzzlerSolver;
use ninefold_solve::{Job, SLICE};

use helpers::lightup::{check_dpll, follow_hints, position, solve};
use helpers::pieces::{exact_counts, read};
use helpers::puzzler::{self, end, puzzler};
use helpers::sliding::{bound, minimum, replayed, sliding, solution, start};

ninefold_reference::main!(
    published_puzzles_get_their_published_answers,
    hints_alone_solve_published_puzzles,
    dpll_agrees_with_batsat,
    published_sets_give_their_counts,
    the_reference_boards_are_cleared,
    a_short_search_outscores_a_plain_beam_on_the_standard_positions,
    korfs_hundred_get_their_published_minimums,
    princetons_files_get_their_published_minimums,
    bounds_stay_below_the_published_minimums_of_five_by_fives,
);

fn published_puzzles_get_their_published_answers() {
    for row in table("lightup/janko.tsv") {
        let solver = solve(&position(&row["board"], ""));
        assert_eq!(solver.solutions(), [row["solution"].parse().unwrap()], "{}", row["number"]);
    }
    for row in table("lightup/kit-boards.tsv") {
        let solver = solve(&position(&row["board"], ""));
        let verdict = ["unsat", "unique", "multiple"][solver.solutions().len()];
        assert_eq!(verdict, row["solutions"], "{}", row["name"]);
        if let Ok(published) = row["published_solution"].parse::<Board>() {
            assert_eq!(solver.solutions(), [published], "{}", row["name"]);
        }
    }
}

fn hints_alone_solve_published_puzzles() {
    for row in table("lightup/janko.tsv") {
        let solution: Board = row["solution"].parse().unwrap();
        if solution.size().rows <= 25 && solution.size().cols <= 25 {
            follow_hints(&solution);
        }
    }
}

fn dpll_agrees_with_batsat() {
    for name in ["lightup/janko.tsv", "lightup/kit-boards.tsv"] {
        for row in table(name) {
            check_dpll(&row["board"].parse().unwrap(), || None);
        }
    }
}

fn published_sets_give_their_counts() {
    for row in table("pieces/sets.tsv") {
        let expected: [u64; 3] =
            ["raw", "up_to_rotation", "distinct"].map(|name| row[name].parse().unwrap());
        assert_eq!(exact_counts(&read(&row["pieces"])), expected, "{}", row["name"]);
    }
}

fn the_reference_boards_are_cleared() {
    for row in table("puzzler/puzzler-games.tsv") {
        let start = puzzler(&row["board"], "puzzler");
        assert_eq!(end(&start, &puzzler::solve(&start, Aim::Win)).status(), Status::Won);
    }
}

fn a_short_search_outscores_a_plain_beam_on_the_standard_positions() {
    let table = table("puzzler/samegame20.tsv");
    let score = |row: &Row| {
        let start = puzzler(&row["board"], "samegame");
        let mut search = PuzzlerSolver::new(&start, Aim::Points);
        search.step(100 * SLICE);
        end(&start, &search.finding()).score()
    };
    // A beam that goes by points alone makes about 50,000 with a hundred times the work.
    let total: i32 = table.iter().map(score).sum();
    assert!(total > 55_000, "{total}");
}

fn korfs_hundred_get_their_published_minimums() {
    for row in table("sliding/korf100.tsv") {
        let position = sliding(&row["board"], &row["goal"]);
        assert_eq!(minimum(&position).to_string(), row["minimum"], "{position}");
    }
}

fn princetons_files_get_their_published_minimums() {
    for row in table("sliding/princeton.tsv") {
        let text = text(&format!("sliding/princeton/{}", row["file"]));
        let position = sliding(&text, "last");
        match row["minimum"].parse::<usize>() {
            Err(_) => assert!(matches!(start(&position).finding(), SolveResult::Unsolvable(_))),
            Ok(published @ 78..) => {
                let mut job = start(&position);
                job.step(3_000_000);
                let found = solution(job.finding());
                assert!(!found.is_best);
                assert!(replayed(&position, &found) >= published);
                assert!(bound(&found) < published);
            }
            Ok(published) => assert_eq!(minimum(&position), published, "{row:?}"),
        }
    }
}

fn bounds_stay_below_the_published_minimums_of_five_by_fives() {
    let rows = table("sliding/korf-felner-5x5.tsv");
    for row in rows.iter().take(6) {
        let position = sliding(&row["board"], &row["goal"]);
        let mut job = start(&position);
        job.step(4_000_000);
        let (found, published) = (solution(job.finding()), row["minimum"].parse().unwrap());
        assert!(bound(&found) <= published);
        assert!((published..published * 5 / 4).contains(&replayed(&position, &found)), "{row:?}");
    }
}
