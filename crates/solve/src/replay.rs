//! From somebody's answer to the moves that the page can play.

use ninefold_core::lightup::{self, LightUp, Put};
use ninefold_core::play::typed;
use ninefold_core::sliding::{self, Sliding};
use ninefold_core::{Position, Refusal, Reply, Status, Verdict, refuse};
use ninefold_protocol::Replay;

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
    if let Ok(puzzle) = typed::<Sliding>(position) {
        let sliding::Answer { tiles, illegal, .. } = sliding::Answer::read(puzzle, answer)?;
        return Ok((tiles.iter().map(|tile| format!("{tile} ")).collect(), illegal));
    }
    let first = answer.split_ascii_whitespace().next();
    if let Ok(puzzle) = typed::<LightUp>(position)
        && first.is_some_and(|word| Put::read_move(word).is_err())
    {
        return match lightup::Answer::read(puzzle.board(), answer)? {
            lightup::Answer::Lights(cells) => {
                Ok((Put::Light.moves(puzzle.board().size(), &cells), None))
            }
            lightup::Answer::Unsolvable => refuse!("The answer says that there is no solution."),
        };
    }
    Ok((answer.into(), None))
}
