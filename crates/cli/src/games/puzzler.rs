use clap::Args;
use ninefold_core::answers::{Answer, FoundAnswer};
use ninefold_core::puzzler::{self, Puzzler, read_move};
use ninefold_core::{Params, Position, Refusal, Status, refuse};
use ninefold_exercise::check;
use ninefold_language::Words;
use ninefold_protocol::{Aim, SolveResult};
use ninefold_solve::Job;
use ninefold_solve::puzzler::PuzzlerSolver;
use serde_json::Value;

use super::descriptor::{Checker, GameDescriptor, InputBoard, Solver};
use crate::execution::JobRunner;
use crate::output::BoardReport;

#[derive(Args)]
struct Flags {
    /// Play for points: a game counts once no move is left, even if the board isn't cleared
    #[arg(long)]
    best_score: bool,
}

pub static DESCRIPTOR: GameDescriptor = GameDescriptor {
    about: "Puzzler: remove groups of marbles until none is left",
    options: &[
        ("rows", "R", "The height of a deal or a flat list, 1 to 30"),
        ("cols", "C", "The width of a deal or a flat list, 1 to 30"),
        ("colors", "N", "How many colours a deal has, 2 to 9"),
        ("rules", "RULES", "How gaps close: puzzler (the default) or samegame"),
    ],
    examples: &[
        "new --rows 10 --cols 15 --colors 4 --seed week2",
        "show --board 3x2c3s2:1,2,2,3,1,1",
        "solve --board AABBA --json",
        "solve position.txt --rules samegame --best-score --time 10",
        "check --board AABBA --answer '0,2 0,4'",
    ],
    cells: |board| board.to_string().chars().filter(|&it| it != '/').map(String::from).collect(),
    ..GameDescriptor::new::<Flags, Flags>(&puzzler::GAME)
};

impl Solver for Flags {
    fn solve(&self, board: &InputBoard, runner: &mut JobRunner) -> Result<BoardReport, Refusal> {
        let mut end = board.start::<Puzzler>()?.clone();
        let aim = if self.best_score { Aim::Points } else { Aim::Win };
        let mut solver = PuzzlerSolver::new(&end, aim);
        runner.run(&mut solver);
        let (found, mut moves) = (solver.finding(), Vec::new());
        let report = match &found {
            SolveResult::Unsolvable(reason) => BoardReport::unsolvable(reason.words()),
            SolveResult::Searching(_) => BoardReport::stopped(),
            SolveResult::Solved(solution) => {
                for word in solution.moves.split_ascii_whitespace() {
                    let (row, col) = read_move(word)?;
                    end.remove(row, col)?;
                    moves.push(vec![row, col]);
                }
                let best = if solution.is_best { ", the best possible" } else { "" };
                BoardReport::solved(
                    format!("{}{best}: {}", summary(&end), solution.moves).trim_end(),
                )
            }
        };
        let solution = found.solution();
        let report = report
            .with("moves", moves)
            .with("cleared", solution.is_some() && end.status() == Status::Won)
            .with("score", solution.map(|_| end.score()));
        let is_best = solution.is_some_and(|it| it.is_best);
        Ok(if self.best_score { report.with("optimal", is_best) } else { report })
    }
}

impl Checker for Flags {
    fn check(
        &self,
        board: &InputBoard,
        answer: Option<&str>,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        let FoundAnswer { answer, lines } =
            puzzler::read_answer(board.start()?, answer.unwrap_or_default());
        let unplayed = |report: BoardReport| {
            report.with("cleared", false).with("score", Value::Null).read_from(lines.clone())
        };
        let (answer, form) = match answer {
            Answer::Given(answer, form) => (answer, form),
            Answer::Unsolvable => {
                return Ok(unplayed(BoardReport::for_unsolvable_claim(
                    &self.solve(board, runner)?,
                )));
            }
            Answer::Unreadable(refusal) => {
                return Ok(unplayed(BoardReport::fault(refusal)).read_as(None));
            }
        };
        let end = &answer.end;
        let report = match check::puzzler(&answer, self.best_score) {
            Ok(()) => BoardReport::correct(&format!("{}.", summary(end))),
            Err(fault) if answer.illegal.is_some() => {
                return Ok(unplayed(BoardReport::from(fault).read_as(Some(form))));
            }
            Err(fault) => fault.into(),
        };
        Ok(report
            .with("cleared", end.status() == Status::Won)
            .with("score", end.score())
            .read_as(Some(form))
            .read_from(lines))
    }

    fn exercise_params(&self) -> Result<Params, Refusal> {
        if self.best_score {
            refuse!("With --python, a solver must clear the board: leave out --best-score.");
        }
        Ok(Params::new())
    }
}

fn summary(end: &Puzzler) -> String {
    match end.board().marbles() {
        0 => format!("Cleared, score {}", end.score()),
        left => format!("{left} left, score {}", end.score()),
    }
}
