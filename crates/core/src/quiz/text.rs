//! A question is written as its boards, with `and` between them. The rest is in its options, with
//! the answers so far as `tries=4.2.3`.

use std::fmt;

use super::{Question, Quiz};
use crate::play::{Options, typed};
use crate::sliding::{self, Sliding};
use crate::{Params, Position, Reading, Refusal};

const BETWEEN: &str = " and ";

pub(super) fn read_own(text: &str, options: &Params) -> Option<Result<Reading, Refusal>> {
    let mut readings = Vec::new();
    for board in text.split(BETWEEN).take(Question::COUNTS.end() + 1) {
        readings.push(sliding::GAME.read_own(board, options)?.ok()?);
    }
    Some(resume(&readings, options))
}

/// Reads boards in any format: one, or several with `and`, an empty line or a line end between them.
pub(crate) fn read(text: &str, options: &Params) -> Result<Reading, Refusal> {
    let text = text.replace("\r\n", "\n");
    let divided = |between: &str| {
        let boards = text.split(between).filter(|board| !board.trim().is_empty());
        let boards = boards.take(Question::COUNTS.end() + 1);
        boards.map(|board| sliding::GAME.read(board, options)).collect::<Result<Vec<_>, _>>()
    };
    let several = |between| divided(between).ok().filter(|readings| readings.len() > 1);
    let readings = match sliding::GAME.read(&text, options) {
        Ok(reading) => vec![reading],
        Err(_) if text.contains(BETWEEN) => divided(BETWEEN)?,
        Err(fault) => ["\n\n", "\n"].into_iter().find_map(several).ok_or(fault)?,
    };
    resume(&readings, options)
}

fn resume(readings: &[Reading], options: &Params) -> Result<Reading, Refusal> {
    let mut boards = Vec::new();
    for reading in readings {
        boards.push(typed::<Sliding>(&*reading.start)?.board().clone());
    }
    let mut quiz = Quiz::new(Question::from_params(options)?, boards)?;
    for answer in options.get("tries").unwrap_or_default().split_terminator('.') {
        quiz.play(answer)?;
    }
    Ok(Reading::new(quiz))
}

pub(super) fn options(quiz: &Quiz) -> Params {
    let mut options = quiz.question().to_params();
    let tries: Vec<String> = quiz.tries().iter().map(|it| it.answer.to_string()).collect();
    if !tries.is_empty() {
        options.set("tries", tries.join("."));
    }
    options
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards: Vec<String> = self.boards().iter().map(ToString::to_string).collect();
        f.write_str(&boards.join(BETWEEN))
    }
}
