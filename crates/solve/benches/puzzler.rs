//! Puzzler's deals and hints, and the standard SameGame positions.
//!
//! `SAMEGAME_SECONDS` sets the time for each position, in place of the target's 10.

use std::time::{Duration, Instant};

use ninefold_core::puzzler::{GAME, Puzzler};
use ninefold_core::{Params, Status};
use ninefold_solve::puzzler::{Aim, Search};
use ninefold_solve::{Flow, Job, SLICE};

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
    standard_positions();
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

fn standard_positions() {
    let Some(table) = ninefold_reference::table_to_measure("puzzler/samegame20.tsv") else {
        return;
    };
    let seconds = std::env::var("SAMEGAME_SECONDS").map_or(10.0, |text| text.parse().unwrap());
    let (mut total, mut cleared) = (0, 0);
    for row in &table {
        let options = Params::new().with("rules", "samegame");
        let mut position = GAME.read(&row["board"], &options).unwrap().start;
        let end = Instant::now() + Duration::from_secs_f64(seconds);
        let mut search = Search::new(position.of(), Aim::Points);
        while search.step(SLICE) == Flow::Working && Instant::now() < end {}
        position.play_all(&search.reply().moves).unwrap();
        total += position.of::<Puzzler>().score();
        cleared += usize::from(position.status() == Status::Won);
    }
    println!(
        "puzzler {} SameGame positions at {seconds} s each: total {total}, {cleared} cleared \
         (target 70000 at 10 s)",
        table.len()
    );
}
