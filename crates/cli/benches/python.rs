//! Python exercises: no step of a deal is long enough to freeze a page, and 150 right solvers are
//! marked in under five minutes on two cores.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ninefold_exercise::Exercise;
use ninefold_solve::{Flow, Job, SLICE};

const STUDENTS: usize = 150;

fn main() {
    deal();
    mark("A*", include_str!("../../../examples/python/sliding_right.py"));
    mark("breadth-first search", include_str!("../../../examples/python/sliding_breadth_first.py"));
}

fn mark(name: &str, code: &str) {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    for id in 0..STUDENTS {
        fs::write(folder.path().join(format!("s{id}.py")), code).expect("it can be written to");
    }
    let (mut command, started) = (Command::new(env!("CARGO_BIN_EXE_ninefold")), Instant::now());
    command.args("sliding grade --exercise within=0 --python {submission} --jobs 2".split(' '));
    let status = command.arg("--class").arg(folder.path()).stdout(Stdio::null()).status();
    assert!(status.expect("the command starts").success());
    println!("{STUDENTS} students with {name}: {:.0?}", started.elapsed());
}

fn deal() {
    for query in [
        "game=sliding",
        "game=sliding&rows=4&within=0",
        "game=sliding&rows=4&difficulty=hard&within=0",
        "game=sliding&rows=16",
        "task=heuristic",
        "task=heuristic&rows=4",
        "game=puzzler",
        "game=lightup",
        "game=lightup&rows=20&difficulty=hard",
        "task=encode",
        "game=pieces",
        "game=laundry",
    ] {
        let exercise = Exercise::parse(&format!("#/code?{query}")).expect("the link is good");
        let (mut dealer, mut flow, mut steps) = (exercise.deal(), Flow::Working, Vec::new());
        while flow == Flow::Working {
            let started = Instant::now();
            flow = dealer.step(SLICE);
            steps.push(started.elapsed());
        }
        let (all, longest) = (steps.iter().sum::<Duration>(), steps.iter().max());
        println!("{query}: {all:.0?} in all, {:.0?} in the longest step", longest.expect("a step"));
    }
}
