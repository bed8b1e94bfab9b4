use ninefold_core::puzzler::{GAME, Puzzler};
use ninefold_language::Words;
use ninefold_protocol::puzzler::{FindLastWinnable, LastWinnable};
use ninefold_protocol::{Answer, PlayedGame};
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::solver::{SolverAnswer, use_solver};
use crate::controls::{Button, ButtonStyle};
use crate::view::Stage;

/// How many seconds the solver may look back.
const PATIENCE: u32 = 8;

/// A button that goes back to the last position that the solver can clear. That counts as help.
#[component]
pub fn Rewind(stage: &Stage<Puzzler>) -> Html {
    let is_asking = use_state_eq(|| false);
    let question = is_asking.then(|| FindLastWinnable(PlayedGame::of(&GAME, stage.round())));
    let asking = is_asking.setter();
    let hear =
        stage.callback(move |stage, Answer { finding, is_last }: SolverAnswer<LastWinnable>| {
            if !is_last {
                return;
            }
            asking.set(false);
            match &finding {
                Ok(found @ LastWinnable::Found { keep, line, .. }) => {
                    stage.rewind(*keep, line.clone(), found.words());
                }
                Ok(other) => {
                    stage.assist();
                    stage.say(other.words());
                }
                Err(failure) => stage.say(failure.words()),
            }
            // This button is about to go.
            dom::focus_board();
        });
    use_solver(question.as_ref(), PATIENCE, hear);

    let label = if *is_asking { "Looking back…" } else { "Last winnable position" };
    let disabled = *is_asking;
    html! {
        if stage.link_settings().hints {
            <Button {label} kind={ButtonStyle::Small} {disabled} onclick={move |()| is_asking.set(true)} />
        }
    }
}
