//! `ninefold puzzler`.

use serde_json::{Value, json};

use crate::ninefold::{pipe, run};

fn answer(line: &str) -> (i32, Value) {
    let run = run(&format!("puzzler {line} --json"));
    (run.status, run.json().remove(0))
}

#[test]
fn solve_tells_cleared_from_impossible_from_out_of_time() {
    let (status, solved) = answer("solve --board AABBA");
    assert_eq!((status, &solved["status"]), (0, &json!("solved")));
    assert_eq!(solved["moves"], json!([[0, 3], [0, 4]]));
    assert_eq!((&solved["cleared"], &solved["score"]), (&json!(true), &json!(1001)));

    let (status, lost) = answer("solve --board AAB");
    assert_eq!(
        (status, &lost["status"], &lost["cleared"]),
        (0, &json!("unsolvable"), &json!(false))
    );

    let vast = run("puzzler new --rows 30 --colors 9 --rules samegame --seed 1").out;
    let stopped = pipe(vast, "puzzler solve - --rules samegame --time 0.01 --json").json();
    assert_eq!(stopped[0]["status"], "stopped");
}

#[test]
fn best_score_need_not_clear() {
    let (_, best) = answer("solve --board AABBAAAC --rules samegame --best-score");
    assert_eq!((&best["cleared"], &best["score"]), (&json!(false), &json!(8)));
    assert_eq!(best["optimal"], true);
    let check = format!("check --board AABBAAAC --rules samegame --answer {}", best["moves"]);
    assert_eq!(answer(&check).0, 1);
    let (status, checked) = answer(&format!("{check} --best-score"));
    assert_eq!((status, &checked["score"]), (0, &json!(8)));
}

#[test]
fn dealt_boards_are_solved_and_the_answers_pass_check() {
    for rules in ["puzzler", "samegame"] {
        let boards = run(&format!("puzzler new --seed s --count 5 --rules {rules}")).out;
        let solved =
            pipe(&boards, &format!("puzzler solve - --lines --rules {rules} --json")).json();
        assert_eq!(solved.len(), 5);
        for (board, solved) in boards.lines().zip(solved) {
            let line =
                format!("check --board {board} --rules {rules} --answer {}", solved["moves"]);
            let (status, checked) = answer(&line);
            assert_eq!((status, &checked["score"]), (0, &solved["score"]));
        }
    }
}

#[test]
fn check_reads_pairs_in_any_punctuation_and_names_the_first_wrong_step() {
    let check = |moves: &str| answer(&format!("check --board AABBA --answer '{moves}'"));
    for moves in ["0,2 0,4", "(0, 2), (0, 4)", "0 2\n0 4\n", "0,2;0,4"] {
        assert_eq!(check(moves).1["correct"], true, "{moves}");
    }
    for (moves, step) in [
        ("0,4", json!(1)),
        ("0,2 0,0", json!(2)),
        ("0,2 0", json!(2)),
        ("up", json!(1)),
        ("0,2", Value::Null),
    ] {
        let (status, checked) = check(moves);
        assert_eq!((status, &checked["fault"]["step"]), (1, &step), "{moves}");
    }
}

#[test]
fn show_mentions_the_rules_of_a_tatham_id_and_refuses_two_boards() {
    let shown = run("puzzler show --board 3x2c3s2:1,2,2,3,1,1");
    assert_eq!(shown.out, "ABB/CAA\n");
    assert!(shown.err.contains("samegame"));
    let two = pipe("AAB/ABB\nBBA/BAA\n", "puzzler show -");
    assert!(two.status == 2 && two.err.contains("--lines"), "{two:?}");
    assert_eq!(run("puzzler new --rows 2 --colors 9").status, 2);
}
