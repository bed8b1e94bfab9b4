//! Checking an answer, and its length against the minimum.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use clap::Args;
use ninefold_core::answers::{Answer, FoundAnswer};
use ninefold_core::sliding::{self, Sliding, SlidingAnswer};
use ninefold_core::{Params, Refusal};
use ninefold_exercise::check::{self, Bounds, HALF_CREDIT, Length, LengthRating};
use ninefold_language::Words;
use ninefold_solve::sliding::SlidingSolver;
use serde_json::Value;

use super::tables::TableFlags;
use crate::execution::JobRunner;
use crate::games::descriptor::{Checker, InputBoard};
use crate::output::BoardReport;

#[derive(Args)]
pub struct CheckFlags {
    /// Find fault with an answer that is more than N moves longer than the minimum. In grade it
    /// earns half
    #[arg(long, value_name = "N")]
    within: Option<usize>,
    #[command(flatten)]
    tables: TableFlags,
    /// What `grade` has found for each board, which serves a whole class.
    #[arg(skip)]
    graded: Mutex<BTreeMap<String, Searched>>,
}

/// An unsolvable board has no bounds.
type Searched = Result<Option<Bounds>, Refusal>;

impl Checker for CheckFlags {
    fn check(
        &self,
        board: &InputBoard,
        answer: Option<&str>,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        let puzzle: &Sliding = board.start()?;
        self.report(puzzle, answer.unwrap_or_default(), |solution| {
            self.search(puzzle, solution, runner)
        })
    }

    fn grade(
        &self,
        board: &InputBoard,
        answer: &str,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        let (puzzle, key) = (board.start()?, board.current.to_params().to_string());
        self.report(puzzle, answer, |_| {
            let mut graded = self.graded.lock().unwrap_or_else(PoisonError::into_inner);
            graded.entry(key).or_insert_with(|| self.search_for_marks(puzzle, runner)).clone()
        })
    }

    fn exercise_params(&self) -> Result<Params, Refusal> {
        Ok(self.within.map(|spare| Params::new().with("within", spare)).unwrap_or_default())
    }
}

impl CheckFlags {
    /// Searches for as long as `runner` allows, from the answer's `solution` if there is one.
    fn search(
        &self,
        puzzle: &Sliding,
        solution: Option<&[u8]>,
        runner: &mut JobRunner,
    ) -> Searched {
        let mut solver = SlidingSolver::new(puzzle);
        solution.map(|tiles| solver.know(tiles)).transpose().map_err(|it| it.refusal())?;
        self.tables.run(puzzle, &mut solver, runner);
        Ok(Bounds::of(&solver))
    }

    /// Searches just as the page and `verify` do, unless huge tables were asked for.
    fn search_for_marks(&self, puzzle: &Sliding, runner: &mut JobRunner) -> Searched {
        if self.tables.are_allowed() {
            return self.search(puzzle, None, runner);
        }
        let mut solver = Bounds::search_for_marks(puzzle, self.within);
        // The solver keeps to that work itself.
        JobRunner::start(Duration::MAX, 1, runner.output).run(&mut solver);
        Ok(Bounds::of(&solver))
    }

    /// Judges the answer in `text`. `search` is given its tiles, if they solve the puzzle.
    fn report(
        &self,
        puzzle: &Sliding,
        text: &str,
        search: impl FnOnce(Option<&[u8]>) -> Searched,
    ) -> Result<BoardReport, Refusal> {
        let FoundAnswer { answer, lines } = sliding::read_answer(puzzle, text);
        let read = match answer {
            Answer::Given(answer, form) => Ok((answer, form)),
            Answer::Unreadable(refusal) => Err(refusal),
            Answer::Unsolvable => {
                let bounds = search(None)?;
                let solving =
                    bounds.map_or_else(|| BoardReport::unsolvable(""), |_| BoardReport::solved(""));
                return Ok(BoardReport::for_unsolvable_claim(&solving)
                    .with("length", Value::Null)
                    .with("minimum", bounds.and_then(Bounds::minimum))
                    .read_from(lines));
            }
        };
        let solution = read.as_ref().ok().map(|(answer, _)| answer).filter(|it| it.solves);
        let mut bounds = search(solution.map(|it| &it.tiles[..]))?;
        let report = match &read {
            Ok((answer, _)) => {
                if let Some(bounds) = bounds.as_mut().filter(|_| answer.solves) {
                    *bounds = Length::new(answer.length, *bounds).bounds;
                }
                judge(puzzle, answer, bounds, self.within)
            }
            Err(refusal) => BoardReport::fault(refusal),
        };
        let (length, form) = read.ok().map(|(answer, form)| (answer.length, form)).unzip();
        Ok(report
            .with("length", length)
            .with("minimum", bounds.and_then(Bounds::minimum))
            .read_as(form)
            .read_from(lines))
    }
}

fn judge(
    puzzle: &Sliding,
    answer: &SlidingAnswer,
    bounds: Option<Bounds>,
    within: Option<usize>,
) -> BoardReport {
    if let Err(fault) = check::sliding(puzzle, answer) {
        return fault.into();
    }
    let length = Length::new(answer.length, bounds.expect("a board that was solved has bounds"));
    match length.rate(within) {
        LengthRating::ShortEnough => BoardReport::correct(&length.to_string()),
        LengthRating::Unproved => BoardReport::correct(&length.to_string()).with_notice(
            "The answer may be too long for --within, but that wasn't proved in time.",
        ),
        LengthRating::TooLong(spare) => {
            let report = BoardReport::fault(format!("{length} That is more than {spare} over."));
            BoardReport { credit: HALF_CREDIT, ..report }
        }
    }
}
