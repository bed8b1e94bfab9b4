//! From the harness's reply to a verdict.

mod encoding;
mod replay;
mod shape;
mod table;
mod verdict;

use ninefold_core::lightup::{CellContent, LightUp};
use ninefold_core::{Size, sliding};
use ninefold_protocol::{Aim, PositionText, Problem, SolveResult};
use ninefold_solve::lightup::FormulaComparison;
use ninefold_solve::{BoxedJob, Flow, Job, SLICE};
use serde_json::Value;

use crate::check::{AnswerFault, HeuristicTest, Length, LengthRating};
use crate::games::Checked;
use crate::harness::{MOST_PRINTED, Reply, RunFailure};
use crate::{Task, Test};
pub use encoding::EncodingFault;
pub use replay::Replay;
pub use shape::{BadReturn, Shape};
pub use table::HeuristicTable;
pub use verdict::{Finding, Outcome, Verdict, score};

/// The job that judges one run of a test.
pub struct Judging {
    test: Test,
    stage: Stage,
    /// How much more work a search may do. No clock decides a mark.
    work_left: u64,
    printed: String,
    expansions: Option<u64>,
    /// A heuristic's values, if it gave them all.
    values: Option<Vec<f64>>,
}

enum Stage {
    /// The answer is `None`, and this search will tell whether that is right.
    Claim(BoxedJob<SolveResult>),
    Encoding(FormulaComparison),
    Done(Box<Finding>, Option<Replay>),
}

impl Stage {
    fn done(finding: Finding, replay: Option<Replay>) -> Self {
        Self::Done(Box::new(finding), replay)
    }
}

impl From<Finding> for Stage {
    fn from(finding: Finding) -> Self {
        Self::done(finding, None)
    }
}

impl From<BadReturn> for Stage {
    fn from(value: BadReturn) -> Self {
        Finding::BadReturn { value, board: None }.into()
    }
}

impl Judging {
    pub(crate) fn new(test: &Test, run: Result<&str, RunFailure>) -> Self {
        let mut judging = Self {
            test: test.clone(),
            stage: Finding::Undecided.into(),
            work_left: SLICE * u64::from(Problem::EFFORT),
            printed: String::new(),
            expansions: None,
            values: None,
        };
        judging.stage = match run.and_then(Reply::read) {
            Ok(reply) => judging.begin(reply),
            Err(failure) => Finding::Run(failure).into(),
        };
        judging
    }

    /// The same, with what the code had `printed` before its run failed.
    #[must_use]
    pub fn with_printed(self, printed: &str) -> Self {
        Self { printed: printed.chars().take(MOST_PRINTED).collect(), ..self }
    }

    /// A heuristic's value for each position, if this is the test of 3×3 and it gave them all.
    pub fn heuristic_table(&self) -> Option<HeuristicTable> {
        let positions = self.test.facts.positions.as_ref()?;
        let values = self.values.as_ref().filter(|_| positions.goal().size() == Size::new(3, 3))?;
        Some(HeuristicTable { test: self.test.clone(), values: values[..].into() })
    }

    fn begin(&mut self, Reply { value, failure, position, expansions, printed }: Reply) -> Stage {
        let test = self.test.clone();
        self.printed = printed;
        self.expansions = (test.exercise.task() == Task::Solve).then_some(expansions);
        let positions = test.facts.positions.as_ref();
        if let Some(failure) = failure {
            let board = positions.zip(position).and_then(|(all, at)| all.boards().nth(at)).cloned();
            let replay = board.as_ref().map(|board| self.showing(board));
            return Stage::done(Finding::Python { failure, board }, replay);
        }
        match (positions, test.exercise.task()) {
            (Some(positions), _) => self.heuristic(positions, &value),
            (_, Task::Encode) => encoding::compare(test.position().of::<LightUp>().board(), &value)
                .map_or_else(Stage::from, Stage::Encoding),
            _ if value.is_null() => self.claim(),
            _ => (test.exercise.python().check)(&*test.position(), &value)
                .map_or_else(Stage::from, |checked| self.answer(checked, expansions)),
        }
    }

    fn answer(&self, Checked { moves, result }: Checked, expansions: u64) -> Stage {
        let (finding, right_moves) = match result {
            Ok(()) => (self.solution(moves.len(), expansions), usize::MAX),
            // A sorter lets a wrong move be made.
            Err(fault @ AnswerFault::Missorted { step, .. }) => (Finding::Wrong(fault), step - 1),
            Err(fault) => (Finding::Wrong(fault), usize::MAX),
        };
        Stage::done(finding, Some(Replay::new(&self.test.board, moves, right_moves)))
    }

