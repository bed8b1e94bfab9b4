//! Runs tests as the page does: all of one student's in one interpreter.

use std::io::Write;
use std::process::{Command, Stdio};

use ninefold_exercise::{Exercise, Test, Verdict};
use ninefold_solve::Job;

const RUNNER: &str = "import sys, harness
for request in sys.stdin.readlines():
    print(harness.run(request))";

/// The exercise with these parameters.
pub fn exercise(query: &str) -> Exercise {
    Exercise::parse(&format!("#/code?{query}")).unwrap()
}

pub fn deal(exercise: &Exercise) -> Vec<Test> {
    let mut dealer = exercise.deal();
    dealer.finish();
    dealer.finding().unwrap().unwrap()
}

/// The text of `examples/python/NAME.py`.
pub fn example(name: &str) -> String {
    let path = format!("{}/../../examples/python/{name}.py", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// The harness's replies. `NINEFOLD_PYTHON` names another Python to try it in.
pub fn replies(requests: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut python = Command::new(std::env::var("NINEFOLD_PYTHON").unwrap_or("python3".into()));
    python.args(["-B", "-X", "utf8", "-c", RUNNER]);
    python.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/python"));
    let mut python = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let requests = String::from_iter(requests.into_iter().map(|request| request + "\n"));
    python.stdin.take().unwrap().write_all(requests.as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

pub fn judge(test: &Test, reply: &str) -> Verdict {
    let mut judging = test.judge(Ok(reply));
    judging.finish();
    judging.finding().unwrap()
}

pub fn verdicts(tests: &[Test], code: &str) -> Vec<Verdict> {
    let replies = replies(tests.iter().map(|test| test.request(code)));
    assert_eq!(replies.len(), tests.len());
    tests.iter().zip(replies).map(|(test, reply)| judge(test, &reply)).collect()
}

/// The verdict on each of `codes` for the first test of an exercise.
pub fn each<const N: usize>(query: &str, codes: [&str; N]) -> [Verdict; N] {
    let test = &deal(&exercise(query))[0];
    let replies = replies(codes.map(|code| test.request(code)));
    std::array::from_fn(|at| judge(test, &replies[at]))
}
