//! Puzzler's deals and hints, and clearing its largest deals.

use std::time::{Duration, Instant};

use ninefold_core::Params;
use ninefold_core::puzzler::GAME;
use ninefold_protocol::{Hint, Problem, Question, Solve};
use ninefold_solve::{Flow, SLICE};

const SEEDS: usize = 100;

const LARGE_DEALS: usize = 10;
const PATIENCE: Duration = Duration::from_secs(10);

fn main() {
    for rules in ["puzzler", "samegame"] {
        let options = |side: usize| Params::new().with("rows", side).with("rules", rules);
        let deal = |side, seed: usize| {
            ninefold_solve::deal(&GAME, &options(side), &seed.to_string()).unwrap()
        };
        report(&format!("7×7 deal, {rules}"), 10, |seed| drop(deal(7, seed)));
        report(&format!("15×15 deal, {rules}"), 300, |seed| drop(deal(15, seed)));
        let hints: Vec<Hint> =
            (0..SEEDS).map(|seed| Hint(Problem::new(&GAME, &*deal(7, seed)))).collect();
        report(&format!("7×7 hint, {rules}"), 100, |seed| {
            let mut job = ninefold_solve::start(&hints[seed].request()).unwrap();
            job.finish();
            assert!(Hint::finding(job.finding()).unwrap().solution().is_some());
        });
    }
    clear_large_deals();
}

/// The solver gets the board alone, without the line that comes with a deal.
fn clear_large_deals() {
    let options = Params::new().with("rows", 30).with("colors", 9);
    let time_to_clear = |seed: usize| {
        let start = ninefold_solve::deal(&GAME, &options, &seed.to_string()).unwrap();
        let began = Instant::now();
        let mut job =
            ninefold_solve::start(&Solve(Problem::new(&GAME, &*start)).request()).unwrap();
        while job.step(SLICE) == Flow::Working && began.elapsed() < PATIENCE {}
        Solve::finding(job.finding()).unwrap().solution().map(|_| began.elapsed())
    };
    let times: Vec<Duration> = (0..LARGE_DEALS).filter_map(time_to_clear).collect();
    println!(
        "puzzler 30×30 deals of nine colours, native: {} of {LARGE_DEALS} cleared in {PATIENCE:?} \
         each (target 9), after {times:.1?}",
        times.len()
    );
}

fn report(what: &str, target_ms: u32, work: impl Fn(usize)) {
    let time = |seed| {
        let began = Instant::now();
        work(seed);
        began.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..SEEDS).map(time).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "puzzler {what}, native: median {:.2} ms, slowest of {SEEDS} {:.1} ms (target {target_ms} \
         ms in Chromium)",
        times[SEEDS / 2],
        times[SEEDS - 1]
    );
}
