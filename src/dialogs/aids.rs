use ninefold_core::Status;
use ninefold_language::t;
use ninefold_protocol::Aim;
use yew::prelude::*;

use crate::controls::{Button, Icon};
use crate::session::Action;
use crate::view::GameContext;

#[derive(Clone, PartialEq, Properties)]
pub struct AidProps {
    has_trials: bool,
    has_coach: bool,
    has_solve: bool,
    is_coached: bool,
    status: Status,
    act: Callback<Action>,
}

impl AidProps {
    /// Those that the game has and its link allows. They pass their actions to `act`.
    pub fn of(context: &GameContext, act: Callback<Action>) -> Self {
        let (profile, settings) = (context.view.profile(), context.link_settings());
        Self {
            has_trials: profile.has_trials,
            has_coach: profile.has_coach && settings.hints,
            has_solve: profile.has_solver() && settings.solve,
            is_coached: context.session.help.is_coached,
            status: context.session.play().status(),
            act,
        }
    }
}

/// Try, Coach and Solve.
#[component]
pub fn Aids(props: &AidProps) -> Html {
    let AidProps { status, is_coached, .. } = *props;
    let does = |action: Action| props.act.reform(move |()| action.clone());
    html! {
        <>
            if props.has_trials {
                <Button label={t!("dialogs-try")} icon={Icon::Flag} disabled={status != Status::Playing} onclick={does(Action::Try)} />
            }
            if props.has_coach {
                <Button label={t!("dialogs-coach")} icon={Icon::Coach} pressed={is_coached} onclick={does(Action::Coach(!is_coached))} />
            }
            if props.has_solve {
                <Button label={t!("dialogs-solve")} icon={Icon::Solve} disabled={status == Status::Won} onclick={does(Action::Solve(Aim::Win))} />
            }
        </>
    }
}
