//! `ninefold puzzler`.

use serde_json::json;

use crate::ninefold::{Finished, pipe, run};

fn answer(line: &str) -> Finished {
    run(&format!("puzzler {line} --json"))
}

#[test]
fn solve_tells_cleared_from_impossible_from_out_of_time() {
    let solved = answer("solve --board AABBA");
    solved.assert_has(0, json!({ "status": "solved", "moves": [[0, 3], [0, 4]] }));
    solved.assert_has(0, json!({ "cleared": true, "score": 1001 }));
    answer("solve --board AAB").assert_has(0, json!({ "status": "unsolvable", "cleared": false }));

    let vast = run("puzzler new --rows 30 --colors 9 --rules samegame --seed 1").out;
    let stopped = pipe(vast, "puzzler solve - --rules samegame --time 0.01 --json").json();
    assert_eq!(stopped[0]["status"], "stopped");
}

#[test]
fn best_score_need_not_clear() {
    let best = answer("solve --board AABBAAAC --rules samegame --best-score");
    best.assert_has(0, json!({ "cleared": false, "score": 8, "optimal": true }));
    let check =
        format!("check --board AABBAAAC --rules samegame --answer {}", best.json()[0]["moves"]);
    assert_eq!(answer(&check).status, 1);
    answer(&format!("{check} --best-score")).assert_has(0, json!({ "score": 8 }));
}

#[test]
fn dealt_boards_are_solved_and_the_answers_pass_check() {
    for rules in ["puzzler", "samegame"] {
        let boards = run(&format!("puzzler new --seed s --count 5 --rules {rules}")).out;
        let solved =
            pipe(&boards, &format!("puzzler solve - --lines --rules {rules} --json")).json();
        assert_eq!(solved.len(), 5);
        for (board, solved) in boards.lines().zip(solved) {
            let moves = &solved["moves"];
            let checked =
                answer(&format!("check --board {board} --rules {rules} --answer {moves}"));
            checked.assert_has(0, json!({ "score": solved["score"] }));
        }
    }
}

#[test]
fn check_reads_pairs_in_any_punctuation_and_names_the_first_wrong_step() {
    let check = |moves: &str| answer(&format!("check --board AABBA --answer '{moves}'"));
    for moves in ["0,2 0,4", "(0, 2), (0, 4)", "0 2\n0 4\n", "0,2;0,4"] {
        check(moves).assert_has(0, json!({ "correct": true }));
    }
    for (moves, step) in [("0,4", 1), ("0,2 0,0", 2), ("0,2 0", 2)] {
        check(moves).assert_has(1, json!({ "fault": { "step": step } }));
    }
    for moves in ["0,2", "up"] {
        check(moves).assert_has(1, json!({ "fault": { "step": null } }));
    }
}

#[test]
fn show_mentions_the_rules_of_a_tatham_id_and_refuses_two_boards() {
    let shown = run("puzzler show --board 3x2c3s2:1,2,2,3,1,1");
    assert_eq!(shown.out, "ABB/CAA\n");
    assert!(shown.err.contains("samegame"));
    pipe("AAB/ABB\nBBA/BAA\n", "puzzler show -").assert_refused("--lines");
    assert_eq!(run("puzzler new --rows 2 --colors 9").status, 2);
}
