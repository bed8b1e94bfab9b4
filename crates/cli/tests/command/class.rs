//! Grading a whole class's programs.

#![cfg(unix)]

use std::fs;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use ninefold_marking::zip;
use serde_json::json;

use crate::course::{Course, GRADE};
use crate::ninefold::Finished;

const RIGHT: &[u8] = b"echo 7 8";
const WRONG: &[u8] = b"echo 7";
const BOOK: &str =
    "Name,ID,Login,HW\nAda Lovelace,11,ada,\nAlan Turing,22,alan,\nGrace Hopper,33,grace,\n";
const NAMED: &str = "-- sh {submission}/solver.sh";

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zipped(files: Files) -> Vec<u8> {
    zip::write(files).unwrap()
}

fn tarred(name: &str, size: u64, content: &[u8]) -> Vec<u8> {
    let (mut archive, mut header) = (
        tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast())),
        tar::Header::new_gnu(),
    );
    header.set_size(size);
    archive.append_data(&mut header, name, content).unwrap();
    archive.into_inner().unwrap().finish().unwrap()
}

fn grade(course: &Course, files: Files, rest: &str) -> Finished {
    course.write("class.zip", zipped(files));
    course.write("book.csv", BOOK);
    let graded = course.run(&format!("{GRADE} --class class.zip {rest}"));
    course.assert_clean();
    graded
}

/// The three students' cells, out of 10.
fn marks(files: Files, rest: &str) -> String {
    let filled = grade(
        &Course::new(),
        files,
        &format!("--gradebook book.csv --column HW --points 10 {rest}"),
    )
    .out;
    Vec::from_iter(filled.lines().skip(1).flat_map(|line| line.rsplit(',').next())).join(",")
}

#[test]
fn the_program_is_found_however_it_was_handed_in() {
    let canvas: Files = &[
        ("lovelaceada_11_1_solver.sh", WRONG),
        ("lovelaceada_11_2_solver-1.sh", RIGHT),
        (
            "turingalan_22_3_hw.zip",
            &zipped(&[
                ("hw/solver.sh", b"cat moves.txt"),
                ("hw/moves.txt", b"7 8"),
                ("__MACOSX/hw/._solver.sh", b""),
            ]),
        ),
        ("turingalan_22_4_report.pdf", b"%PDF"),
        ("hoppergrace_33_5_hw.tar.gz", &tarred("./hw/solver.sh", 8, RIGHT)),
    ];
    let moodle: Files = &[
        ("Ada Lovelace_1_assignsubmission_file/solver.sh", RIGHT),
        ("Ada Lovelace_1_assignsubmission_onlinetext/onlinetext.html", b""),
        ("Alan Turing_2_assignsubmission_file/Solver (1).sh", RIGHT),
        ("Alan Turing_2_assignsubmission_file/report.pdf", b"%PDF"),
        ("Grace Hopper_3_assignsubmission_file/hw.zip", &zipped(&[("solver.sh", WRONG)])),
        ("Grace Hopper_3_assignsubmission_file/hw-1.zip", &zipped(&[("solver.sh", RIGHT)])),
    ];
    for command in [NAMED, "-- sh {submission}", "-- sh -c 'sh {submission}'"] {
        assert_eq!([marks(canvas, command), marks(moodle, command)], ["10,10,10"; 2], "{command}");
    }
}

#[test]
fn each_run_starts_in_a_fresh_copy() {
    let course = Course::new();
    course.write("output.txt", "7 8");
    let files: Files = &[
        ("ada/solver.sh", b"test -e output.txt || echo 7 8 > output.txt"),
        ("alan/solver.sh", b"true"),
    ];
    let graded = grade(
        &course,
        files,
        "--board 123456708 --json -- sh -c 'sh {submission}/solver.sh; cat output.txt; echo 8 > output.txt'",
    );
    assert_eq!(graded.field("score"), json!([0.5, 0.0]));
    let files: Files = &[
        ("ada/solver.sh", b"echo 7 8 > $1"),
        ("alan/solver.sh", b"true"),
        ("alan/output.txt", b"7 8"),
    ];
    let graded =
        grade(&course, files, &format!("--json --answer-from output.txt {NAMED} output.txt"));
    assert_eq!(graded.field("score"), json!([1.0, 0.0]));
}

