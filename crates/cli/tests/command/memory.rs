//! The command when memory or threads are short.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::ninefold::{Finished, command, finish};

const ULIMITS: [&str; 2] = ["-v", "-d"];

/// Two of Korf's boards, which take 45 and 42 moves.
const BOARDS: &str =
    "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15\n0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15\n";
const SOLVE: &str = "sliding solve --lines --json --goal first --time 600";

/// Runs `ninefold LINE` on [`BOARDS`] with so many `megabytes`, and with its cache in `home`.
fn capped(ulimit: &str, megabytes: usize, home: &Path, line: &str) -> Finished {
    let (ninefold, mut shell) = (command(line), Command::new("sh"));
    shell.args(["-c", &format!("ulimit {ulimit} {}; exec \"$@\"", megabytes * 1000), "sh"]);
    shell.arg(ninefold.get_program()).args(ninefold.get_args()).env("XDG_CACHE_HOME", home);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    finish(shell, BOARDS)
}

#[track_caller]
fn assert_solved_with_one_notice(run: &Finished, notice: &str) {
    assert!(run.status == 0 && run.err.lines().count() == 1 && run.err.contains(notice), "{run:?}");
    let lengths = run.json().into_iter().map(|it| it["moves"].as_array().unwrap().len());
    assert_eq!(
        (Vec::from_iter(lengths), run.field("optimal")),
        (vec![45, 42], json!([true, true]))
    );
}

#[test]
fn tables_that_fit_only_without_their_scratch_memory_are_not_built() {
    let home = TempDir::new().unwrap();
    for ulimit in ULIMITS {
        let run = capped(ulimit, 500, home.path(), &format!("{SOLVE} --tables always --jobs 1"));
        assert_solved_with_one_notice(&run, "too little memory for the huge tables");
    }
}

#[test]
fn cached_tables_that_dont_fit_are_left_for_another_run() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("ninefold/tables/4x4-aaaaaaaabbbbbbb_-1");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    File::create(&file).unwrap();
    for ulimit in ULIMITS {
        let run = capped(ulimit, 250, home.path(), &format!("{SOLVE} --tables always"));
        assert_solved_with_one_notice(&run, "the huge tables, which need 318 MB");
        assert!(file.exists());
    }
}

#[test]
fn there_are_only_as_many_jobs_as_fit() {
    let home = TempDir::new().unwrap();
    let record = "NF1~game=sliding~student=ada~board=1+2%2F0+3~moves=3~help=0~5e1c04";
    let verify = format!("verify --jobs 1024 {record}");
    let others = [
        "sliding new --jobs 1024 --seed a --count 9",
        "sliding check --jobs 1024 --board 123456708 --answer 8",
        "sliding grade --jobs 1024 --board 123456708 -- echo 8",
        &verify,
    ];
    for (ulimit, megabytes) in ULIMITS.into_iter().flat_map(|it| [(it, 150), (it, 1000)]) {
        let run = |line: &str| capped(ulimit, megabytes, home.path(), line);
        let notice = "too little memory for --jobs 1024";
        assert_solved_with_one_notice(&run(&format!("{SOLVE} --tables never --jobs 1024")), notice);
        for other in others.map(run) {
            assert!(other.status == 0 && other.err.matches(notice).count() == 1, "{other:?}");
        }
    }
}

#[test]
fn without_threads_one_job_does_it_all() {
    let mut solving = command(&format!("{SOLVE} --tables never --jobs 2"));
    // No thread can get a stack of this size.
    solving.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    assert_solved_with_one_notice(&finish(solving, BOARDS), "won't start 2 threads");
}

#[test]
fn a_search_that_remembers_every_node_stops_sooner() {
    let home = TempDir::new().unwrap();
    let run = capped("-d", 50, home.path(), &format!("{SOLVE} --algorithm bfs"));
    assert_eq!((run.status, run.field("status")), (0, json!(["stopped", "stopped"])), "{run:?}");
}

#[test]
fn beams_are_as_wide_as_fit() {
    let home = TempDir::new().unwrap();
    let board = "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13";
    let line = format!("sliding solve --json --goal first --time 600 --board '{board}'");
    capped("-d", 50, home.path(), &line).assert_has(0, json!({"status": "solved"}));
}
