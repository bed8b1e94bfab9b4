//! A question for somebody who answers by words.

use ninefold_core::Refusal;
use ninefold_core::play::Play;
use ninefold_core::quiz::{ManualSearch, Quiz};

use super::frontier::{costs, name, shuffled};
use super::messages;
use crate::games::sliding::speech::tiles;
use crate::session::Cue;
use crate::speech::{Description, TypedLine};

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

pub fn typed(quiz: &Quiz, line: &TypedLine) -> Result<Vec<usize>, Refusal> {
    Ok(match (line.verb(), &line.numbers()[..]) {
        ("new", []) if quiz.search().is_some() => vec![ManualSearch::START + 1],
        ("" | "node" | "h", [answer]) => vec![quiz.read_move(&answer.to_string())?],
        _ => Vec::new(),
    })
}

pub fn cue(before: &Quiz, after: &Quiz) -> Cue {
    if after.done() > before.done() { Cue::Gain } else { Cue::Refusal }
}