#[test]
fn what_the_grader_cant_open_or_find_is_held() {
    for (name, content, outcome) in [
        ("alan.zip", &b"PK\x03\x04 cut short"[..], "ungraded"),
        ("alan.rar", b"Rar!", "ungraded"),
        ("alan.tar.gz", &tarred("log", 200 << 20, b""), "ungraded"),
        ("alan/puzzle.sh", RIGHT, "crashed"),
    ] {
        let files: Files =
            &[("ada/solver.sh", RIGHT), (name, content), ("grace/report.pdf", b"%PDF")];
        assert_eq!(marks(files, &format!("--force {NAMED}")), "10,,0", "{name}");
        let graded = grade(&Course::new(), files, &format!("--json {NAMED}"));
        assert!(
            graded.json()[1]["outcome"] == outcome && graded.json()[1]["held"].is_string(),
            "{graded:?}"
        );
    }
}

#[test]
fn a_class_that_fails_alike_gets_no_marks_unless_forced() {
    let files: Files = &[("ada/solver.sh", RIGHT), ("alan/solver.sh", RIGHT)];
    for slip in [
        "-- sh {submission}/solvr.sh",
        "-- sh --no-such-flag {submission}",
        "--goal first -- sh {submission}",
    ] {
        assert_eq!([marks(files, slip), marks(files, &format!("--force {slip}"))], ["", "0,0,"]);
        let graded = grade(&Course::new(), files, &format!("--json {slip}"));
        assert!(graded.status == 1 && graded.err.contains("probably wrong"), "{graded:?}");
        assert!(graded.json().iter().all(|row| row["held"].is_string()));
    }
    assert_eq!(marks(&[("ada/solver.sh", WRONG), ("alan/solver.sh", b"exit 1")], NAMED), "0,0,");
}

#[test]
fn the_row_and_the_feedback_say_what_went_wrong() {
    let course = Course::new();
    let files: Files = &[("ada.py", b"print(7, 7, 7, 8)"), ("alan.py", b"print({}['goal'])")];
    let table = grade(&course, files, "--within 0 --feedback back -- python3 {submission}").out;
    assert!(table.contains("50%") && table.contains("KeyError: 'goal'"), "{table}");
    let feedback =
        |name| fs::read_to_string(course.path(&format!("back/{name}-feedback.txt"))).unwrap();
    assert!(
        feedback("ada").contains("the minimum is 2")
            && feedback("ada").contains("Replay: #/sliding")
    );
    assert!(feedback("alan").contains("File \"alan.py\", line 1"), "{}", feedback("alan"));
}

#[test]
fn ctrl_c_keeps_the_marks_so_far() {
    let course = Course::new();
    course.write("book.csv", BOOK);
    course.write("class/ada.sh", RIGHT);
    course.write("class/alan.sh", "touch begun; sleep 60");
    course.write("class/grace.sh", RIGHT);
    let flags = "--class class --gradebook book.csv --column HW --points 10 --out out.csv";
    let grader = course.command(&format!("{GRADE} {flags} -- sh {{submission}}")).spawn().unwrap();
    let wait =
        "for i in $(seq 3000); do test -e ../tmp/*/submission/begun && break; sleep 0.01; done";
    let script = format!("{wait}; kill -INT {}", grader.id());
    Command::new("sh").args(["-c", &script]).current_dir(course.path("")).status().unwrap();
    let stopped = grader.wait_with_output().unwrap();
    assert_eq!(
        (stopped.status.code(), String::from_utf8_lossy(&stopped.stdout).lines().count()),
        (Some(130), 2)
    );
    assert_eq!(fs::read_to_string(course.path("out.csv")).unwrap(), BOOK.replace("ada,", "ada,10"));
    course.assert_clean();
}

#[test]
fn a_classs_heuristics_are_graded() {
    let course = Course::new();
    course.write("book.csv", BOOK);
    for (name, script) in [("ada", "sed s/.*/0/"), ("alan", "sed s/.*/99/"), ("grace", "exit 1")] {
        course.write(&format!("class/{name}.sh"), script);
    }
    let flags = "--class class --gradebook book.csv --column HW --points 3 --out out.csv --json";
    let graded =
        course.run(&format!("sliding heuristic --rows 2 --cols 3 {flags} -- sh {{submission}}"));
    assert_eq!(graded.field("admissible"), json!([true, false, null]), "{graded:?}");
    let filled =
        BOOK.replace("ada,", "ada,2").replace("alan,", "alan,1").replace("grace,", "grace,0");
    assert_eq!(fs::read_to_string(course.path("out.csv")).unwrap(), filled);
}
