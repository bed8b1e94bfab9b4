mod cache;
mod heuristic;
mod solution;
mod tables;
mod textbook;

use std::time::Duration;

use clap::Args;
use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
use ninefold_core::sliding::{self, Sliding, SlidingAnswer};
use ninefold_core::{Refusal, answers};
use ninefold_solve::Job;
use ninefold_solve::sliding::SlidingSolver;
use ninefold_solve::sliding::lab::{SearchState, TextbookSearch};
use serde_json::Value;

use super::descriptor::{Checker, GameDescriptor, InputBoard, Solver};
use crate::execution::JobRunner;
use crate::output::BoardReport;
use solution::{moves_in_words, solved};
use tables::TableFlags;
use textbook::TextbookFlags;

#[derive(Args)]
struct SolveFlags {
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    textbook: TextbookFlags,
}

#[derive(Args)]
struct CheckFlags {
    /// Find fault with an answer that is more than N moves longer than the minimum
    #[arg(long, value_name = "N")]
    within: Option<usize>,
    #[command(flatten)]
    tables: TableFlags,
}

pub static DESCRIPTOR: GameDescriptor = GameDescriptor {
    about: "The 8-Puzzle and its other sizes: slide the tiles into order",
    options: &[
        ("rows", "R", "The height of a deal or a flat list, 2 to 16"),
        ("cols", "C", "The width of a deal or a flat list, 2 to 16"),
        ("goal", "GOAL", "What wins: last (the default), first, snail, or a board"),
        ("difficulty", "LEVEL", "Deal an easy, medium or hard board"),
        ("distance", "N", "Deal a 3×3 board that needs exactly N moves: even, 2 to 30"),
    ],
    examples: &[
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
    ],
    notice: |board| board.start::<Sliding>().ok()?.why_unsolvable(),
    // An autograder may have little memory, and keeps no cache.
    grade_flag: |flag| if flag.get_id() == "tables" { flag.default_value("never") } else { flag },
    count_expanded: Some(count_expanded),
    tool: Some(heuristic::COMMAND),
    ..GameDescriptor::new::<SolveFlags, CheckFlags>(&sliding::GAME)
};

impl Solver for SolveFlags {
    fn solve(&self, board: &InputBoard, runner: &mut JobRunner) -> Result<BoardReport, Refusal> {
        match self.textbook == TextbookFlags::default() {
            true => Ok(shortest(board.start()?, &self.tables, runner)),
            false => self.textbook.solve(board.start()?, runner),
        }
    }
}

impl Checker for CheckFlags {
    fn check(
        &self,
        board: &InputBoard,
        answer: Option<&str>,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        let puzzle: &Sliding = board.start()?;
        let text = answer.unwrap_or_default();
        if answers::says_unsolvable(text) {
            let solving = shortest(puzzle, &self.tables, runner);
            let minimum = solving.fields.get("moves").filter(|_| solving.fields["optimal"] == true);
            let minimum = minimum.and_then(Value::as_array).map(Vec::len);
            return Ok(BoardReport::for_unsolvable_claim(&solving)
                .with("length", Value::Null)
                .with("minimum", minimum));
        }
        let read = sliding::read_answer(puzzle, text);
        let mut solver = SlidingSolver::new(puzzle);
        if let Some((answer, _)) = read.as_ref().ok().filter(|(answer, _)| answer.solves) {
            solver.know(&answer.tiles)?;
        }
        self.tables.run(puzzle, &mut solver, runner);
        let report = match &read {
            Ok((answer, _)) => judge(puzzle, answer, &solver, self.within),
            Err(refusal) => BoardReport::fault(refusal),
        };
        let (length, form) = read.ok().map(|(answer, form)| (answer.length, form)).unzip();
        Ok(report.with("length", length).with("minimum", solver.minimum()).read_as(form))
    }

    /// Without `--within`, the minimum is only a remark.
    fn grading_time(&self) -> Duration {
        Duration::from_secs(if self.within.is_some() { 10 } else { 1 })
    }
}

/// The shortest solution that is found in time.
fn shortest(puzzle: &Sliding, tables: &TableFlags, runner: &mut JobRunner) -> BoardReport {
    let mut solver = SlidingSolver::new(puzzle);
    tables.run(puzzle, &mut solver, runner);
    let Some(moves) = solver.solution() else {
        return BoardReport::unsolvable(puzzle.why_unsolvable().unwrap_or_default());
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
fn count_expanded(board: &InputBoard) -> Option<u64> {
    let (strategy, heuristic) = (Strategy::AStar, Heuristic::Manhattan);
    let method = Method { strategy, heuristic, ..Method::default() };
    let mut search = TextbookSearch::new(board.start().ok()?, method).ok()?.with_budget(1_000_000);
    search.finish();
    matches!(search.finding(), SearchState::Solved { .. }).then(|| search.counts().expanded)
}

fn judge(
    puzzle: &Sliding,
    answer: &SlidingAnswer,
    solver: &SlidingSolver,
    within: Option<usize>,
) -> BoardReport {
    if let Some(refusal) = &answer.illegal {
        return BoardReport::fault_at(answer.tiles.len() + 1, refusal);
    }
    let Some(shortest) = solver.solution().map(<[u8]>::len).filter(|_| answer.solves) else {
        let short = || "The moves are legal, but they don't reach the goal.".into();
        return BoardReport::fault(puzzle.why_unsolvable().unwrap_or_else(short));
    };
    let made = moves_in_words(answer.length);
    let remark = match solver.minimum() {
        Some(minimum) if minimum == answer.length => format!("{made}, which is the minimum."),
        Some(minimum) => format!("{made}; the minimum is {minimum}."),
        None => format!("{made}; the minimum lies from {} to {shortest}.", solver.bound()),
    };
    match within.map(|spare| (spare, answer.length.saturating_sub(spare))) {
        Some((spare, least)) if least > shortest => {
            BoardReport::fault(format!("{remark} That is more than {spare} over."))
        }
        Some((_, least)) if least > solver.bound() => BoardReport::correct(&remark).with_notice(
            "The answer may be too long for --within, but that wasn't proved in time.",
        ),
        _ => BoardReport::correct(&remark),
    }
}
