//! Passing on to the host how the game goes, and taking back what it kept.

use ninefold_core::Status;
use yew::prelude::*;

use super::sitting::Sitting;
use crate::gradebook::Standing;
use crate::platform::events::use_sure_effect;
use crate::platform::host::{Host, Progress, announce};
use crate::session::{Action, Change};

/// The platform or page around the puzzle.
#[hook]
pub fn use_host() -> Host {
    use_context().unwrap_or_default()
}

/// How things stand with the gradebook.
#[hook]
pub fn use_standing() -> Standing {
    let host = use_host();
    let standing = use_state_eq(|| host.standing());
    let setter = standing.setter();
    use_effect_with((), move |()| {
        // It may have spoken since this was drawn.
        setter.set(host.standing());
        host.listen(Callback::from(move |standing| setter.set(standing)));
    });
    (*standing).clone()
}

/// Restores the save that the host had, and keeps the host up to date.
#[hook]
pub fn use_reporting(sitting: &Sitting, standing: &Standing) {
    let Sitting { session, act, .. } = sitting;
    let host = use_host();
    let act = act.clone();
    use_effect_with(standing.greeting.clone(), move |greeting| {
        if let Some(greeting) = greeting {
            act.emit(Action::Restore(greeting.save.clone()));
        }
    });

    let is_heard = host.is_present();
    let flags = [session.play().is_assisted(), session.is_unclaimed(), session.is_greeted];
    let reported = session.clone();
    let report = move |()| {
        // A game must first be weighed against the platform's, or it would replace a better one.
        if reported.is_greeted || host.standing().greeting.is_none() {
            host.report(|room| reported.report(room));
        }
    };
    use_sure_effect((session.revision, session.earned(), flags), report.into());

    let (revision, session) = (session.revision, session.clone());
    let tell = move |()| {
        if is_heard
            && session.change != Change::Loaded
            && !session.is_practice()
            && !session.is_replay()
        {
            let play = session.play();
            let progress = Progress {
                game: play.game().name,
                board: play.current().to_string(),
                moves: play.moves(),
                assisted: play.is_assisted(),
                record: session.record(),
            };
            announce(&progress, play.status() == Status::Won);
        }
    };
    use_sure_effect(revision, tell.into());
}
