//! The huge tables and their cache, on 3×4 boards, whose tables take a moment to build.

// Elsewhere `XDG_CACHE_HOME` doesn't say where the cache is.
#![cfg(unix)]

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, SystemTime};

use serde_json::Value;
use tempfile::TempDir;

use crate::ninefold::command;

/// It needs as many moves as any of its size.
const SOLVE: &str = "sliding solve --json --board '0 3 2 1/8 7 6 5/4 11 10 9'";

fn start(mut command: Command, home: &Path) -> Child {
    command.env("XDG_CACHE_HOME", home).spawn().unwrap()
}

/// The notices of a run, which must find the minimum, and its count of nodes.
fn finish(child: Child) -> (String, u64) {
    let output = child.wait_with_output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && answer["optimal"] == true);
    assert_eq!(answer["moves"].as_array().unwrap().len(), 53);
    (String::from_utf8(output.stderr).unwrap(), answer["nodes"].as_u64().unwrap())
}

fn solve(home: &Path, when: &str) -> (String, u64) {
    finish(start(command(&format!("{SOLVE} --time 600 --jobs 1 --tables {when}")), home))
}

fn files(home: &TempDir) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path().join("ninefold/tables")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn tables_are_announced_kept_and_used_again() {
    let home = TempDir::new().unwrap();
    let (notices, without) = solve(home.path(), "never");
    assert_eq!((notices.as_str(), files(&home)), ("", vec![]));

    let (notices, nodes) = solve(home.path(), "always");
    let [file] = &files(&home)[..] else { panic!("there is one file") };
    let bytes = fs::read(file).unwrap();
    let size = format!("Wrote {} MB of tables", bytes.len().div_ceil(1_000_000));
    for part in ["Building tables for 3×4", &size, home.path().to_str().unwrap(), "--tables never"]
    {
        assert!(notices.contains(part), "{notices}");
    }
    assert!(nodes < without);
    assert_eq!(solve(home.path(), "always"), (String::new(), nodes));
    assert_eq!(solve(home.path(), "never").1, without);

    // If the checksum changes, so must the version in the name, or old files would be misread.
    assert!(file.ends_with("4x3-aabaabaabaa_-1"), "{file:?}");
    assert_eq!(bytes.last_chunk(), Some(&[83, 243, 80, 96]));
}

#[test]
fn a_little_work_builds_nothing() {
    let home = TempDir::new().unwrap();
    assert_eq!((solve(home.path(), "auto").0.as_str(), files(&home)), ("", vec![]));
}

#[test]
fn a_damaged_file_is_named_and_replaced() {
    let home = TempDir::new().unwrap();
    solve(home.path(), "always");
    let file = &files(&home)[0];
    let sound = fs::read(file).unwrap();
    let mut flipped = sound.clone();
    flipped[sound.len() / 2] ^= 1;
    for (bytes, reason) in [(&flipped[..], "damaged"), (&sound[..sound.len() - 1], "cut short")] {
        fs::write(file, bytes).unwrap();
        let notices = solve(home.path(), "always").0;
        assert!(notices.contains(&format!("{} isn't used: it is {reason}.", file.display())));
        assert!(fs::read(file).unwrap() == sound);
    }
}

#[test]
fn two_runs_at_once_leave_one_sound_file_and_sweep_up_after_a_killed_one() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("ninefold/tables");
    fs::create_dir_all(&folder).unwrap();
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    File::create(folder.join(".killed.part")).unwrap().set_modified(yesterday).unwrap();
    let runs = [(); 2].map(|()| start(command(&format!("{SOLVE} --tables always")), home.path()));
    for (notices, _) in runs.map(finish) {
        assert!(!notices.contains("n't"), "{notices}");
    }
    assert_eq!((files(&home).len(), solve(home.path(), "always").0.as_str()), (1, ""));
}

#[test]
fn a_disk_that_fills_up_costs_only_the_cache() {
    let home = TempDir::new().unwrap();
    let solving = command(&format!("{SOLVE} --tables always"));
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$@\"", "sh"]);
    limited.arg(solving.get_program()).args(solving.get_args());
    limited.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped());
    let notices = finish(start(limited, home.path())).0;
    assert!(notices.contains("The tables couldn't be kept"), "{notices}");
    assert_eq!(files(&home), Vec::<PathBuf>::new());
}
