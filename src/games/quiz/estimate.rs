//! A board, and the line to type its h in.

use ninefold_core::play::Play;
use ninefold_core::quiz::{HIGHEST_ANSWER, Quiz};
use ninefold_core::text::excerpt;
use ninefold_language::t;
use yew::prelude::*;

use super::boards::with_terms;
use crate::board::Board;
use crate::browser::events;
use crate::controls::{Button, ButtonStyle, Icon};
use crate::view::Stage;

#[component]
pub fn Estimate(stage: &Stage<Quiz>) -> Html {
    let quiz = stage.position();
    let typed = use_state_eq(String::new);
    let at = quiz.done().min(quiz.boards().len() - 1);
    let board = &quiz.boards()[at];
    let is_explained = quiz.tries().last().is_some_and(|last| !last.is_right);
    let heuristic = quiz.question().method.heuristic;
    let terms = if is_explained { heuristic.terms(board, quiz.target()) } else { Vec::new() };
    let grid = with_terms(board.tiles(), quiz.target(), &terms, |_| true);

    let text = typed.clone();
    let check = stage.callback(move |stage, ()| match stage.position().read_move(text.trim()) {
        Ok(answer) => {
            text.set(String::new());
            stage.play(&[answer]);
        }
        Err(_) if text.trim().is_empty() => stage.refuse(t!("question-type-first")),
        Err(_) => {
            let typed = excerpt(text.trim());
            stage.refuse(t!("question-not-a-number", typed, highest = HIGHEST_ANSWER));
        }
    });
    let onkeydown = check.filter_reform(|key: KeyboardEvent| {
        let is_sent = key.key() == "Enter" && !key.repeat();
        // Or the key would press the button that gets the focus after the last answer.
        is_sent.then(|| key.prevent_default())
    });
    let is_over = quiz.key().is_none();
    html! {
        <>
            <Board {grid} label={t!("question-board", nth = at + 1, all = quiz.total())} class="sliding" />
            <div class="stage-tools estimate" dir="ltr">
                <label for="estimate">{ t!("question-h-is") }</label>
                <input
                    id="estimate"
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    disabled={is_over}
                    value={(*typed).clone()}
                    oninput={move |event: InputEvent| typed.set(events::value(&event))}
                    onkeydown={move |key| _ = onkeydown.emit(key)}
                />
                <Button label={t!("question-check")} icon={Icon::Check} kind={ButtonStyle::Primary} disabled={is_over} onclick={check} />
            </div>
        </>
    }
}
