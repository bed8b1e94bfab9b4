//! Puzzler's deals and hints.

use std::time::Instant;

use ninefold_core::Params;
use ninefold_core::puzzler::GAME;
use ninefold_protocol::{Hint, Problem, Question};

const SEEDS: usize = 100;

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
