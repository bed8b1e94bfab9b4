//! Passing on to the host how the game goes, and taking back what it kept.

use yew::prelude::*;

use crate::browser::clock;
use crate::browser::events::{use_on_unmount, use_sure_effect};
use crate::browser::host::use_host;
use crate::gradebook::GradebookStatus;
use crate::session::{Action, Change};
use crate::view::GameContext;

/// Restores the save that the host had, and keeps the host up to date.
#[hook]
pub fn use_reporting(context: &GameContext, gradebook: &GradebookStatus) {
    let GameContext { session, act, .. } = context;
    let host = use_host();
    let act = act.clone();
    use_effect_with(gradebook.handshake.clone(), move |handshake| {
        if let Some(handshake) = handshake {
            act.emit(Action::Restore(handshake.save.clone()));
        }
    });

    let around = host.clone();
    let flags = [
        session.play().is_assisted(),
        session.ownership.is_unclaimed(),
        session.ownership.has_handshake,
    ];
    let reported = session.clone();
    let report = Callback::from(move |()| {
        // A game must first be weighed against the platform's, or it would replace a better one.
        if reported.ownership.has_handshake || host.status().handshake.is_none() {
            host.report(|| reported.stopped(clock::now()).report());
        }
    });
    use_sure_effect((session.timeline.revision, session.earned(), flags), report.clone());
    // The time since the last move is part of the save.
    use_on_unmount(if session.clock.is_running() { report } else { Callback::noop() });

    let (revision, session) = (session.timeline.revision, session.clone());
    let tell = move |()| {
        if around.is_present()
            && session.timeline.change != Change::Loaded
            && !session.timeline.is_practice()
            && !session.timeline.is_replay()
        {
            around.announce(session.play(), &session.record());
        }
    };
    use_sure_effect(revision, tell.into());
}
