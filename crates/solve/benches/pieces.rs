//! How fast sets of pieces are counted and dealt.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ninefold_core::Params;
use ninefold_core::pieces::{Board, GAME, Pieces, classic};
use ninefold_solve::Job;
use ninefold_solve::pieces::SolutionCounter;

/// The median and the longest time of `runs` runs, in milliseconds.
fn measure(runs: usize, mut work: impl FnMut(usize)) -> (f64, f64) {
    let time = |run| {
        let start = Instant::now();
        work(run);
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    (times[runs / 2].as_secs_f64() * 1e3, times[runs - 1].as_secs_f64() * 1e3)
}

fn count_time(set: &Board) -> f64 {
    let count = |_| {
        let mut counter = SolutionCounter::new(black_box(set));
        counter.finish();
        let counts = counter.finding();
        assert!(counts.raw.is_exact && counts.is_solved());
    };
    measure(101, count).0
}

fn main() {
    println!(
        "pieces: all solutions of the classic set: {:.3} ms, target 1 ms",
        count_time(&classic())
    );
    if let Some(rows) = ninefold_reference::table_to_measure("pieces/sets.tsv") {
        let sets =
            rows.iter().map(|row| GAME.import(&row["pieces"], &Params::new()).unwrap().start);
        let slowest = sets.map(|set| count_time(set.of::<Pieces>().board())).fold(0.0, f64::max);
        println!(
            "pieces: all solutions of the slowest of {} published sets: {slowest:.3} ms, target 1 ms",
            rows.len()
        );
    }
    for (side, runs) in [(3, 51), (4, 51), (5, 11)] {
        for difficulty in ["easy", "medium", "hard"] {
            let options = Params::new().with("rows", side).with("difficulty", difficulty);
            let (median, longest) = measure(runs, |seed| {
                black_box(ninefold_solve::deal(&GAME, &options, &seed.to_string()).unwrap());
            });
            let target = if side == 4 { ", target 300 ms in Chromium" } else { "" };
            println!(
                "pieces: deal a unique {side}×{side}, {difficulty}: median {median:.1} ms, longest \
                 of {runs} {longest:.1} ms{target}"
            );
        }
    }
}
