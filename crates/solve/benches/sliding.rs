//! The sliding solver against its targets. Name parts to run only those: `-- korf 10x10`.

use std::time::{Duration, Instant};

use ninefold_core::sliding::GAME;
use ninefold_core::{Params, Position, Reply, Status, Verdict};
use ninefold_solve::{Flow, SLICE};

const SECOND: Duration = Duration::from_secs(1);

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("korf", korf),
        ("hint", first_hint),
        ("3x3", eight_puzzles),
        ("10x10", || large(10, 10, "1,700 moves")),
        ("16x16", || [16, 2].into_iter().for_each(|rows| large(rows, 16, "solved"))),
    ];
    let chosen: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            cold(part);
        }
    }
}

/// Tables belong to a thread, so a new thread starts with none.
fn cold<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    std::thread::spawn(work).join().expect("the benchmark runs")
}

struct Run {
    reply: Reply,
    length: usize,
    time: Duration,
}

/// Runs a task as the page would, and replays its answer.
fn run(task: &str, board: &Params, limit: Duration) -> Run {
    let start = Instant::now();
    let request = board.clone().with("game", "sliding").with("task", task);
    let mut job = ninefold_solve::start(&request).expect("the request is good");
    while job.step(SLICE) == Flow::Working && start.elapsed() < limit {}
    let (reply, time) = (job.reply(), start.elapsed());
    let mut position: Box<dyn Position> = GAME.restore(board).expect("the board is good");
    position.play_all(&reply.moves).expect("the moves are legal");
    assert_eq!(position.status(), Status::Won);
    Run { length: reply.moves.split_whitespace().count(), reply, time }
}

fn published(name: &str) -> Option<Vec<(Params, usize)>> {
    let board = |row: &ninefold_reference::Row| {
        let params = Params::new().with("board", &row["board"]).with("goal", &row["goal"]);
        (params, row["minimum"].parse().expect("a number"))
    };
    Some(ninefold_reference::table_to_measure(name)?.iter().map(board).collect())
}

fn random(rows: usize, cols: usize, seed: usize) -> Params {
    let options = Params::new().with("rows", rows).with("cols", cols);
    ninefold_solve::deal(&GAME, &options, &seed.to_string()).expect("a deal").to_params()
}

fn korf() {
    let Some(boards) = published("sliding/korf100.tsv") else { return };
    let (mut time, mut nodes) = (Duration::ZERO, 0);
    for (board, minimum) in &boards {
        let run = run("solve", board, Duration::MAX);
        assert_eq!((run.reply.verdict, run.length), (Verdict::Best, *minimum));
        time += run.time;
        nodes += run.reply.details.number("nodes", 0..=usize::MAX).ok().flatten().unwrap_or(0);
    }
    let nodes = nodes / boards.len();
    println!(
        "Korf's 100, all minimal, from cold: {time:.2?}, {nodes} nodes a board (target 3.5 s)"
    );
}

fn first_hint() {
    let hint = |seed| cold(move || run("hint", &random(4, 4, seed), Duration::MAX).time);
    let slowest = (0..20).map(hint).max().unwrap_or_default();
    println!("First hint on a 4×4, from cold, slowest of 20: {slowest:.0?} (target 300 ms)");
}

fn eight_puzzles() {
    let hardest =
        ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"].map(|it| Params::new().with("board", it));
    run("solve", &hardest[0], Duration::MAX);
    let boards = (0..1000).map(|seed| random(3, 3, seed)).chain(hardest);
    let slowest = boards.map(|board| run("solve", &board, Duration::MAX).time).max();
    let slowest = slowest.unwrap_or_default();
    println!("A 3×3, minimal, once warm, slowest of 1,002: {slowest:.2?} (target 5 ms)");
}

fn large(rows: usize, cols: usize, target: &str) {
    let length = |seed| cold(move || run("solve", &random(rows, cols, seed), 2 * SECOND).length);
    let lengths: Vec<usize> = (0..5).map(length).collect();
    let (mean, most) = (lengths.iter().sum::<usize>() / 5, lengths.iter().max().unwrap_or(&0));
    println!(
        "Five random {rows}×{cols}, 2 s each, from cold: \
         mean {mean} moves, most {most} (target {target})"
    );
}