    /// Rates a solution of so many `moves`, which took that `count` of expansions.
    fn solution(&self, moves: usize, count: u64) -> Finding {
        let exercise = &self.test.exercise;
        let length = self.test.facts.bounds.map(|bounds| Length::new(moves, bounds));
        match (length.map(|it| (it, it.rate(exercise.within()))), exercise.expansions()) {
            (Some((length, LengthRating::TooLong(within))), _) => {
                Finding::TooLong { length, within }
            }
            (_, Some(bound)) if count > bound => Finding::TooManyExpansions { count, bound },
            // A search learns of each move of its answer from a call.
            (_, Some(_)) if count < moves as u64 => Finding::TooFewExpansions { count, moves },
            _ => Finding::Solved { length },
        }
    }

    fn claim(&self) -> Stage {
        if let Some(&is_solvable) = self.test.facts.is_solvable.get() {
            return self.claim_given(is_solvable);
        }
        let position = self.test.board().clone();
        let problem = Problem { position, known: String::new(), aim: Aim::Win, effort: None };
        // A game without a solver can always be won.
        ninefold_solve::start_solve(&problem)
            .map_or_else(|_| self.claim_given(Some(true)), Stage::Claim)
    }

    fn claim_given(&self, is_solvable: Option<bool>) -> Stage {
        Stage::from(match self.test.facts.is_solvable.get_or_init(|| is_solvable) {
            Some(true) => Finding::MissedSolution,
            Some(false) => Finding::NoSolution,
            None => Finding::Undecided,
        })
    }

    fn heuristic(&mut self, positions: &HeuristicTest, value: &Value) -> Stage {
        let values = match Shape::Number.list(value, Value::as_f64) {
            Ok(values) if values.len() == positions.count() => values,
            Err(bad @ BadReturn { index: Some(at), .. }) => {
                let board = positions.boards().nth(at).cloned();
                let replay = board.as_ref().map(|board| self.showing(board));
                let value = BadReturn { index: None, ..bad };
                return Stage::done(Finding::BadReturn { value, board }, replay);
            }
            _ => return Finding::Run(RunFailure::NoReply).into(),
        };
        let report = positions.judge(self.values.insert(values));
        let over = report.overestimate.as_ref().map(|it| &it.board);
        let counterexample = over.or(report.inconsistency.as_ref().map(|it| &it.board));
        let replay = counterexample.map(|board| self.showing(board));
        Stage::done(Finding::Heuristic(Box::new(report)), replay)
    }

    /// The replay that only shows one of a heuristic's positions.
    fn showing(&self, board: &sliding::Board) -> Replay {
        let start = PositionText { board: board.to_string(), ..self.test.board().clone() };
        Replay { start, moves: Vec::new(), wrong_move: None }
    }
}

fn compared(test: &Test, comparison: &FormulaComparison) -> Stage {
    let position = test.position();
    let puzzle = position.of::<LightUp>().board();
    let Some((fault, mut lights)) = encoding::fault(puzzle, comparison) else {
        return Finding::Encoding(None).into();
    };
    lights.sort_by_key(|&cell| puzzle.fields()[cell].is_block());
    let moves = CellContent::Light.moves(puzzle.size(), &lights);
    let moves = moves.split_ascii_whitespace().map(String::from).collect();
    Stage::done(Finding::Encoding(Some(fault)), Some(Replay::new(&test.board, moves, usize::MAX)))
}

impl Job for Judging {
    /// The verdict, once there is one.
    type Finding = Option<Verdict>;

    fn step(&mut self, budget: u64) -> Flow {
        self.work_left = self.work_left.saturating_sub(budget);
        self.stage = match &mut self.stage {
            Stage::Done(..) => return Flow::Done,
            Stage::Claim(solver) => match (solver.step(budget), solver.finding()) {
                (_, SolveResult::Solved(_)) => self.claim_given(Some(true)),
                (_, SolveResult::Unsolvable(_)) => self.claim_given(Some(false)),
                (Flow::Working, _) if self.work_left > 0 => return Flow::Working,
                _ => self.claim_given(None),
            },
            Stage::Encoding(comparison) => match comparison.step(budget) {
                Flow::Done => compared(&self.test, comparison),
                Flow::Working if self.work_left > 0 => return Flow::Working,
                Flow::Working => Finding::Undecided.into(),
            },
        };
        Flow::Done
    }

    fn finding(&self) -> Option<Verdict> {
        let Stage::Done(finding, replay) = &self.stage else { return None };
        Some(Verdict {
            outcome: finding.outcome(),
            credit: finding.credit(),
            finding: Finding::clone(finding),
            printed: self.printed.clone(),
            expansions: self.expansions,
            replay: replay.clone(),
        })
    }
}
