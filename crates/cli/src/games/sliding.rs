use clap::Args;
use ninefold_core::sliding::{self, Answer, Notation};
use ninefold_core::{Game, Reading, Refusal};
use ninefold_solve::sliding::Solver;

use super::Commands;
use crate::clock::Clock;
use crate::outcome::Outcome;

pub struct Sliding;

#[derive(Args)]
pub struct Check {
    /// Find fault with an answer that is more than N moves longer than the minimum
    #[arg(long, value_name = "N")]
    within: Option<usize>,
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
        "solve --lines boards.txt --time 2 --json",
        "check --board '1 2 3/0 5 6/4 7 8' --answer 'down right right' --within 0",
    ];

    type Solve = ();
    type Check = Check;

    fn solve((): &(), reading: &Reading, clock: &mut Clock) -> Result<Outcome, Refusal> {
        let puzzle: &sliding::Sliding = reading.start.of();
        let mut solver = Solver::new(puzzle);
        clock.run(&mut solver);
        let Some(moves) = solver.solution() else {
            return Ok(Outcome::unsolvable(&puzzle.why_unsolvable().unwrap_or_default()));
        };
        let quality = match solver.minimum() {
            Some(_) => "the minimum".into(),
            None => format!("at least {} are needed", solver.bound()),
        };
        let tiles: String = moves.iter().map(|tile| format!(" {tile}")).collect();
        Ok(Outcome::solved(format!("{} ({quality}):{tiles}", count(moves.len())))
            .with("moves", moves)
            .with("optimal", solver.minimum().is_some())
            .with("nodes", solver.nodes()))
    }

    fn check(
        flags: &Check,
        reading: &Reading,
        answer: Option<&str>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let puzzle: &sliding::Sliding = reading.start.of();
        let answer = Answer::read(puzzle, answer.unwrap_or_default());
        let mut solver = Solver::new(puzzle);
        if let Some(answer) = answer.as_ref().ok().filter(|answer| answer.solves) {
            solver.know(&answer.tiles.iter().map(|tile| format!("{tile} ")).collect::<String>())?;
        }
        clock.run(&mut solver);
        let mut outcome = match &answer {
            Ok(answer) => judge(puzzle, answer, &solver, flags.within),
            Err(refusal) => Outcome::fault(None, refusal),
        };
        let notation = answer.as_ref().ok().map(|answer| answer.notation);
        if let Some(notation) = notation.filter(|&notation| notation != Notation::Tiles) {
            outcome.text += &format!(" Directions were read as {}.", notation.describe());
        }
        Ok(outcome
            .with("length", answer.ok().map(|answer| answer.length))
            .with("minimum", solver.minimum())
            .with("read_as", notation.map(Notation::describe)))
    }

    fn notices(reading: &Reading) -> Vec<String> {
        reading.start.of::<sliding::Sliding>().why_unsolvable().into_iter().collect()
    }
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
