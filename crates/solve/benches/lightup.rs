//! Light Up's speed, beside that of Simon Tatham's program where it is installed.

use std::process::Command;
use std::time::Instant;

use ninefold_core::Params;
use ninefold_core::lightup::{Board, GAME, LightUp};
use ninefold_solve::Job;
use ninefold_solve::lightup::LightUpSolver;

/// Where Debian's sgt-puzzles puts it.
const TATHAM: &str = "/usr/games/sgt-lightup";

/// The mean milliseconds and percentage of blocks of the puzzles that `make` gives.
fn measure(make: impl FnOnce() -> Option<Vec<Board>>) -> Option<(f64, f64)> {
    let start = Instant::now();
    let boards = make()?;
    let time = start.elapsed().as_secs_f64() * 1e3 / boards.len() as f64;
    let fields = || boards.iter().flat_map(Board::fields);
    let blocks = fields().filter(|field| field.is_block()).count();
    Some((time, 100.0 * blocks as f64 / fields().count() as f64))
}

fn ours(side: usize, count: usize) -> Option<Vec<Board>> {
    let options = Params::new().with("rows", side).with("difficulty", "hard");
    let make = |seed| {
        let dealt = ninefold_solve::deal(&GAME, &options, &format!("bench-{seed}")).ok()?;
        Some(dealt.of::<LightUp>().board().clone())
    };
    (0..count).map(make).collect()
}

/// His hard puzzles with half-turn symmetry, from his default of 20% blocks.
fn his(side: usize, count: usize) -> Option<Vec<Board>> {
    let arguments = ["--generate".into(), count.to_string(), format!("{side}x{side}b20s2d2")];
    let output = Command::new(TATHAM).args(arguments).output().ok()?;
    let text = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    text.lines().map(|line| line.parse().ok()).collect()
}

fn generate(side: usize, count: usize) {
    let (time, blocks) = measure(|| ours(side, count)).expect("every seed makes a puzzle");
    let rival = match measure(|| his(side, count)) {
        Some((his_time, his_blocks)) => format!(
            "Tatham {his_time:.0} ms, {his_blocks:.1}% blocks; {:.1} times as fast",
            his_time / time
        ),
        None => "sgt-puzzles isn't installed".into(),
    };
    println!(
        "lightup: generate {side}×{side} hard, mean of {count}: {time:.1} ms, {blocks:.1}% blocks \
         ({rival}); target 3 times as fast, no more blocks"
    );
}

/// How many of `boards` are proved to have one solution, and in how many milliseconds.
fn prove(boards: &[Board]) -> (usize, f64) {
    let start = Instant::now();
    let is_unique = |board: &&Board| {
        let mut solver = LightUpSolver::new(LightUp::new((*board).clone()));
        solver.finish();
        solver.is_unique() == Some(true)
    };
    (boards.iter().filter(is_unique).count(), start.elapsed().as_secs_f64() * 1e3)
}

fn main() {
    generate(14, 40);
    generate(25, 15);
    let (time, blocks) = measure(|| ours(40, 10)).expect("every seed makes a puzzle");
    println!("lightup: generate 40×40 hard, mean of 10: {time:.0} ms, {blocks:.1}% blocks");

    let Some(rows) = ninefold_reference::table_to_measure("lightup/janko.tsv") else { return };
    let mut boards: Vec<Board> =
        rows.iter().map(|row| row["board"].parse().expect("the board reads")).collect();
    let (unique, time) = prove(&boards);
    let count = boards.len();
    println!(
        "lightup: solve and prove unique, janko: {unique} of {count} in {time:.0} ms; \
         target all in 500 ms"
    );
    boards.retain(|board| board.size().rows == 100);
    println!("lightup: the 100×100 alone, native: {:.1} ms", prove(&boards).1);
}
