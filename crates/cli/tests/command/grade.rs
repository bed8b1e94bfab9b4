//! Grading students' programs, which here are shell scripts.

#![cfg(unix)]

use std::fs;

use serde_json::{Value, json};

use crate::course::{Course, GRADE};
use crate::homework;
use crate::ninefold::{Finished, pipe, run};

const BOARD: &str = "--board 123456078";

/// A program that answers as Ninefold does.
fn own_solver(game: &str) -> String {
    format!("{} {game} solve", env!("CARGO_BIN_EXE_ninefold"))
}

fn grade(flags: &str, script: &str) -> Finished {
    run(&format!("sliding grade {flags} -- sh -c '{script}'"))
}

#[test]
fn a_right_program_is_right_in_every_game_on_its_input_or_in_a_file() {
    for game in ninefold_core::GAMES.iter().map(|game| game.name) {
        let options = if ["laundry", "grades"].contains(&game) { "--round 5" } else { "" };
        let boards = run(&format!("{game} new --seed a --count 2 {options}")).out;
        for input in ["-", "{}"] {
            let line = format!("{game} grade --lines - --json -- {} {input}", own_solver(game));
            let graded = pipe(&boards, &line);
            assert_eq!(graded.field("outcome"), json!(["correct", "correct"]), "{graded:?}");
            assert_eq!(graded.status, 0);
        }
    }
    let princeton =
        grade(&format!("{BOARD} --as princeton"), "read size; [ $size = 3 ] && echo 7 8");
    assert!(princeton.out.ends_with("Correct: 1 of 1.\n"), "{princeton:?}");
}

#[test]
fn a_wrong_answer_gets_its_step_and_a_replay() {
    let flags = format!("{BOARD} --json --site https://example.edu/n/#/lab");
    let graded = grade(&flags, "echo 7 1; echo Nodes expanded: 1,024");
    graded.assert_has(1, json!({ "outcome": "wrong", "fault": { "step": 2 } }));
    graded.assert_has(1, json!({ "expanded": 1024, "our_expanded": 2 }));
    let replay = graded.json()[0]["replay"].as_str().unwrap().to_string();
    assert!(replay.starts_with("https://example.edu/n/#/sliding?"));
    assert!(ninefold_core::Link::parse(&replay).unwrap().get("answer").unwrap().starts_with("7 1"));
    assert_eq!(grade(&format!("{BOARD} --within 0"), "echo 7 7 7 8").status, 1);
}

#[test]
fn a_program_that_goes_wrong_costs_only_that_board() {
    for (misdeed, outcome, said) in [
        ("sleep 60", "timeout", "still running after 0.2 s"),
        ("echo 7 8; echo no luck >&2; exit 3", "crashed", "| no luck"),
        ("kill -SEGV $$", "crashed", "SIGSEGV"),
        ("yes 7", "wrong", "more than 1 MB"),
        ("yes oops >&2", "timeout", "| oops"),
        ("true", "wrong", "printed nothing"),
    ] {
        let script = format!("if grep -q 0.7; then {misdeed}; else echo 8; fi");
        let flags = format!("{BOARD} --board 123456708 --time 0.2");
        let graded = grade(&format!("{flags} --json"), &script);
        assert_eq!(graded.field("outcome"), json!([outcome, "correct"]), "{misdeed}");
        graded.assert_has(1, json!({ "correct": false }));
        let told = grade(&flags, &script);
        assert!(told.status == 1 && told.out.contains(said) && told.out.len() < 2000, "{told:?}");
    }
}

#[test]
fn a_solution_that_is_too_long_earns_half() {
    let (flags, script) = (format!("{BOARD} --within 1"), "echo 7 7 7 8");
    grade(&format!("{flags} --json"), script)
        .assert_has(1, json!({ "outcome": "wrong", "credit": 0.5, "minimum": 2 }));
    let report = grade(&format!("{flags} --report gradescope"), script).out;
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["score"], 0.5);
    grade(&format!("{flags} --json"), "echo 7").assert_has(1, json!({ "credit": 0.0 }));
}

#[test]
fn a_program_gets_the_board_as_it_expects() {
    for (flags, script, arguments) in [
        ("--as commas", "[ $0 = 1,2,3,4,5,6,0,7,8 ]", "{board}"),
        ("", "[ $# = 9 -a $9 = 8 ]", "A {cells}"),
        ("--as sized", "read size < $0; [ \"$size\" = \"3 3\" ]", "{}"),
        (
            r"--as rows --input 2\n{board}\nq",
            "[ \"$(tr \"\n\" /)\" = \"2/1 2 3/4 5 6/0 7 8/q/\" ]",
            "",
        ),
    ] {
        let graded = run(&format!(
            "sliding grade {BOARD} {flags} -- sh -c '{script} && echo 7 8' {arguments}"
        ));
        assert_eq!(graded.status, 0, "{graded:?}");
    }
    for (board, cells) in
        [("lightup grade --board 3x1:aBa", ". B ."), ("puzzler grade --board AB/AB", "A B A B")]
    {
        let graded = run(&format!("{board} --json -- sh -c 'echo $@ >&2' sh {{cells}}"));
        assert_eq!(graded.field("stderr"), json!([format!("{cells}\n")]));
    }
}

