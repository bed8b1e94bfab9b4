use ninefold_protocol::{Answer, Reply, SolveResult};
use yew::prelude::*;

use crate::browser::clock::use_ticks;
use crate::browser::solver::{SolverAnswer, use_solver};
use crate::session::{Action, Activity, Session};

/// How many seconds the search behind the marks may take. It ends by its work, long before that.
pub const NO_HURRY: u32 = 1_000_000;

/// Asks the solver what the session wants to know, and paces a solution that is being played.
#[hook]
pub fn use_session_solver(session: &Session, act: &Callback<Action>) {
    let help = &session.help.activity;
    let (request, seconds) = match help {
        Activity::Asking(query) => (Some(&*query.request), query.purpose.seconds()),
        _ => (None, 0),
    };
    let hear = act.reform(|Answer { finding, is_last }: SolverAnswer<Reply>| {
        Action::Answered(Answer { finding: finding.unwrap_or_else(Reply::Failed), is_last })
    });
    use_solver(request, seconds, hear);

    // It gives way to the player's own questions, which would otherwise wait for it.
    let minimum = session.credit.minimum_request(&session.timeline).filter(|_| request.is_none());
    let (tell, credit, timeline) = (act.clone(), session.credit.clone(), session.timeline.clone());
    let hear = move |Answer { finding, is_last }: SolverAnswer<SolveResult>| match finding {
        _ if is_last => tell.emit(Action::MinimumFound(finding)),
        Ok(found) if credit.is_news(&timeline, found.bounds()) => {
            tell.emit(Action::MinimumNarrowed(found.bounds()));
        }
        _ => {}
    };
    use_solver(minimum.as_ref(), NO_HURRY, hear.into());

    let pause = match help {
        Activity::Playing(playback) => playback.tick_interval(),
        _ => None,
    };
    use_ticks(pause, act.reform(|()| Action::Tick));
}
