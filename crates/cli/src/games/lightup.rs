use std::path::{Path, PathBuf};

use clap::Args;
use ninefold_core::lightup::{self, Answer, Board, Fault, cnf};
use ninefold_core::{Game, Refusal, answers};
use ninefold_solve::lightup::{Comparison, Solver};
use ninefold_solve::{Flow, Job};

use super::{Commands, Extra, Given};
use crate::clock::Clock;
use crate::exports;
use crate::outcome::Outcome;

pub struct LightUp;

#[derive(Args)]
pub struct Check {
    /// In place of an answer: a DIMACS formula, which must have exactly the puzzle's solutions
    #[arg(long, value_name = "FILE", conflicts_with = "given")]
    cnf: Option<PathBuf>,
}

impl Commands for LightUp {
    const GAME: &'static Game = &lightup::GAME;
    const ABOUT: &'static str = "Light Up: place lights until every cell is lit";
    const OPTIONS: &'static [(&'static str, &'static str, &'static str)] = &[
        ("rows", "R", "The height of a deal, up to 40 [default: 7]"),
        ("cols", "C", "The width of a deal, up to 40 [default: 7]"),
        ("difficulty", "LEVEL", "Deal an easy (the default), medium or hard board"),
    ];
    const EXAMPLES: &'static [&'static str] = &[
        "new --rows 14 --difficulty hard --seed week2 --count 3",
        "show --board 5:i1g1a1c0B --as puzzlink",
        "solve --board 5:i1g1a1c0B --json",
        "cnf --board 5:i1g1a1c0B",
        "check --board 3:d4d --answer 3:aLaL4LaLa",
        "check puzzle.txt --answer-file solver-output.txt",
        "check puzzle.txt --cnf encoding.cnf",
    ];
    const EXTRAS: &'static [Extra<lightup::LightUp>] = &[Extra {
        name: "cnf",
        about: "Write the rules as DIMACS; variable row*cols+col+1 is \"a light here\"",
        run: |given| {
            let text = cnf::dimacs(given.start.board());
            Ok(ignoring_lights(given, Outcome::new(text.trim_end()).with("cnf", text)))
        },
    }];
    /// Those of SAT solvers.
    const GOOD_STATUSES: &'static [i32] = &[10, 20];
    const NEEDS_ANSWER: bool = false;

    type Position = lightup::LightUp;
    type Solve = ();
    type Check = Check;

    fn solve(
        (): &(),
        given: &Given<lightup::LightUp>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let mut solver = Solver::new(given.start.clone());
        clock.run(&mut solver);
        let outcome = match (solver.solutions().first(), solver.is_unique()) {
            (None, None) => Outcome::stopped(),
            (None, Some(_)) => Outcome::unsolvable("No lights can keep all the rules."),
            (Some(solution), unique) => {
                let remark = match unique {
                    Some(true) => "the only solution",
                    Some(false) => "one of several solutions",
                    None => "there may be other solutions",
                };
                Outcome::solved(format!("{solution}  # {remark}"))
                    .with("solution", solution.to_string())
                    .with("unique", unique)
            }
        };
        Ok(ignoring_lights(given, outcome))
    }

    fn check(
        flags: &Check,
        given: &Given<lightup::LightUp>,
        answer: Option<&str>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let puzzle = given.start.board();
        if let Some(path) = &flags.cnf {
            return Ok(ignoring_lights(given, compare(puzzle, path, clock)?));
        }
        let Some(answer) = answer else {
            return Ok(judge(puzzle, &lights(given)));
        };
        let read = (!answers::says_unsolvable(answer)).then(|| answers::lightup(puzzle, answer));
        let outcome = match read {
            Some(Err(refusal)) => Outcome::fault(None, refusal).read_as(None),
            Some(Ok((Answer::Lights(lights), form))) => judge(puzzle, &lights).read_as(Some(form)),
            Some(Ok((Answer::Unsolvable, _))) | None => {
                Outcome::of_claim(&Self::solve(&(), given, clock)?)
            }
        };
        Ok(ignoring_lights(given, outcome))
    }
}

fn lights(given: &Given<lightup::LightUp>) -> Vec<usize> {
    given.current.board().lights().collect()
}

fn ignoring_lights(given: &Given<lightup::LightUp>, outcome: Outcome) -> Outcome {
    match lights(given).is_empty() {
        true => outcome,
        false => outcome.noting("The board's lights were ignored: they aren't part of the puzzle."),
    }
}

/// Judges the formula in a file.
fn compare(puzzle: &Board, path: &Path, clock: &mut Clock) -> Result<Outcome, Refusal> {
    let bytes = exports::bytes(path).map_err(|why| Refusal::new(format!("--cnf: {why}")))?;
    let mut comparison = match Comparison::new(puzzle, &encoding_rs::UTF_8.decode(&bytes).0) {
        Ok(comparison) => comparison,
        Err(refusal) => return Ok(Outcome::fault(None, refusal)),
    };
    if clock.run(&mut comparison) == Flow::Working {
        return Ok(Outcome::stopped());
    }
    let message = comparison.reply().message;
    let Some(difference) = comparison.difference() else { return Ok(Outcome::correct(&message)) };
    let board = puzzle.judge(&difference.lights).0;
    let mut outcome = Outcome::fault(None, format!("{message} The lights are {board}"));
    let places =
        difference.lights.iter().map(|&cell| <[usize; 2]>::from(puzzle.size().row_col(cell)));
    let fault = &mut outcome.fields["fault"];
    fault["kind"] = if difference.is_accepted { "accepts" } else { "rejects" }.into();
    fault["board"] = board.to_string().into();
    fault["lights"] = places.collect();
    Ok(outcome)
}

/// Names the first broken rule. For scripts, `rule` and `cells` say it again without words.
fn judge(puzzle: &Board, lights: &[usize]) -> Outcome {
    let Some(&fault) = puzzle.judge(lights).1.first() else {
        return Outcome::correct("");
    };
    let rule = match fault {
        Fault::OnBlock(_) => "block",
        Fault::Clash(..) => "clash",
        Fault::Clue { .. } => "clue",
        Fault::Dark(_) => "dark",
    };
    let size = puzzle.size();
    let cells = fault.cells().into_iter().map(|cell| <[usize; 2]>::from(size.row_col(cell)));
    Outcome::fault(None, fault.describe(size))
        .with("rule", rule)
        .with("cells", cells.collect::<Vec<_>>())
}
