//! `--python`: grading a function through the harness that the page uses.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use ninefold_exercise::Exercise;
use ninefold_marking::zip;
use serde_json::json;

use crate::course::{Course, GRADE};
use crate::ninefold::{Finished, utf16};

const RIGHT: &str = "def solve(board):\n    print('no solution')\n    return [7, 8]\n";

fn example(name: &str) -> String {
    let path = format!("{}/../../examples/python/{name}.py", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap()
}

/// Runs `ninefold LINE --python a.py` on `code`.
fn run(line: &str, code: impl AsRef<[u8]>) -> Finished {
    let course = Course::new();
    course.write("a.py", code);
    let finished = course.run(&format!("{line} --python a.py"));
    course.assert_clean();
    finished
}

#[test]
fn the_returned_value_is_judged_and_what_is_printed_is_shown() {
    let fields = json!({
        "correct": true, "fault": null, "outcome": "correct", "credit": 1.0, "length": 2, "minimum": 2,
        "expanded": 0, "our_expanded": 2, "printed": "no solution\n", "board": "1 2 3/4 5 6/0 7 8",
    });
    run(&format!("{GRADE} --json"), RIGHT).assert_has(0, fields);
    assert_eq!(
        run(GRADE, utf16(RIGHT)).out,
        "Board 1: 1 2 3/4 5 6/0 7 8\n  Correct. 2 moves, which is the minimum.\n  \
         Calls of moves: 0. Breadth-first search: 6. Our A*: 2.\n  | no solution\n\n\
         Correct: 1 of 1. Score: 100%.\n"
    );
    let replay = "https://a.edu/#/sliding?board=1+2+3%2F4+5+6%2F0+7+8&answer=7+1";
    run(&format!("{GRADE} --json --site https://a.edu/"), "def solve(b): return 7, 1")
        .assert_has(1, json!({ "outcome": "wrong", "fault": { "step": 2 }, "replay": replay }));
    run(&format!("{GRADE} --json --within 0"), "def solve(b): return 4, 4, 7, 8")
        .assert_has(1, json!({ "outcome": "wrong", "credit": 0.5 }));
    run("sliding grade --board 102345678 --goal first --json", example("sliding_right"))
        .assert_has(0, json!({ "length": 1 }));
}

#[test]
fn a_failure_costs_only_its_board() {
    for (code, outcome, words) in [
        ("1 / 0", "crashed", "Line 3: ZeroDivisionError"),
        ("input()", "crashed", "waits for input"),
        ("while True: pass", "timeout", "still running"),
        ("print('so' + 'far')\n    while True: pass", "timeout", "sofar"),
        ("keep = [b'x' * 10**7 + bytes(n) for n in range(99)]", "crashed", "more than 200 MB"),
        ("import os; os._exit(0)", "crashed", "ended Python"),
        ("import os; os.abort()", "crashed", "crashed"),
    ] {
        let code = format!("def solve(board):\n  if len(board) == 2:\n    {code}\n  return 7, 8");
        let graded =
            run("sliding grade --board 1203 --board 123456078 --time 2 --memory 200 --json", code);
        assert_eq!(graded.field("outcome"), json!([outcome, "correct"]), "{graded:?}");
        assert!(graded.out.contains(words), "{graded:?}");
    }
}

#[test]
fn the_code_is_confined_and_cant_write_its_own_verdict() {
    let course = Course::new();
    let secret = course.write("marks.csv", "secret");
    course.write("a.py", format!("def solve(b): open({secret:?})"));
    let graded = course.run(&format!("{GRADE} --python a.py"));
    assert!(graded.out.contains("PermissionError"), "{graded:?}");
    let noisy = format!(
        "import os, threading, time\nos.write(1, b'{{}}')\nthreading.Thread(target=time.sleep, args=[99]).start()\n{RIGHT}"
    );
    assert_eq!(run(GRADE, noisy).status, 0);
}

#[test]
fn a_mistake_in_the_command_is_refused() {
    for (line, cause) in [
        ("sliding grade --exercise week2", "no link to a Python exercise"),
        ("sliding grade --exercise https://a.edu/#/sliding?seed=a", "no link to a Python exercise"),
        ("sliding grade --exercise #/code?game=lightup", "ninefold lightup grade"),
        ("sliding grade --exercise task=heuristic --board 1203", "takes no boards"),
        ("sliding grade --board 1203 --class c.zip", "{submission}"),
        ("sliding grade --board 1203 --as rows", "cannot be used with"),
        ("puzzler grade --board AA --best-score", "leave out --best-score"),
        ("sliding heuristic --difficulty hard", "no use"),
    ] {
        run(line, RIGHT).assert_refused(cause);
    }
    let course = Course::new();
    course.run(&format!("{GRADE} --python none.py")).assert_refused("--python none.py");
    course.run(&format!("{GRADE} --python a.py -- cat")).assert_refused("cannot be used with");
    course.run(GRADE).assert_refused("required");
}

#[test]
fn a_python_that_cant_run_the_harness_gives_nobody_zero() {
    let course = Course::new();
    course.write("a.py", RIGHT);
    course.write("bin/python3", "#!/bin/sh\necho This is Python 3.6. >&2\nexit 1");
    let mut command = course.command(&format!("{GRADE} --python a.py --unconfined"));
    command.env("PATH", course.path("bin"));
    crate::ninefold::finish(command, "").assert_refused("Python 3.9 or later");
}

#[test]
fn a_class_is_marked_on_an_exercises_tests() {
    let course = Course::new();
    let (right, wrong) = (example("laundry_right"), example("laundry_wrong"));
    let files: &[(&str, &[u8])] = &[
        ("lovelaceada_11_1_solver.py", right.as_bytes()),
        ("lovelaceada_11_4_main.py", b"import solver"),
        ("turingalan_22_2_solver-1.py", wrong.as_bytes()),
        ("hoppergrace_33_3_solver.py", b"PK\x03\x04\0\0"),
    ];
    course.write("class.zip", zip::write(files).unwrap());
    for file in ["{submission}", "{submission}/solver.py"] {
        let link = "https://a.edu/#/code?game=laundry&count=4&unseen=x";
        let graded = course.run(&format!(
            "laundry grade --exercise {link} --class class.zip --python {file} --json"
        ));
        let mut scores = Vec::from_iter(graded.json().iter().map(|row| row["score"].to_string()));
        scores.sort();
        assert_eq!(scores, ["0.0", "0.75", "1.0"], "{graded:?}");
    }
    course.assert_clean();
}

#[test]
fn a_heuristic_gets_the_verdict_that_a_program_would() {
    let line = "sliding heuristic --rows 2 --cols 3 --goal first --json";
    let course = Course::new();
    course.write("a.py", "def h(board):\n    print(1)\n    return board[0][0]");
    let [function, program] = ["--python a.py", "-- cut -c1"].map(|rest| {
        let mut fields = course.run(&format!("{line} {rest}")).json().remove(0);
        fields["seconds"].take();
        fields
    });
    assert_eq!((&function, &function["admissible"]), (&program, &json!(false)));
    run(line, example("heuristic_right"))
        .assert_has(0, json!({ "admissible": true, "positions": 360 }));
    run(line, "def h(b): pass").assert_has(1, json!({ "admissible": null, "outcome": "wrong" }));
}

#[test]
fn an_encoding_is_tested_on_given_boards_too() {
    let line = "lightup grade --exercise task=encode --board 3:d4d --json";
    run(line, example("encode_right")).assert_has(0, json!({ "outcome": "correct" }));
    run(line, example("encode_wrong")).assert_has(1, json!({ "outcome": "wrong" }));
}

#[test]
fn the_command_in_a_kits_readme_works() {
    let programs = Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    for (name, query) in [
        ("sliding", "goal=first&count=2&within=0&seed=it's+$a+\"`b`!&title=T"),
        ("heuristic", "task=heuristic&rows=2"),
        ("encode", "task=encode&boards=3:d4d%0A3:4h"),
    ] {
        let course = Course::new();
        for (file, text) in Exercise::parse(&format!("#/code?{query}")).unwrap().kit() {
            course.write(file, text);
        }
        let readme = fs::read_to_string(course.path("README.txt")).unwrap();
        let line = readme.lines().find(|line| line.starts_with("    ninefold ")).unwrap();
        let status = |line: &str| {
            let mut shell = Command::new("sh");
            shell.args(["-c", line]).current_dir(course.path("")).env("PATH", &path);
            shell.output().unwrap().status.code()
        };
        assert_eq!([line, "python3 solver.py"].map(status), [Some(1), Some(0)], "{name}");
        course.write("solver.py", example(&format!("{name}_right")));
        assert_eq!(status(line), Some(0), "{name}");
    }
}
