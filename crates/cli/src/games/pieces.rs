use clap::Args;
use ninefold_core::answers::{self, Arrangement, Form};
use ninefold_core::pieces::{self, Board};
use ninefold_core::{Game, Refusal, Reply, Size, Verdict};
use ninefold_solve::Job;
use ninefold_solve::pieces::{Census, Nearest};
use serde_json::json;

use super::{Commands, Given};
use crate::clock::Clock;
use crate::outcome::Outcome;
use crate::output::Exit;

pub struct Pieces;

#[derive(Args)]
pub struct Solve {
    /// Count all solutions: raw, up to rotation of the board, and distinct
    #[arg(long)]
    count_solutions: bool,
}

impl Commands for Pieces {
    const GAME: &'static Game = &pieces::GAME;
    const ABOUT: &'static str = "Nine Pieces: arrange the pieces so that their pictures match";
    const OPTIONS: &'static [(&'static str, &'static str, &'static str)] = &[
        ("rows", "R", "The height of a new set or a flat list, 2 to 8"),
        ("cols", "C", "The width of a new set or a flat list, 2 to 8"),
        ("difficulty", "LEVEL", "Deal an easy, medium or hard new set, or the classic pieces"),
    ];
    const EXAMPLES: &'static [&'static str] = &[
        "new --seed week2",
        "new --rows 4 --difficulty hard --count 3",
        "solve --board 'B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1' --count-solutions",
        "solve my-set.txt --json",
        "check --board 'B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1' --answer 1,1l",
    ];

    type Position = pieces::Pieces;
    type Solve = Solve;
    type Check = ();

    fn solve(
        flags: &Solve,
        given: &Given<pieces::Pieces>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let position = &given.start;
        if flags.count_solutions {
            return Ok(count(position.board(), clock));
        }
        let mut nearest = Nearest::new(position);
        clock.run(&mut nearest);
        let reply = nearest.reply();
        Ok(match reply.details.get("solution") {
            Some(solution) => solved(solution).with("moves", reply.moves.as_str()),
            None => unsolved(&reply),
        })
    }

    fn check(
        (): &(),
        given: &Given<pieces::Pieces>,
        answer: Option<&str>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let (set, answer) = (given.start.board(), answer.unwrap_or_default());
        if answers::says_unsolvable(answer) {
            let solving = Self::solve(&Solve { count_solutions: false }, given, clock)?;
            return Ok(Outcome::of_claim(&solving));
        }
        let Arrangement { board, moves } = match answers::pieces(set.size(), answer) {
            Ok(arrangement) => arrangement,
            Err(refusal) => return Ok(Outcome::fault(None, refusal).read_as(None)),
        };
        let laid = board.map(|board| judge(set, &board).read_as(Some(Form::Own("a board"))));
        let played = || {
            let outcome =
                Outcome::replay(&mut given.current.clone(), moves.as_deref().unwrap_or_default());
            outcome.read_as(Some(Form::Own("moves")))
        };
        Ok(laid.filter(|laid| laid.exit == Exit::Fault || moves.is_none()).unwrap_or_else(played))
    }
}

fn solved(solution: &str) -> Outcome {
    Outcome::solved(solution).with("solution", solution)
}

fn unsolved(reply: &Reply) -> Outcome {
    match reply.verdict {
        Verdict::Impossible => Outcome::unsolvable(&reply.message),
        _ => Outcome::stopped(),
    }
}

fn count(set: &Board, clock: &mut Clock) -> Outcome {
    let mut census = Census::new(set);
    clock.run(&mut census);
    let counts = census.counts();
    let mut outcome = match census.solutions().first() {
        Some(solution) => solved(&solution.to_string()),
        None => unsolved(&census.reply()),
    };
    outcome.text += &format!(
        "\nSolutions: {} raw, {} up to rotation, {} distinct.",
        counts.raw, counts.up_to_rotation, counts.distinct
    );
    let count = json!({
        "raw": counts.raw.value,
        "up_to_rotation": counts.up_to_rotation.value,
        "distinct": counts.distinct.value,
        "exact": counts.is_exact(),
    });
    outcome = outcome.with("count", count);
    match census.effort() {
        Some((effort, grade)) => outcome.with("effort", effort).with("difficulty", grade.name()),
        None => outcome,
    }
}

/// Judges an answer that is a board. Its steps are its pieces, row by row.
fn judge(set: &Board, answer: &Board) -> Outcome {
    let (wanted, size) = (set.size(), answer.size());
    if size != wanted && size != Size::new(wanted.cols, wanted.rows) {
        return Outcome::fault(None, format!("The answer is {size}, but the puzzle is {wanted}."));
    }
    if let Some(cell) = answer.first_stranger(set) {
        let (piece, place) = (answer.pieces()[cell], size.place(cell));
        let message = format!("{piece} at {place} isn't in the set, or is used too often.");
        return Outcome::fault(Some(cell + 1), message);
    }
    let seams =
        answer.wrong_seams().filter_map(|(cell, way)| Some((cell, way, size.step(cell, way)?)));
    match seams.min_by_key(|&(.., later)| later) {
        Some((earlier, way, later)) => Outcome::fault(
            Some(later + 1),
            format!(
                "{} at {} doesn't match {} at {}.",
                answer.pieces()[later].side(way.opposite()),
                size.place(later),
                answer.pieces()[earlier].side(way),
                size.place(earlier)
            ),
        ),
        None => Outcome::correct(""),
    }
}
