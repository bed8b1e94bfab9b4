//! A question is written as its boards, with `and` between them. The rest is in its options, with
//! the answers so far as `tries=4.2.3`.

use super::rules::BETWEEN;
use super::{Question, Quiz};
use crate::games::sliding::{self, Board, Goal, Sliding};
use crate::play::Options;
use crate::text::check_length;
use crate::{AnyPlay, ImportedBoard, Params, Refusal};

/// Reads a question as Ninefold writes it.
pub(super) fn parse(text: &str, options: &Params) -> Result<Quiz, Refusal> {
    Goal::restore(options)?;
    resume(text.split(BETWEEN).map(str::parse).collect::<Result<_, _>>()?, options)
}

/// Reads boards in any format: one, or several with `and`, an empty line or a line end between them.
pub(super) fn import(text: &str, options: &Params) -> Result<ImportedBoard, Refusal> {
    check_length(text.len())?;
    let options = &sliding::with_imported_goal(options);
    let board = |text: &str| -> Result<Board, Refusal> {
        Ok(sliding::GAME.import(text, options)?.start.of::<Sliding>().board().clone())
    };
    let text = text.replace("\r\n", "\n");
    let divided = |between: &str| {
        let parts = text.split(between).filter(|part| !part.trim().is_empty());
        let parts = parts.take(Question::COUNTS.end() + 1);
        parts.map(board).collect::<Result<Vec<_>, _>>()
    };
    let several = |between| divided(between).ok().filter(|boards| boards.len() > 1);
    let boards = match (divided(BETWEEN), board(&text)) {
        (Ok(boards), _) if boards.len() > 1 => boards,
        (_, Ok(board)) => vec![board],
        (boards, _) if text.contains(BETWEEN) => boards?,
        (_, Err(fault)) => ["\n\n", "\n"].into_iter().find_map(several).ok_or(fault)?,
    };
    resume(boards, options).map(ImportedBoard::new)
}

fn resume(boards: Vec<Board>, options: &Params) -> Result<Quiz, Refusal> {
    let mut quiz = Quiz::new(Question::from_params(options)?, boards)?;
    for answer in options.get("tries").unwrap_or_default().split_terminator('.') {
        quiz.play(answer)?;
    }
    Ok(quiz)
}
