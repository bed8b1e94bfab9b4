use ninefold_core::puzzler::Puzzler;
use ninefold_protocol::Answer;
use ninefold_protocol::puzzler::{self as protocol, Rewound};
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::solver::use_solver;
use crate::controls::{Button, ButtonStyle};
use crate::view::Stage;

/// How many seconds the solver may look back.
const PATIENCE: u32 = 8;

/// A button that goes back to the last position that the solver can clear. That counts as help.
#[component]
pub fn Rewind(stage: &Stage<Puzzler>) -> Html {
    let is_asking = use_state_eq(|| false);
    let question = is_asking.then(|| protocol::Rewind::of(stage.round()));
    let asking = is_asking.setter();
    let hear = stage.callback(move |stage, Answer { finding, is_last }| {
        if !is_last {
            return;
        }
        let Rewound { keep, line, message, .. } = finding;
        asking.set(false);
        match keep {
            Some(keep) => stage.rewind(keep, line),
            None => stage.assist(),
        }
        stage.say(message);
        // This button is about to go.
        dom::focus_board();
    });
    use_solver(question.as_ref(), PATIENCE, hear);

    let label = if *is_asking { "Looking back…" } else { "Last winnable position" };
    let disabled = *is_asking;
    html! {
        if stage.terms().hints {
            <Button {label} kind={ButtonStyle::Small} {disabled} onclick={move |()| is_asking.set(true)} />
        }
    }
}
