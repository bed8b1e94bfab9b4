//! What stands in a part's place when it can't work on the board.

use ninefold_app::controls::{Alert, Button, Icon};
use ninefold_core::Refusal;
use yew::prelude::*;

use super::board_spec::BoardSpec;
use super::context::{dispatching, use_lab};
use super::link::LabAction;

#[derive(PartialEq, Properties)]
pub(super) struct UnusableBoardProps {
    pub problem: Refusal,
}

/// The reason, and a way out. It also ends a presentation, which would hide the board's form.
#[component]
pub(super) fn UnusableBoard(UnusableBoardProps { problem }: &UnusableBoardProps) -> Html {
    let lab = use_lab();
    let present = dispatching(&lab, LabAction::Present);
    use_effect_with((), move |()| present.emit(false));
    let onclick = dispatching(&lab, |()| LabAction::Load(BoardSpec::Example));
    html! {
        <>
            <Alert problem={problem.clone()} />
            <div class="row"><Button label="Open the example board" icon={Icon::Open} {onclick} /></div>
        </>
    }
}
