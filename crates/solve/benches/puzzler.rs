//! Puzzler's deals and hints.

use std::time::Instant;

use ninefold_core::Params;
use ninefold_core::puzzler::GAME;

const SEEDS: usize = 100;

fn main() {
    for rules in ["puzzler", "samegame"] {
        let options = |side: usize| Params::new().with("rows", side).with("rules", rules);
        let deal = |side, seed: usize| {
            ninefold_solve::deal(&GAME, &options(side), &seed.to_string()).unwrap()
        };
        report(&format!("7×7 deal, {rules}"), 10, |seed| drop(deal(7, seed)));
        report(&format!("15×15 deal, {rules}"), 300, |seed| drop(deal(15, seed)));
        let boards: Vec<Params> = (0..SEEDS).map(|seed| deal(7, seed).to_params()).collect();
        report(&format!("7×7 hint, {rules}"), 100, |seed| {
            let request = boards[seed].clone().with("game", "puzzler").with("task", "hint");
            let mut job = ninefold_solve::start(&request).unwrap();
            job.finish();
            assert!(job.reply().is_solved());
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
