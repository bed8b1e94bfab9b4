use clap::Args;
use ninefold_core::answers::Removals;
use ninefold_core::puzzler::{self, read_move};
use ninefold_core::{Game, Position, Refusal, Status, Verdict, answers};
use ninefold_solve::Job;
use ninefold_solve::puzzler::{Aim, Search};
use serde_json::Value;

use super::{Commands, Given};
use crate::clock::Clock;
use crate::outcome::Outcome;

pub struct Puzzler;

#[derive(Args)]
pub struct Flags {
    /// Play for points: a game counts once no move is left, even if the board isn't cleared
    #[arg(long)]
    best_score: bool,
}

impl Commands for Puzzler {
    const GAME: &'static Game = &puzzler::GAME;
    const ABOUT: &'static str = "Puzzler: remove groups of marbles until none is left";
    const OPTIONS: &'static [(&'static str, &'static str, &'static str)] = &[
        ("rows", "R", "The height of a deal or a flat list, 1 to 30"),
        ("cols", "C", "The width of a deal or a flat list, 1 to 30"),
        ("colors", "N", "How many colours a deal has, 2 to 9"),
        ("rules", "RULES", "How gaps close: puzzler (the default) or samegame"),
    ];
    const EXAMPLES: &'static [&'static str] = &[
        "new --rows 10 --cols 15 --colors 4 --seed week2",
        "show --board 3x2c3s2:1,2,2,3,1,1",
        "solve --board AABBA --json",
        "solve position.txt --rules samegame --best-score --time 10",
        "check --board AABBA --answer '0,2 0,4'",
    ];

    type Position = puzzler::Puzzler;
    type Solve = Flags;
    type Check = Flags;

    fn solve(
        flags: &Flags,
        given: &Given<puzzler::Puzzler>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let mut end = given.start.clone();
        let mut search = Search::new(&end, if flags.best_score { Aim::Points } else { Aim::Clear });
        clock.run(&mut search);
        let reply = search.reply();
        let mut moves = Vec::new();
        for word in reply.moves.split_ascii_whitespace() {
            let (row, col) = read_move(word)?;
            end.remove(row, col)?;
            moves.push(vec![row, col]);
        }
        let outcome = match reply.verdict {
            Verdict::Impossible => Outcome::unsolvable(&reply.message),
            Verdict::Unknown | Verdict::Refused => Outcome::stopped(),
            Verdict::Solved | Verdict::Best => {
                let mut facts = vec![summary(&end)];
                if reply.verdict == Verdict::Best {
                    facts.push("the best possible".into());
                }
                Outcome::solved(format!("{}: {}", facts.join(", "), reply.moves).trim_end())
            }
        };
        let outcome = outcome
            .with("moves", moves)
            .with("cleared", reply.is_solved() && end.status() == Status::Won)
            .with("score", reply.is_solved().then(|| end.score()));
        let is_best = reply.verdict == Verdict::Best;
        Ok(if flags.best_score { outcome.with("optimal", is_best) } else { outcome })
    }

    fn check(
        flags: &Flags,
        given: &Given<puzzler::Puzzler>,
        answer: Option<&str>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let text = answer.unwrap_or_default();
        let unplayed = |outcome: Outcome| outcome.with("cleared", false).with("score", Value::Null);
        if answers::says_unsolvable(text) {
            return Ok(unplayed(Outcome::of_claim(&Self::solve(flags, given, clock)?)));
        }
        let (Removals { moves, illegal, end }, form) = match answers::puzzler(&given.start, text) {
            Ok(read) => read,
            Err(refusal) => return Ok(unplayed(Outcome::fault(None, refusal)).read_as(None)),
        };
        if let Some(refusal) = illegal {
            return Ok(unplayed(Outcome::fault(Some(moves.len() + 1), refusal)).read_as(Some(form)));
        }
        let remark = format!("{}.", summary(&end));
        let outcome = match end.status() {
            Status::Won => Outcome::correct(&remark),
            Status::Stuck if flags.best_score => Outcome::correct(&remark),
            _ => Outcome::fault(
                None,
                format!("The moves are legal but don't clear the board. {remark}"),
            ),
        };
        Ok(outcome
            .with("cleared", end.status() == Status::Won)
            .with("score", end.score())
            .read_as(Some(form)))
    }
}

fn summary(end: &puzzler::Puzzler) -> String {
    match end.board().marbles() {
        0 => format!("Cleared, score {}", end.score()),
        left => format!("{left} left, score {}", end.score()),
    }
}
