//! A question for somebody who answers by words.

use ninefold_core::Refusal;
use ninefold_core::play::Play;
use ninefold_core::quiz::{ManualSearch, Quiz};

use super::frontier::{costs, name, shuffled};
use super::messages;
use crate::games::sliding::speech::tiles;
use crate::session::Cue;
use crate::speech::{Description, Phrases, TypedLine};

const NEW_ROUND: Phrases = &["new round", "new"];

/// What may stand before a node's number.
const NODE: Phrases = &["node", "take", "take node"];

/// What may stand before a heuristic's value.
const VALUE: Phrases = &["h", "h is", "h equals"];

pub fn description(_: &Quiz, quiz: &Quiz) -> Description {
    let (done, all) = (quiz.done(), quiz.total());
    let (asked, goal) = (messages::ask(quiz), tiles(quiz.target()).board());
    let to_do = format!("{done} of {all} done. {asked} The goal: {goal}");
    let Some(search) = quiz.search() else {
        return Description { to_do, ..tiles(&quiz.boards()[done.min(all - 1)]) };
    };
    let node = |index: usize| format!("{}: {}.", name(index), costs(quiz, &search.nodes()[index]));
    let mut said: Vec<String> = search.limit().iter().map(|it| format!("Limit {it}.")).collect();
    said.extend(shuffled(search).into_iter().map(node));
    Description::without_grid(said.join(" "), to_do)
}

/// One number, with only such words as suit the kind of question.
pub fn typed(quiz: &Quiz, mut line: TypedLine) -> Result<Vec<usize>, Refusal> {
    let has_rounds = quiz.search().is_some_and(|search| search.offers(ManualSearch::START));
    let answer = if has_rounds && line.skip(NEW_ROUND) {
        ManualSearch::START + 1
    } else {
        line.skip(if quiz.search().is_some() { NODE } else { VALUE });
        line.number().ok_or_else(|| line.fault())?
    };
    line.end()?;
    Ok(vec![quiz.read_move(&answer.to_string())?])
}

pub fn cue(before: &Quiz, after: &Quiz) -> Cue {
    if after.done() > before.done() { Cue::Gain } else { Cue::Refusal }
}
