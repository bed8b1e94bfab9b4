//! The buttons that every game has. They keep their places whatever happens in the game.

use ninefold_core::Status;
use ninefold_protocol::Aim;
use yew::prelude::*;

use super::coach;
use super::panel::{Panel, PanelProps};
use super::sitting::Sitting;
use crate::components::{Button, Icon, Kind};
use crate::platform::dom;
use crate::platform::pointer::REPEATS;
use crate::session::Action;
use crate::view::read_button;

/// The buttons that are used at every turn, and those that end a trial.
#[component]
pub fn Toolbar(props: &PanelProps) -> Html {
    let sitting = &props.sitting;
    let (session, profile) = (&sitting.session, sitting.view.profile());
    let status = session.play().status();
    let button = |label: &'static str, icon: Icon, is_possible: bool, action: Action| {
        let class = classes!(matches!(action, Action::Undo | Action::Redo).then_some(REPEATS));
        let onclick = sitting.doing(action);
        html! { <Button {label} {icon} {class} disabled={!is_possible} {onclick} /> }
    };
    html! {
        <>
            <div class="toolbar">
                { button("Undo", Icon::Undo, session.can_undo(), Action::Undo) }
                { button("Redo", Icon::Redo, session.play().can_redo(), Action::Redo) }
                if profile.has_solver() && sitting.terms().hints {
                    { button("Hint", Icon::Hint, status != Status::Won, Action::Hint) }
                }
                { coach::button(props) }
                if profile.has_trials {
                    { button("Try", Icon::Flag, status == Status::Playing, Action::Try) }
                }
            </div>
            if session.depth() > 0 { { trial(sitting) } }
        </>
    }
}

fn trial(sitting: &Sitting) -> Html {
    let depth = sitting.session.depth();
    let ending = |action| {
        // The last trial takes these buttons with it.
        sitting.doing(action).reform(move |()| {
            if depth == 1 {
                dom::focus_board();
            }
        })
    };
    let kind = Kind::Small;
    html! {
        <div class="trial" role="group" aria-labelledby="trial-name">
            <b id="trial-name">{ format!("Trial {depth}") }</b>
            <Button label="Keep" icon={Icon::Check} {kind} onclick={ending(Action::Keep)} />
            <Button label="Discard" icon={Icon::Close} {kind} onclick={ending(Action::Discard)} />
        </div>
    }
}

/// The buttons that end a game: Solve, and those that start another.
#[component]
pub fn Onward(props: &PanelProps) -> Html {
    let sitting = &props.sitting;
    let (session, terms) = (&sitting.session, sitting.terms());
    let deal = use_memo(session.options(), |options| sitting.view.describe(options));
    let kind = Kind::Small;
    html! {
        <div class="onward">
            { read_button(&props.speaker()) }
            if sitting.view.profile().has_solver() && terms.solve {
                <Button
                    label="Solve"
                    icon={Icon::Solve}
                    {kind}
                    disabled={session.play().status() == Status::Won}
                    onclick={sitting.doing(Action::Solve(Aim::Win))}
                />
            }
            <Button label="Start a new game" {kind} onclick={sitting.dealing(None)} />
            if !terms.is_embedded {
                <Button
                    label={format!("Size and options: {deal}")}
                    icon={Icon::Options}
                    icon_only=true
                    {kind}
                    onclick={props.opening(Panel::NewGame)}
                />
            }
        </div>
    }
}
