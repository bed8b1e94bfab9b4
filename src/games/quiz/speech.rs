//! A question for somebody who answers by words.

use ninefold_core::Refusal;
use ninefold_core::quiz::{HIGHEST_ANSWER, ManualSearch, Quiz};
use ninefold_language::{id, refusal, sentences, t};

use super::frontier::{costs, name, shuffled};
use super::messages;
use crate::games::sliding::speech::tiles;
use crate::session::Cue;
use crate::speech::{Description, TypedLine};

pub fn description(_: &Quiz, quiz: &Quiz) -> Description {
    let (done, all) = (quiz.done(), quiz.total());
    let goal = t!("speech-goal", board = tiles(quiz.target()).board());
    let to_do = sentences([&*t!("speech-done", done, all), &messages::ask(quiz), &goal]);
    let Some(search) = quiz.search() else {
        return Description { to_do, ..tiles(&quiz.boards()[done.min(all - 1)]) };
    };
    let node = |index: usize| {
        t!("speech-node", name = name(index), costs = costs(quiz, &search.nodes()[index]))
    };
    let limit = search.limit().map(|limit| t!("speech-limit", limit = limit.to_string()));
    let said = limit.into_iter().chain(shuffled(search).into_iter().map(node));
    Description::without_grid(sentences(said), to_do)
}

/// One number, with only such words as suit the kind of question.
pub fn typed(quiz: &Quiz, mut line: TypedLine) -> Result<Vec<usize>, Refusal> {
    let has_rounds = quiz.search().is_some_and(|search| search.offers(ManualSearch::START));
    let answer = if has_rounds && line.skip(id!("typed-new-round")) {
        ManualSearch::START + 1
    } else {
        line.skip(if quiz.search().is_some() { id!("typed-node") } else { id!("typed-value") });
        line.number().ok_or_else(|| line.fault())?
    };
    line.end()?;
    match answer {
        ..=HIGHEST_ANSWER => Ok(vec![answer]),
        _ => {
            Err(refusal!("speech-too-high", answer = answer.to_string(), highest = HIGHEST_ANSWER))
        }
    }
}

pub fn cue(before: &Quiz, after: &Quiz) -> Cue {
    if after.done() > before.done() { Cue::Gain } else { Cue::Refusal }
}
