use clap::Args;
use ninefold_core::Refusal;
use ninefold_core::answers::Answer;
use ninefold_core::pieces::{self, Board, Pieces, PiecesAnswer};
use ninefold_exercise::check;
use ninefold_language::Words;
use ninefold_protocol::SolveResult;
use ninefold_solve::Job;
use ninefold_solve::pieces::{PiecesSolver, SolutionCounter};
use serde_json::json;

use super::descriptor::{Checker, GameDescriptor, InputBoard, Solver};
use crate::execution::JobRunner;
use crate::output::BoardReport;

#[derive(Args)]
struct SolveFlags {
    /// Count all solutions: raw, up to rotation of the board, and distinct
    #[arg(long)]
    count_solutions: bool,
}

#[derive(Args)]
struct CheckFlags;

pub static DESCRIPTOR: GameDescriptor = GameDescriptor {
    about: "Nine Pieces: arrange the pieces so that their pictures match",
    options: &[
        ("rows", "R", "The height of a new set or a flat list, 2 to 8"),
        ("cols", "C", "The width of a new set or a flat list, 2 to 8"),
        ("difficulty", "LEVEL", "Deal an easy, medium or hard new set, or the classic pieces"),
    ],
    examples: &[
        "new --seed week2",
        "new --rows 4 --difficulty hard --count 3",
        "solve --board 'B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1' --count-solutions",
        "solve my-set.txt --json",
        "check --board 'B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1' --answer 1,1l",
    ],
    ..GameDescriptor::new::<SolveFlags, CheckFlags>(&pieces::GAME)
};

impl Solver for SolveFlags {
    fn solve(&self, board: &InputBoard, runner: &mut JobRunner) -> Result<BoardReport, Refusal> {
        let position = board.start::<Pieces>()?;
        if self.count_solutions {
            return Ok(count(position.board(), runner));
        }
        let mut solver = PiecesSolver::new(position);
        runner.run(&mut solver);
        Ok(match (solver.finding(), solver.solution()) {
            (SolveResult::Solved(found), Some(board)) => solved(&board).with("moves", found.moves),
            (SolveResult::Unsolvable(reason), _) => BoardReport::unsolvable(reason.words()),
            _ => BoardReport::stopped(),
        })
    }
}

impl Checker for CheckFlags {
    fn check(
        &self,
        board: &InputBoard,
        answer: Option<&str>,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        let set = board.start::<Pieces>()?.board();
        let found = pieces::read_answer(board.current()?, answer.unwrap_or_default());
        let report = match found.answer {
            Answer::Given(PiecesAnswer::Board(laid), form) => {
                BoardReport::checked(check::arrangement(set, &laid)).read_as(Some(form))
            }
            Answer::Given(PiecesAnswer::Moves(moves), form) => {
                BoardReport::checked(check::moves(&*board.current, &moves)).read_as(Some(form))
            }
            Answer::Unsolvable => {
                let solving = SolveFlags { count_solutions: false }.solve(board, runner)?;
                BoardReport::for_unsolvable_claim(&solving)
            }
            Answer::Unreadable(refusal) => BoardReport::fault(refusal).read_as(None),
        };
        Ok(report.read_from(found.lines))
    }
}

fn solved(solution: &Board) -> BoardReport {
    BoardReport::solved(solution.to_string()).with("solution", solution.to_string())
}

fn count(set: &Board, runner: &mut JobRunner) -> BoardReport {
    let mut counter = SolutionCounter::new(set);
    runner.run(&mut counter);
    let counts = counter.finding();
    let mut report = match (counts.solutions.first(), &counts.unsolvable) {
        (Some(solution), _) => solved(solution),
        (None, Some(reason)) => BoardReport::unsolvable(reason.words()),
        (None, None) => BoardReport::stopped(),
    };
    report.text += &format!(
        "\nSolutions: {} raw, {} up to rotation, {} distinct.",
        counts.raw.words(),
        counts.up_to_rotation.words(),
        counts.distinct.words()
    );
    let count = json!({
        "raw": counts.raw.value,
        "up_to_rotation": counts.up_to_rotation.value,
        "distinct": counts.distinct.value,
        "exact": counts.raw.is_exact,
    });
    report = report.with("count", count);
    match counts.effort {
        Some((effort, grade)) => report.with("effort", effort).with("difficulty", grade.name()),
        None => report,
    }
}
