//! The sliding solver against its targets. Name parts to run only those: `-- korf 10x10`.

use std::time::{Duration, Instant};

use ninefold_core::sliding::GAME;
use ninefold_core::{Params, Status};
use ninefold_protocol::sliding::SlidingExplanation;
use ninefold_protocol::{Explanation, Hint, Problem, Question, Solution, Solve, SolveResult};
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

/// Runs a question about `problem` as the page would, replays the answer, and gives it with its time.
fn run<Q>(question: fn(Problem) -> Q, problem: &Problem, limit: Duration) -> (Solution, Duration)
where
    Q: Question<Finding = SolveResult>,
{
    let start = Instant::now();
    let mut job = ninefold_solve::start(&question(problem.clone()).request()).expect("a job");
    while job.step(SLICE) == Flow::Working && start.elapsed() < limit {}
    let (found, time) = (Q::finding(job.finding()), start.elapsed());
    let Ok(SolveResult::Solved(solution)) = found else { panic!("{found:?}") };
    let mut position = problem.position.read().expect("the board is good");
    position.play_all(&solution.moves).expect("the moves are legal");
    assert_eq!(position.status(), Status::Won);
    (solution, time)
}

fn given(board: &str, goal: &str) -> Problem {
    let board = GAME.import(board, &Params::new().with("goal", goal)).expect("a board");
    Problem::new(&GAME, &*board.start)
}

fn random(rows: usize, cols: usize, seed: usize) -> Problem {
    let options = Params::new().with("rows", rows).with("cols", cols);
    Problem::new(&GAME, &*ninefold_solve::deal(&GAME, &options, &seed.to_string()).expect("a deal"))
}

fn korf() {
    let Some(boards) = ninefold_reference::table_to_measure("sliding/korf100.tsv") else { return };
    let (mut time, mut nodes) = (Duration::ZERO, 0);
    for row in &boards {
        let (solution, taken) = run(Solve, &given(&row["board"], &row["goal"]), Duration::MAX);
        assert!(solution.is_best && solution.length().to_string() == row["minimum"]);
        time += taken;
        if let Explanation::Sliding(SlidingExplanation::Bounds { nodes: more, .. }) =
            solution.explanation
        {
            nodes += more;
        }
    }
    let nodes = nodes / boards.len() as u64;
    println!(
        "Korf's 100, all minimal, from cold: {time:.2?}, {nodes} nodes a board (target 3.5 s)"
    );
}

fn first_hint() {
    let hint = |seed| cold(move || run(Hint, &random(4, 4, seed), Duration::MAX).1);
    let slowest = (0..20).map(hint).max().unwrap_or_default();
    println!("First hint on a 4×4, from cold, slowest of 20: {slowest:.0?} (target 300 ms)");
}

fn eight_puzzles() {
    let hardest = ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"].map(|it| given(it, "last"));
    run(Solve, &hardest[0], Duration::MAX);
    let boards = (0..1000).map(|seed| random(3, 3, seed)).chain(hardest);
    let slowest = boards.map(|board| run(Solve, &board, Duration::MAX).1).max();
    let slowest = slowest.unwrap_or_default();
    println!("A 3×3, minimal, once warm, slowest of 1,002: {slowest:.2?} (target 5 ms)");
}

fn large(rows: usize, cols: usize, target: &str) {
    let length = |seed| cold(move || run(Solve, &random(rows, cols, seed), 2 * SECOND).0.length());
    let lengths: Vec<usize> = (0..5).map(length).collect();
    let (mean, most) = (lengths.iter().sum::<usize>() / 5, lengths.iter().max().unwrap_or(&0));
    println!(
        "Five random {rows}×{cols}, 2 s each, from cold: \
         mean {mean} moves, most {most} (target {target})"
    );
}
