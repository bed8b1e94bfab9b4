//! The buttons that every game has. They keep their places whatever happens in the game.
//!
//! They take only the values that they show, so most moves don't draw them again.

use std::rc::Rc;

use ninefold_core::{Link, Status};
use ninefold_protocol::Aim;
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::pointer::REPEATS;
use crate::browser::random_seed::fresh_seed;
use crate::controls::{Button, ButtonStyle, Icon};
use crate::session::{Action, AnyOptions};
use crate::view::{AnyView, DialogId, GameContext, read_button};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    view: &'static dyn AnyView,
    link: Rc<Link>,
    status: Status,
    can_undo: bool,
    can_redo: bool,
    is_coached: bool,
    trial_depth: usize,
    act: Callback<Action>,
}

impl ToolbarProps {
    pub fn of(GameContext { view, session, act, .. }: &GameContext) -> Self {
        Self {
            view: *view,
            link: session.timeline.link_in_force(),
            status: session.play().status(),
            can_undo: session.timeline.can_undo(),
            can_redo: session.play().can_redo(),
            is_coached: session.help.is_coached,
            trial_depth: session.timeline.trial_depth(),
            act: act.clone(),
        }
    }
}

/// The buttons that are used at every turn, and those that end a trial.
#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let ToolbarProps { status, is_coached, trial_depth, .. } = *props;
    let (profile, allows_hints) = (props.view.profile(), props.link.settings().hints);
    let button = |label: &'static str, icon: Icon, is_possible: bool, action: Action| {
        let class = classes!(matches!(action, Action::Undo | Action::Redo).then_some(REPEATS));
        let onclick = props.act.reform(move |()| action.clone());
        html! { <Button {label} {icon} {class} disabled={!is_possible} {onclick} /> }
    };
    let switch_coach = props.act.reform(move |()| Action::Coach(!is_coached));
    html! {
        <>
            <div class="toolbar">
                { button("Undo", Icon::Undo, props.can_undo, Action::Undo) }
                { button("Redo", Icon::Redo, props.can_redo, Action::Redo) }
                if profile.has_solver() && allows_hints {
                    { button("Hint", Icon::Hint, status != Status::Won, Action::Hint) }
                }
                if profile.has_coach && allows_hints {
                    <Button label="Coach" icon={Icon::Coach} pressed={is_coached} onclick={switch_coach} />
                }
                if profile.has_trials {
                    { button("Try", Icon::Flag, status == Status::Playing, Action::Try) }
                }
            </div>
            if trial_depth > 0 { { trial(trial_depth, &props.act) } }
        </>
    }
}

fn trial(depth: usize, act: &Callback<Action>) -> Html {
    let ending = |action: Action| {
        act.reform(move |()| {
            // The last trial takes these buttons with it.
            if depth == 1 {
                dom::focus_board();
            }
            action.clone()
        })
    };
    let kind = ButtonStyle::Small;
    html! {
        <div class="trial" role="group" aria-labelledby="trial-name">
            <b id="trial-name">{ format!("Trial {depth}") }</b>
            <Button label="Keep" icon={Icon::Check} {kind} onclick={ending(Action::Keep)} />
            <Button label="Discard" icon={Icon::Close} {kind} onclick={ending(Action::Discard)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BottomBarProps {
    view: &'static dyn AnyView,
    link: Rc<Link>,
    /// What a new game is dealt with.
    options: AnyOptions,
    is_won: bool,
    act: Callback<Action>,
    show: Callback<Option<DialogId>>,
    /// Does what a typed line asks for.
    hear: Callback<String>,
}

impl BottomBarProps {
    pub fn of(
        GameContext { view, session, act, show, .. }: &GameContext,
        hear: Callback<String>,
    ) -> Self {
        Self {
            view: *view,
            link: session.link().clone(),
            options: session.options(),
            is_won: session.timeline.is_won(),
            act: act.clone(),
            show: show.clone(),
            hear,
        }
    }
}

/// Read the board, Solve, and the buttons that start another game.
#[component]
pub fn BottomBar(
    BottomBarProps { view, link, options, is_won, act, show, hear }: &BottomBarProps,
) -> Html {
    let (settings, kind) = (link.settings(), ButtonStyle::Small);
    let solve = act.reform(|()| Action::Solve(Aim::Win));
    let deal = act.reform(|()| Action::Deal { options: None, seed: fresh_seed() });
    html! {
        <div class="bottom-bar">
            { read_button(hear) }
            if view.profile().has_solver() && settings.solve {
                <Button label="Solve" icon={Icon::Solve} {kind} disabled={*is_won} onclick={solve} />
            }
            <Button label="Start a new game" {kind} onclick={deal} />
            if !settings.is_embedded {
                <Button
                    label={format!("Size and options: {}", view.describe(options))}
                    icon={Icon::Options}
                    icon_only=true
                    {kind}
                    onclick={show.reform(|()| Some(DialogId::NewGame))}
                />
            }
        </div>
    }
}
