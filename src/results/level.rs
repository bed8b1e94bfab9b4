use yew::prelude::*;

use crate::browser::events::use_sure_effect;
use crate::browser::storage::STORES;
use crate::session::Session;
use crate::store::levels;

/// Stores the stars of a level that is won, and says whether that has failed. One star is stored
/// while the others wait for the solver, so that leaving early loses no win.
#[hook]
pub fn use_level_stars(session: &Session) -> bool {
    let has_failed = use_state_eq(|| false);
    let level = session.level().filter(|_| session.timeline.is_won());
    let won = level.map(|level| (level, session.stars().unwrap_or(1)));
    let (game, failed) = (session.game(), has_failed.setter());
    let note = move |()| {
        if let Some((level, stars)) = won {
            failed.set(levels::note(STORES.device, game, level, stars).is_err());
        }
    };
    use_sure_effect(won, note.into());
    *has_failed
}
