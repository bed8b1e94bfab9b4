use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::platform::solver::use_solver;
use crate::session::{Action, Help};

/// Asks the solver what the session wants to know, and paces a solution that is being played.
#[hook]
pub fn use_help(help: &Help, act: &Callback<Action>) {
    let (request, seconds) = match help {
        Help::Asking(asking) => (Some(&*asking.request), asking.seconds),
        _ => (None, 0),
    };
    use_solver(request, seconds, act.reform(Action::Answered));

    let pause = match help {
        Help::Showing(showing) if !showing.is_paused => Some(showing.pace().pause),
        _ => None,
    };
    let act = act.clone();
    use_effect_with(pause, move |pause| {
        let ticker = pause.map(|pause| Interval::new(pause, move || act.emit(Action::Tick)));
        move || drop(ticker)
    });
}