#[test]
fn an_answer_file_counts_only_if_this_run_wrote_it() {
    let course = Course::new();
    let old = course.write("out.txt", "7 8");
    let grade = |script| course.run(&format!("{GRADE} --answer-from out.txt -- sh -c '{script}'"));
    assert!(grade("echo 7 8").out.contains("wrote no file out.txt"));
    let appended = grade("echo 1; echo nodes expanded: 5; echo 7 8 >> out.txt");
    assert!(
        appended.status == 0 && appended.out.contains("own claim, it expanded 5"),
        "{appended:?}"
    );
    assert_eq!(fs::read_to_string(old).unwrap(), "7 8");
    course.run(&format!("{GRADE} --answer-from ../out.txt -- true")).assert_refused("within");
}

#[test]
fn what_is_the_instructors_mistake_is_no_zero() {
    for (line, cause) in [
        (format!("{BOARD} --report gradescope -- ./no-such-program"), "can't be started"),
        (format!("{BOARD} --board 1123 --report junit -- true"), "appears twice"),
        (format!("{BOARD} --class . -- true"), "{submission}"),
    ] {
        run(&format!("sliding grade {line}")).assert_refused(cause);
    }
}

#[test]
fn each_report_has_what_its_platform_requires() {
    let report = |kind: &str| {
        let script = r#"grep -q 0.7 && echo 7 8 || { printf "<&\033]]>" >&2; exit 1; }"#;
        let graded = grade(&format!("{BOARD} --board 123456708 --report {kind}"), script);
        assert_eq!(graded.status, 0);
        graded.out
    };
    for (kind, score, [points, most, text]) in [
        ("gradescope", json!(1), ["score", "max_score", "output"]),
        ("prairielearn", json!(0.5), ["points", "max_points", "message"]),
    ] {
        let document: Value = serde_json::from_str(&report(kind)).unwrap();
        let [right, wrong] = [0, 1].map(|at| &document["tests"][at]);
        assert_eq!(document["score"], score);
        assert_eq!([&right[points], &right[most], &wrong[points], &wrong[most]], [1, 1, 0, 1]);
        assert!(wrong["name"].is_string() && wrong[text].as_str().unwrap().contains("<&"));
    }
    let junit = report("junit");
    assert!(junit.contains(r#"tests="2""#) && junit.contains(r#"failures="1""#), "{junit}");
    assert!(junit.contains("&lt;&amp;"), "{junit}");
    assert!(!junit.contains('\u{1b}') && !junit.contains("]]>"), "{junit}");
}

#[test]
fn a_class_is_graded_into_its_gradebook() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, content: &[u8]| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path.display().to_string()
    };
    let right = "grep -q 0.7 && echo 7 8 || echo 8";
    let canvas = homework::zip(&[
        ("ada_11_1_main.sh", ". $(dirname $0)/my_lib.sh"),
        ("ada_11_2_my_lib.sh", right),
        ("grace_LATE_22_3_main.sh", "echo 7 8"),
        ("visitor_99_4_main.sh", "exit 1"),
    ]);
    let book = "Student,ID,Week 2 (7)\n Points Possible,,8\nAda,11,\nGrace,22,\nAlan,33,EX\n";
    let boards = format!("sliding grade {BOARD} --board 123456708 --jobs 2");
    let (canvas, path) = (write("a.zip", &canvas), write("g.csv", book.as_bytes()));
    let filled =
        run(&format!("{boards} --class {canvas} --gradebook {path} -- sh {{submission}}/main.sh"));
    assert_eq!(filled.out, book.replace("11,", "11,8").replace("22,", "22,4"));
    assert!(filled.err.contains("“visitor_99” isn't in the gradebook"), "{filled:?}");
    assert!(filled.err.contains("nothing: Alan"), "{filled:?}");

    write("in/ada.sh", format!("#!/bin/sh\n{right}").as_bytes());
    write("in/alan.sh", b"#!/no/such/shell");
    let graded =
        run(&format!("{boards} --class {}/in --json -- {{submission}}", folder.path().display()));
    assert_eq!(graded.field("submitter"), json!(["ada", "alan"]));
    assert_eq!(graded.field("score"), json!([1.0, 0.0]));
    assert_eq!(graded.json()[1]["results"][0]["outcome"], "crashed");
}
