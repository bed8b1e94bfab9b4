use gloo::timers::callback::Interval;
use ninefold_protocol::Answer;
use yew::prelude::*;

use crate::platform::solver::use_solver;
use crate::session::{Action, Help, Session};

/// How many seconds the search behind the marks may take. It ends by its work, long before that.
const NO_HURRY: u32 = 1_000_000;

/// Asks the solver what the session wants to know, and paces a solution that is being played.
#[hook]
pub fn use_help(session: &Session, act: &Callback<Action>) {
    let help = &session.help;
    let (request, seconds) = match help {
        Help::Asking(asking) => (Some(&*asking.request), asking.seconds),
        _ => (None, 0),
    };
    use_solver(request, seconds, act.reform(Action::Answered));

    // It gives way to the player's own questions, which would otherwise wait for it.
    let judging = session.judging().filter(|_| request.is_none());
    let tell = act.clone();
    let hear = move |Answer { finding, is_last }| {
        if is_last {
            tell.emit(Action::Judged(finding));
        }
    };
    use_solver(judging.as_ref(), NO_HURRY, hear.into());

    let hear = act.reform(|answer: Answer<_>| Action::Replay(answer.finding));
    use_solver(session.replaying().as_ref(), NO_HURRY, hear);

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
