mod cache;
mod tables;
mod textbook;

use std::time::Duration;

use clap::Args;
use ninefold_core::sliding::{self, Answer};
use ninefold_core::{Game, Refusal, answers};
use ninefold_solve::Job;
use ninefold_solve::sliding::Solver;
use ninefold_solve::sliding::lab::{Algorithm, Heuristic, Search};
use serde_json::Value;

use super::{Commands, Counter, Given, Tool};
use crate::clock::Clock;
use crate::grade::heuristic;
use crate::outcome::Outcome;
use tables::Tables;
use textbook::Textbook;

pub struct Sliding;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    tables: Tables,
    #[command(flatten)]
    textbook: Textbook,
}

#[derive(Args)]
pub struct Check {
    /// Find fault with an answer that is more than N moves longer than the minimum
    #[arg(long, value_name = "N")]
    within: Option<usize>,
    #[command(flatten)]
    tables: Tables,
}

impl Commands for Sliding {
    const GAME: &'static Game = &sliding::GAME;
    const ABOUT: &'static str = "The 8-Puzzle and its other sizes: slide the tiles into order";
    const OPTIONS: &'static [(&'static str, &'static str, &'static str)] = &[
        ("rows", "R", "The height of a deal or a flat list, 2 to 16"),
        ("cols", "C", "The width of a deal or a flat list, 2 to 16"),
        ("goal", "GOAL", "What wins: last (the default), first, snail, or a board"),
        ("difficulty", "LEVEL", "Deal an easy, medium or hard board"),
        ("distance", "N", "Deal a 3×3 board that needs exactly N moves: even, 2 to 30"),
    ];
    const EXAMPLES: &'static [&'static str] = &[
        "new --rows 4 --seed week2 --count 3",
        "show --board 287534610 --as console",
        "solve --board '2 8 7/5 3 4/6 1 0'",
        "solve --board 845312760 --algorithm idastar --heuristic conflict",
        "solve --board 845312760 --algorithm wastar --weight 1.5 --ties newest",
        "solve --lines boards.txt --time 2 --json",
        "check --board '1 2 3/0 5 6/4 7 8' --answer 'down right right' --within 0",
        "grade --lines boards.txt --within 0 -- python3 solver.py",
        "grade --lines boards.txt --class submissions.zip -- python3 {submission}",
        "heuristic --goal first -- python3 heuristic.py",
    ];
    const TOOL: Option<Tool> = Some(heuristic::TOOL);
    const EXPANDED: Option<Counter<sliding::Sliding>> = Some(expanded);

    type Position = sliding::Sliding;
    type Solve = Solve;
    type Check = Check;

    fn solve(
        flags: &Solve,
        given: &Given<sliding::Sliding>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        match flags.textbook == Textbook::default() {
            true => Ok(shortest(&given.start, &flags.tables, clock)),
            false => textbook::by_the_book(&given.start, &flags.textbook, clock),
        }
    }

    fn check(
        flags: &Check,
        given: &Given<sliding::Sliding>,
        answer: Option<&str>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let puzzle = &given.start;
        let text = answer.unwrap_or_default();
        if answers::says_unsolvable(text) {
            let solving = shortest(puzzle, &flags.tables, clock);
            let minimum = solving.fields.get("moves").filter(|_| solving.fields["optimal"] == true);
            let minimum = minimum.and_then(Value::as_array).map(Vec::len);
            return Ok(Outcome::of_claim(&solving)
                .with("length", Value::Null)
                .with("minimum", minimum));
        }
        let read = answers::sliding(puzzle, text);
        let mut solver = Solver::new(puzzle);
        if let Some((answer, _)) = read.as_ref().ok().filter(|(answer, _)| answer.solves) {
            solver.know(&answer.tiles.iter().map(|tile| format!("{tile} ")).collect::<String>())?;
        }
        flags.tables.run(puzzle, &mut solver, clock);
        let outcome = match &read {
            Ok((answer, _)) => judge(puzzle, answer, &solver, flags.within),
            Err(refusal) => Outcome::fault(None, refusal),
        };
        let (length, form) = read.ok().map(|(answer, form)| (answer.length, form)).unzip();
        Ok(outcome.with("length", length).with("minimum", solver.minimum()).read_as(form))
    }

    /// Without `--within`, the minimum is only a remark.
    fn patience(flags: &Check) -> Duration {
        Duration::from_secs(if flags.within.is_some() { 10 } else { 1 })
    }

    fn notices(given: &Given<sliding::Sliding>) -> Vec<String> {
        given.start.why_unsolvable().into_iter().collect()
    }
}

/// The shortest solution that is found in time.
fn shortest(puzzle: &sliding::Sliding, tables: &Tables, clock: &mut Clock) -> Outcome {
    let mut solver = Solver::new(puzzle);
    tables.run(puzzle, &mut solver, clock);
    let Some(moves) = solver.solution() else {
        return Outcome::unsolvable(&puzzle.why_unsolvable().unwrap_or_default());
    };
    let quality = match solver.minimum() {
        Some(_) => "the minimum".into(),
        None => format!("at least {} are needed", solver.bound()),
    };
    solved(moves, &quality)
        .with("optimal", solver.minimum().is_some())
        .with("nodes", solver.nodes())
}

/// How many nodes A* with Manhattan distance expands, if it generates no more than a million.
fn expanded(given: &Given<sliding::Sliding>) -> Option<u64> {
    let search = Search::new(&given.start, Algorithm::AStar, Heuristic::Manhattan).ok()?;
    let mut search = search.with_budget(1_000_000);
    search.finish();
    search.reply().is_solved().then(|| search.counts().expanded)
}

fn solved(moves: &[u8], quality: &str) -> Outcome {
    let tiles: String = moves.iter().map(|tile| format!(" {tile}")).collect();
    Outcome::solved(format!("{} ({quality}):{tiles}", count(moves.len()))).with("moves", moves)
}

fn judge(
    puzzle: &sliding::Sliding,
    answer: &Answer,
    solver: &Solver,
    within: Option<usize>,
) -> Outcome {
    if let Some(refusal) = &answer.illegal {
        return Outcome::fault(Some(answer.tiles.len() + 1), refusal);
    }
    let Some(shortest) = solver.solution().map(<[u8]>::len).filter(|_| answer.solves) else {
        let short = || "The moves are legal, but they don't reach the goal.".into();
        return Outcome::fault(None, puzzle.why_unsolvable().unwrap_or_else(short));
    };
    let made = count(answer.length);
    let remark = match solver.minimum() {
        Some(minimum) if minimum == answer.length => format!("{made}, which is the minimum."),
        Some(minimum) => format!("{made}; the minimum is {minimum}."),
        None => format!("{made}; the minimum lies from {} to {shortest}.", solver.bound()),
    };
    match within.map(|spare| (spare, answer.length.saturating_sub(spare))) {
        Some((spare, least)) if least > shortest => {
            Outcome::fault(None, format!("{remark} That is more than {spare} over."))
        }
        Some((_, least)) if least > solver.bound() => Outcome::correct(&remark)
            .noting("The answer may be too long for --within, but that wasn't proved in time."),
        _ => Outcome::correct(&remark),
    }
}

fn count(moves: usize) -> String {
    format!("{moves} move{}", if moves == 1 { "" } else { "s" })
}
