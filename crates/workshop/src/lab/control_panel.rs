//! The controls, figures and status line of a part that has steps.

use ninefold_app::browser::events::use_window_events;
use ninefold_app::controls::{Button, Icon};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::context::{dispatching, use_lab};
use super::link::LabAction;
use super::widgets::{Figure, figures};

#[derive(PartialEq, Properties)]
pub(super) struct ControlPanelProps {
    /// The heading on a projector.
    pub title: AttrValue,
    /// What stands before the playback's controls, except on a projector.
    #[prop_or_default]
    pub choices: Html,
    pub controls: Html,
    /// The choice of what is shown below.
    #[prop_or_default]
    pub views: Html,
    pub figures: Vec<Figure>,
    /// What the latest step did.
    pub status: AttrValue,
    /// Whether that changes too fast to hear.
    pub is_busy: bool,
}

#[component]
pub(super) fn ControlPanel(props: &ControlPanelProps) -> Html {
    let lab = use_lab();
    let (is_presenting, is_busy) = (lab.is_presenting, props.is_busy);
    let present = dispatching(&lab, LabAction::Present);
    let leave = present.clone();
    let onkey = move |event: Event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape") {
            leave.emit(false);
        }
    };
    use_window_events(&["keydown"], onkey.into());
    let (label, icon) =
        if is_presenting { ("Stop presenting", Icon::Close) } else { ("Present", Icon::Teach) };
    html! {
        <section class="card lab-panel" aria-label="Controls">
            if is_presenting { <h1>{ &props.title }</h1> }
            <div class="lab-controls">
                if !is_presenting { { props.choices.clone() } }
                { props.controls.clone() }
                <Button {label} {icon} icon_only={is_presenting} onclick={present.reform(move |()| !is_presenting)} />
            </div>
            { props.views.clone() }
            { figures(&props.figures) }
            <div class="lab-status">
                <p role="status" class={classes!(is_busy.then_some("sr-only"))}>
                    { if is_busy { "Running." } else { &props.status } }
                </p>
                if is_busy { <p>{ &props.status }</p> }
            </div>
        </section>
    }
}
