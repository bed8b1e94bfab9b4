//! From somebody's answer to the moves that the page can play.

use ninefold_core::lightup::{self, LightUp, Put};
use ninefold_core::pieces::Pieces;
use ninefold_core::play::typed;
use ninefold_core::puzzler::Puzzler;
use ninefold_core::sliding::{self, Sliding};
use ninefold_core::{Position, Refusal, Reply, Status, Verdict, answers, refuse};
use ninefold_protocol::Replay;

const NO_SOLUTION: &str = "The answer says that there is no solution.";

pub(crate) fn reply(Replay { position, answer, .. }: Replay) -> Reply {
    let (words, stop) = words(&*position, &answer).unwrap_or_else(|it| (String::new(), Some(it)));
    let (mut now, mut made) = (position.boxed(), Vec::new());
    let played = words.split_ascii_whitespace().try_for_each(|word| {
        if now.status() == Status::Won {
            refuse!("The puzzle is solved, but the answer goes on.");
        }
        now.play(word).map(|()| made.push(word))
    });
    let (verdict, message) = match played.err().or(stop) {
        Some(fault) => (Verdict::Unknown, format!("Step {} is wrong. {fault}", made.len() + 1)),
        None if now.status() == Status::Won => (Verdict::Solved, String::new()),
        None => (Verdict::Unknown, "The answer ends here, and the puzzle isn't solved.".into()),
    };
    Reply { moves: made.join(" "), ..Reply::new(verdict, message) }
}

/// The answer as moves, and what is wrong with the step after them, if it has another.
fn words(position: &dyn Position, answer: &str) -> Result<(String, Option<Refusal>), Refusal> {
    if answers::says_unsolvable(answer) {
        refuse!("{NO_SOLUTION}");
    }
    if let Ok(puzzle) = typed::<Sliding>(position) {
        let (sliding::Answer { tiles, illegal, .. }, _) = answers::sliding(puzzle, answer)?;
        return Ok((tiles.iter().map(|tile| format!("{tile} ")).collect(), illegal));
    }
    if let Ok(puzzle) = typed::<Puzzler>(position) {
        let (answers::Removals { moves, illegal, .. }, _) = answers::puzzler(puzzle, answer)?;
        return Ok((moves.iter().map(|(row, col)| format!("{row},{col} ")).collect(), illegal));
    }
    if let Ok(puzzle) = typed::<Pieces>(position) {
        return match answers::pieces(puzzle.board().size(), answer)?.moves {
            Some(moves) => Ok((moves.join(" "), None)),
            None => refuse!("The answer is a finished board, and has no moves to play."),
        };
    }
    // Light Up's own moves are played as they are, with their marks and in their order.
    if answer.split_ascii_whitespace().all(|word| Put::read_move(word).is_ok()) {
        return Ok((answer.into(), None));
    }
    if let Ok(puzzle) = typed::<LightUp>(position) {
        return match answers::lightup(puzzle.board(), answer)?.0 {
            lightup::Answer::Lights(cells) => {
                Ok((Put::Light.moves(puzzle.board().size(), &cells), None))
            }
            lightup::Answer::Unsolvable => refuse!("{NO_SOLUTION}"),
        };
    }
    Ok((answers::targets(typed(position)?, answer)?.join(" "), None))
}
