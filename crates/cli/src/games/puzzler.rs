use clap::Args;
use ninefold_core::answers::Removals;
use ninefold_core::puzzler::{self, Puzzler, read_move};
use ninefold_core::{Position, Refusal, Status, Verdict, answers};
use ninefold_solve::Job;
use ninefold_solve::puzzler::{Aim, Search};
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
    ..GameDescriptor::new::<Flags, Flags>(&puzzler::GAME)
};

impl Solver for Flags {
    fn solve(&self, board: &InputBoard, runner: &mut JobRunner) -> Result<BoardReport, Refusal> {
        let mut end = board.start::<Puzzler>()?.clone();
        let mut search = Search::new(&end, if self.best_score { Aim::Points } else { Aim::Clear });
        runner.run(&mut search);
        let reply = search.reply();
        let mut moves = Vec::new();
        for word in reply.moves.split_ascii_whitespace() {
            let (row, col) = read_move(word)?;
            end.remove(row, col)?;
            moves.push(vec![row, col]);
        }
        let report = match reply.verdict {
            Verdict::Impossible => BoardReport::unsolvable(&reply.message),
            Verdict::Unknown | Verdict::Refused => BoardReport::stopped(),
            Verdict::Solved | Verdict::Best => {
                let mut facts = vec![summary(&end)];
                if reply.verdict == Verdict::Best {
                    facts.push("the best possible".into());
                }
                BoardReport::solved(format!("{}: {}", facts.join(", "), reply.moves).trim_end())
            }
        };
        let report = report
            .with("moves", moves)
            .with("cleared", reply.is_solved() && end.status() == Status::Won)
            .with("score", reply.is_solved().then(|| end.score()));
        let is_best = reply.verdict == Verdict::Best;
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
        let text = answer.unwrap_or_default();
        let unplayed =
            |report: BoardReport| report.with("cleared", false).with("score", Value::Null);
        if answers::says_unsolvable(text) {
            return Ok(unplayed(BoardReport::for_unsolvable_claim(&self.solve(board, runner)?)));
        }
        let (Removals { moves, illegal, end }, form) = match answers::puzzler(board.start()?, text)
        {
            Ok(read) => read,
            Err(refusal) => return Ok(unplayed(BoardReport::fault(None, refusal)).read_as(None)),
        };
        if let Some(refusal) = illegal {
            return Ok(
                unplayed(BoardReport::fault(Some(moves.len() + 1), refusal)).read_as(Some(form))
            );
        }
        let remark = format!("{}.", summary(&end));
        let report = match end.status() {
            Status::Won => BoardReport::correct(&remark),
            Status::Stuck if self.best_score => BoardReport::correct(&remark),
            _ => BoardReport::fault(
                None,
                format!("The moves are legal but don't clear the board. {remark}"),
            ),
        };
        Ok(report
            .with("cleared", end.status() == Status::Won)
            .with("score", end.score())
            .read_as(Some(form)))
    }
}

fn summary(end: &Puzzler) -> String {
    match end.board().marbles() {
        0 => format!("Cleared, score {}", end.score()),
        left => format!("{left} left, score {}", end.score()),
    }
}
