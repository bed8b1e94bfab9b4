//! `ninefold pieces`.

use serde_json::{Value, json};

use crate::ninefold::{pipe, run};

const SET: &str = "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1";
const SOLVED: &str = "B1G1S1O1 B1O1G1G2/S2B1O1O1 G2O1S1B2";

fn check(set: &str, answer: &str) -> (i32, Value) {
    let run = run(&format!("pieces check --json --board '{set}' --answer '{answer}'"));
    (run.status, run.json()[0]["fault"].clone())
}

#[test]
fn deals_have_one_solution_which_check_accepts() {
    for (options, raw) in [("", 4), ("--rows 3 --cols 4 --difficulty hard", 2)] {
        let set = run(&format!("pieces new --seed a {options}")).out;
        let counted = &pipe(&set, "pieces solve - --json --count-solutions").json()[0];
        let count = json!({ "raw": raw, "up_to_rotation": 1, "distinct": 1, "exact": true });
        assert_eq!(counted["count"], count);
        let solved = &pipe(&set, "pieces solve - --json").json()[0];
        for answer in [&counted["solution"], &solved["solution"], &solved["moves"]] {
            let answer = answer.as_str().unwrap();
            assert_eq!(check(set.trim(), answer), (0, Value::Null), "{answer}");
            assert_eq!(check(set.trim(), &answer.replace('/', " ")), (0, Value::Null));
        }
    }
}

#[test]
fn check_names_the_first_wrong_piece_or_move() {
    for (answer, step, words) in [
        (SET, json!(4), "doesn't match"),
        (&SOLVED.replacen("B1O1G1G2", "B1G1S1O1", 1), json!(2), "used too often"),
        (&format!("{SOLVED}/{SOLVED}"), Value::Null, "4×2"),
        (&SOLVED.replace("O1O1", "0101"), Value::Null, "piece 3"),
        ("1,1r 2,0r", json!(2), "isn't a cell"),
        ("1,1r", Value::Null, "don't finish"),
    ] {
        let (status, fault) = check(SET, answer);
        assert_eq!((status, &fault["step"]), (1, &step), "{answer}");
        assert!(fault["message"].as_str().unwrap().contains(words), "{fault}");
    }
}

#[test]
fn impossible_and_countless_sets_are_answers() {
    let sets = format!("{}\n{}", "B1G1O1S1 ".repeat(9), "B1B1B2B2 ".repeat(64));
    let run = pipe(&sets, "pieces solve - --lines --json --count-solutions --time 1");
    assert_eq!(run.field("status"), json!(["unsolvable", "solved"]));
    let none = json!({ "raw": 0, "up_to_rotation": 0, "distinct": 0, "exact": true });
    run.assert_has(0, json!({ "count": none }));
    assert_eq!(run.json()[1]["count"]["exact"], false);
}
