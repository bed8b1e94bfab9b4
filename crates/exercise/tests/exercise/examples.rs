//! Each task's usual exercise, on the example solvers and on code that does no work.

use ninefold_exercise::{Outcome, score};

use crate::python::{deal, example, exercise, judge, replies, verdicts};

fn assert_marks(name: &str, query: &str) {
    let exercise = exercise(query);
    let tests = deal(&exercise);
    let marks = |code: &str| {
        let verdicts = verdicts(&tests, code);
        assert!(verdicts.iter().all(|it| it.outcome != Outcome::Crashed), "{verdicts:#?}");
        score(&verdicts).unwrap()
    };
    assert_eq!(marks(&example(&format!("{name}_right"))), 1.0);
    assert!(marks(&example(&format!("{name}_wrong"))) < 1.0);
    assert!(marks(&exercise.starter()) <= 0.2);
    let lazy = ["None", "[]", "0", "board", "[[]]"];
    let lazy =
        lazy.map(|value| format!("def {}(board): return {value}", exercise.task().function()));
    let replies = replies(lazy.iter().flat_map(|code| tests.iter().map(|test| test.request(code))));
    for (code, replies) in lazy.iter().zip(replies.chunks(tests.len())) {
        let verdicts = Vec::from_iter(tests.iter().zip(replies).map(|(test, it)| judge(test, it)));
        assert!(score(&verdicts).unwrap() <= 0.1, "{code}");
    }
}

#[test]
fn sliding() {
    assert_marks("sliding", "game=sliding");
}

#[test]
fn heuristic() {
    assert_marks("heuristic", "task=heuristic&rows=2&cols=4");
}

#[test]
fn puzzler() {
    assert_marks("puzzler", "game=puzzler");
}

#[test]
fn lightup() {
    assert_marks("lightup", "game=lightup");
}

#[test]
fn encode() {
    assert_marks("encode", "game=lightup&task=encode");
}

#[test]
fn pieces() {
    assert_marks("pieces", "game=pieces");
}

#[test]
fn laundry() {
    assert_marks("laundry", "game=laundry");
}

#[test]
fn grades() {
    assert_marks("grades", "game=grades");
}

#[test]
fn the_right_examples_honour_each_games_options() {
    for (name, query) in [
        ("sliding", "goal=snail&within=0"),
        ("sliding", "rows=4&goal=first&within=0&count=5"),
        ("sliding", "goal=0+5+4/3+2+1"),
        ("sliding", "difficulty=hard&count=3&expansions=20000"),
        ("heuristic", "task=heuristic&rows=3&cols=2&goal=snail"),
        ("puzzler", "game=puzzler&rules=samegame&rows=4&cols=5&colors=2"),
        ("lightup", "game=lightup&difficulty=hard&count=3"),
        ("pieces", "game=pieces&rows=3&cols=2"),
        ("laundry", "game=laundry&round=100&mix=uniform"),
    ] {
        let verdicts = verdicts(&deal(&exercise(query)), &example(&format!("{name}_right")));
        assert_eq!(score(&verdicts), Some(1.0), "{query}: {verdicts:#?}");
    }
}

#[test]
fn a_plain_breadth_first_search_passes_and_is_counted_as_ours_is() {
    let tests = deal(&exercise("within=0"));
    for (test, verdict) in tests.iter().zip(verdicts(&tests, &example("sliding_breadth_first"))) {
        assert_eq!(verdict.outcome, Outcome::Correct);
        match test.baseline() {
            Some(ours) => assert_eq!(verdict.expansions, ours.breadth_first),
            None => assert_eq!(verdict.expansions, Some(360)),
        }
    }
}
