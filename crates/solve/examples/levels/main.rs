//! Picks a game's levels, or plots how hard those of all games are. `docs/levels.md` has the commands.

mod measure;
mod plan;
mod plot;

use std::collections::BTreeSet;
use std::process::ExitCode;

use ninefold_core::{Link, Params};
use plan::{PLANS, Plan, Stage};

/// A board that may become a level.
struct Candidate {
    /// Its line in `levels.txt`.
    line: String,
    measure: f64,
}

fn main() -> ExitCode {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    if wanted == "plot" {
        print!("{}", plot::svg(&PLANS));
    } else if let Some(plan) = PLANS.iter().find(|plan| plan.game.name == wanted) {
        pick(plan).iter().for_each(|level| println!("{}", level.line));
    } else {
        eprintln!("Give “plot”, or the name of a game that has a plan in plan.rs.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// For each level, the board that is nearest to the plan's curve and no easier than the one before.
fn pick(plan: &Plan) -> Vec<Candidate> {
    let (mut levels, mut seen) = (Vec::<Candidate>::new(), BTreeSet::new());
    let mut from = plan.scaled(plan.start);
    for &Stage(count, end, deals) in plan.stages {
        let (mut pool, to) = (candidates(plan, deals, 1.3 * end, &mut seen), plan.scaled(end));
        for step in 1..=count {
            let target = from + (to - from) * step as f64 / count as f64;
            let miss = |it: &Candidate| (plan.scaled(it.measure) - target).abs();
            pool.retain(|it| levels.last().is_none_or(|last| it.measure >= last.measure));
            pool.sort_by(|a, b| miss(a).total_cmp(&miss(b)));
            assert!(!pool.is_empty(), "{deals:?} has too few boards that are hard enough");
            levels.push(pool.remove(0));
        }
        from = to;
    }
    levels
}

/// The boards of `deals` that are quick to deal and to measure, and weren't `seen` before.
fn candidates(
    plan: &Plan,
    deals: &[&str],
    most: f64,
    seen: &mut BTreeSet<String>,
) -> Vec<Candidate> {
    let lines = (1..=plan.seeds)
        .flat_map(|seed| deals.iter().map(move |deal| format!("{deal}&seed=level-{seed}")));
    let measured = |line: String| {
        let board = measure::dealt_at_once(&Link::new(plan.game, Params::parse(&line)).ok()?)?;
        let measure = (plan.measure)(&*board, most).filter(|_| seen.insert(board.to_string()))?;
        Some(Candidate { line, measure })
    };
    lines.filter_map(measured).collect()
}
