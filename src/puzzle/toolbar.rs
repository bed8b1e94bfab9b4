//! The buttons that every game has. They keep their places whatever happens in the game.
//!
//! They take only the values that they show, so most moves don't draw them again.

use ninefold_language::t;
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::pointer::REPEATS;
use crate::browser::random_seed::fresh_seed;
use crate::controls::{Button, ButtonStyle, Icon};
use crate::dialogs::{AidProps, Aids};
use crate::session::Action;
use crate::view::GameContext;

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    can_undo: bool,
    can_redo: bool,
    has_hints: bool,
    is_won: bool,
    trial_depth: usize,
    aids: AidProps,
    act: Callback<Action>,
}

impl ToolbarProps {
    pub fn of(context: &GameContext) -> Self {
        let timeline = &context.session.timeline;
        Self {
            can_undo: timeline.can_undo(),
            can_redo: timeline.play().can_redo(),
            has_hints: context.view.profile().has_solver() && context.link_settings().hints,
            is_won: timeline.is_won(),
            trial_depth: timeline.trial_depth(),
            aids: AidProps::of(context, context.act.clone()),
            act: context.act.clone(),
        }
    }
}

/// The buttons that are used at every turn, and those that end a trial. A large window has room
/// for the menu's aids too.
#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let button = |label: &'static str, icon: Icon, is_possible: bool, action: Action| {
        let class = classes!(matches!(action, Action::Undo | Action::Redo).then_some(REPEATS));
        let onclick = props.act.reform(move |()| action.clone());
        html! { <Button {label} {icon} {class} disabled={!is_possible} {onclick} /> }
    };
    let deal = props.act.reform(|()| Action::Deal { options: None, seed: fresh_seed() });
    html! {
        <>
            <div class="toolbar">
                { button(t!("label-undo"), Icon::Undo, props.can_undo, Action::Undo) }
                { button(t!("label-redo"), Icon::Redo, props.can_redo, Action::Redo) }
                if props.has_hints { { button(t!("label-hint"), Icon::Hint, !props.is_won, Action::Hint) } }
                <Button label={t!("game-start-new")} icon={Icon::Plus} onclick={deal} />
            </div>
            <div class="aids"><Aids ..props.aids.clone() /></div>
            if props.trial_depth > 0 { { trial(props.trial_depth, &props.act) } }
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
            <b id="trial-name">{ t!("game-trial", depth) }</b>
            <Button label={t!("game-keep")} icon={Icon::Check} {kind} onclick={ending(Action::Keep)} />
            <Button label={t!("game-discard")} icon={Icon::Close} {kind} onclick={ending(Action::Discard)} />
        </div>
    }
}
