//! The lab's questions, and the pictures and words of a search that the lab shares with them.

pub mod boards;
pub mod choices;
mod estimate;
mod feedback;
mod frontier;
pub mod messages;
mod speech;

use ninefold_core::Position;
use ninefold_core::quiz::{GAME, Quiz, Topic};
use ninefold_language::{id, t};
use yew::prelude::*;

use super::sliding::small_board;
use crate::view::{Counter, Marking, Profile, ResultText, Stage, View};
use estimate::Estimate;
use frontier::Frontier;

const PROFILE: Profile = Profile {
    aim: id!("question-aim"),
    rules: id!("question-rules"),
    controls: &[
        (id!("question-control-node"), id!("question-control-node-does")),
        (id!("question-control-h"), id!("question-control-h-does")),
    ],
    typed: &[
        (id!("question-type-number"), id!("question-type-number-does")),
        (id!("question-type-round"), id!("question-type-round-does")),
    ],
    has_trials: false,
    marking: Marking::Share("The mark is the share of answers that are right at the first try."),
    example: "8 4 5\n3 1 2\n7 6 0",
    shares: &[("ninefold", id!("question-format-text"))],
    ..Profile::of(&GAME)
};

pub(super) static VIEW: View<Quiz> = View {
    thumbnail: |_, now| small_board(&now.boards()[0], now.target()),
    choices: |now, _| choices::of_question(now),
    describe: messages::describe,
    setup: Some(choices::for_own_board),
    title: |quiz| Some(messages::title(quiz.question().topic).into()),
    narrate: |before, after, _| feedback::narrate(before, after),
    reminder: feedback::reminder,
    cue: speech::cue,
    description: speech::description,
    typed: speech::typed,
    result_text,
    counters,
    ..View::of(PROFILE, stage)
};

fn stage(stage: Stage<Quiz>) -> Html {
    let quiz = stage.position();
    html! {
        <>
            <div class="asking" role="group" aria-label={t!("question-group")} aria-describedby="asked" tabindex="0">
                <p id="asked">{ messages::ask(quiz) }</p>
                { boards::captioned(quiz.target(), t!("question-goal")) }
            </div>
            { match quiz.question().topic {
                Topic::Next => html! { <Frontier ..stage.clone() /> },
                Topic::Heuristic => html! { <Estimate ..stage.clone() /> },
            } }
        </>
    }
}

fn counters(quiz: &Quiz) -> Vec<Counter> {
    vec![Counter { label: t!("question-done"), value: format!("{}/{}", quiz.done(), quiz.total()) }]
}

fn result_text(stage: &Stage<Quiz>) -> ResultText {
    let quiz = stage.position();
    let (right, all, marks) = (quiz.first_tries(), quiz.total(), quiz.marks());
    ResultText {
        title: if right == all { t!("question-all-right") } else { t!("question-finished") },
        body: html! { <p>{ t!("question-result", right, all, marks) }</p> },
    }
}
