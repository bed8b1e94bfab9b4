//! Passing on to the host how the game goes, and taking back what it kept.

use ninefold_core::Status;
use yew::prelude::*;

use super::sitting::Sitting;
use crate::gradebook::Greeting;
use crate::platform::host::{Host, Progress, announce};
use crate::session::{Action, Change};

/// The platform or page around the puzzle.
#[hook]
pub fn use_host() -> Host {
    use_context().unwrap_or_default()
}

/// What the platform has said so far. It may answer late, or never.
#[hook]
pub fn use_greeting() -> Greeting {
    let host = use_host();
    let greeting = use_state_eq(|| host.greeting());
    let setter = greeting.setter();
    use_effect_with((), move |()| {
        // It may have spoken since this was drawn.
        setter.set(host.greeting());
        host.listen(Callback::from(move |greeting| setter.set(greeting)));
    });
    (*greeting).clone()
}

/// Restores `kept`, the save that the host had, and keeps the host up to date.
#[hook]
pub fn use_reporting(sitting: &Sitting, kept: &AttrValue) {
    let Sitting { session, act, .. } = sitting;
    let host = use_host();
    let act = act.clone();
    use_effect_with(kept.clone(), move |kept| {
        if !kept.is_empty() {
            act.emit(Action::Restore(kept.to_string()));
        }
    });

    let is_heard = host.is_present();
    let standing = (session.revision, session.play().is_assisted(), session.marks());
    let reported = session.clone();
    use_effect_with(standing, move |_| host.report(|room| reported.report(room)));

    let session = session.clone();
    use_effect_with(session.revision, move |_| {
        if is_heard && session.change != Change::Loaded && !session.is_practice() {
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
    });
}
