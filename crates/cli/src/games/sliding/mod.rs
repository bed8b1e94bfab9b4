mod cache;
mod check;
mod heuristic;
mod solution;
mod tables;
mod textbook;

use clap::Args;
use ninefold_core::Refusal;
use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
use ninefold_core::sliding::{self, Sliding};
use ninefold_language::Words;
use ninefold_solve::Job;
use ninefold_solve::sliding::lab::{SearchState, TextbookSearch};

use super::descriptor::{GameDescriptor, InputBoard, Solver};
use crate::execution::JobRunner;
use crate::output::BoardReport;
use check::CheckFlags;
use solution::shortest;
use tables::TableFlags;
use textbook::TextbookFlags;

#[derive(Args)]
struct SolveFlags {
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    textbook: TextbookFlags,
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
        "grade --lines boards.txt --python solver.py",
        "grade --exercise '#/code?game=sliding&seed=week2' --class submissions.zip --python {submission}",
        "heuristic --goal first -- python3 heuristic.py",
        "heuristic --python heuristic.py",
    ],
    notice: |board| board.start::<Sliding>().ok()?.why_unsolvable().map(|reason| reason.words()),
    // An autograder may have little memory, and keeps no cache.
    grade_flag: |flag| if flag.get_id() == "tables" { flag.default_value("never") } else { flag },
    count_expanded: Some(count_expanded),
    heuristic: Some(heuristic::test),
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

/// How many nodes A* with Manhattan distance expands, if it generates no more than a million.
fn count_expanded(board: &InputBoard) -> Option<u64> {
    let (strategy, heuristic) = (Strategy::AStar, Heuristic::Manhattan);
    let method = Method { strategy, heuristic, ..Method::default() };
    let mut search = TextbookSearch::new(board.start().ok()?, method).ok()?.with_budget(1_000_000);
    search.finish();
    matches!(search.finding(), SearchState::Solved { .. }).then(|| search.counts().expanded)
}
