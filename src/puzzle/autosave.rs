//! Keeping a session's game in the browser, by the rules of `store`.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use ninefold_core::Link;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::events::{use_latest, use_on_unmount, use_sure_effect, use_window_events};
use crate::browser::host::use_host;
use crate::browser::storage::{self, CHANGES, IMPORTED, STORES};
use crate::controls::use_settings;
use crate::ptr_eq::PtrEq;
use crate::session::{Action, Session};
use crate::store::tab::{self, Loaded, Shown};
use crate::store::{Autosave, Place, games, help, is_nearly_full};
use crate::view::GameContext;

#[derive(Clone, Copy, PartialEq)]
pub enum SaveStatus {
    Well,
    NearlyFull,
    Failed,
}

/// The slots that the games of `link` may be in at `place`. New ones go into the first.
pub fn slots(place: &Place, link: &Link) -> Vec<String> {
    let oldest = games::former(link).map(|former| place.among_twins(&former.slot()));
    place.slots(&link.slot()).into_iter().chain(oldest).collect()
}

/// The game of `link` at `place` in the browser's storage.
pub fn load(place: &Place, link: &Link) -> Loaded {
    if link.settings().answer.is_some() {
        return Loaded::default();
    }
    let mut found = slots(place, link).into_iter().map(|slot| tab::load(STORES, &slot));
    match found.next().unwrap_or_default() {
        Loaded { game: None, fault: None } => {
            let game = found.find_map(|former| former.game).map(|game| Shown { key: None, ..game });
            Loaded { game, fault: None }
        }
        loaded => loaded,
    }
}

/// Whether the session has yet to learn of help that its board had in another game.
fn has_missed_help(session: &Session) -> bool {
    !session.is_casual_level() && help::is_news_to(STORES.device, session.round())
}

/// Saves after every change, and heeds what other tabs save. The game began as it was `loaded`.
#[hook]
pub fn use_autosave(context: &GameContext, loaded: &Loaded) -> SaveStatus {
    let GameContext { session, act, .. } = context.clone();
    let host = use_host();
    let settings = use_settings();
    let autosave = use_mut_ref(|| Autosave::of(loaded.game.as_ref()));
    let is_tight =
        *use_memo((), |()| !host.owns_saves(session.link()) && is_nearly_full(STORES.device, 0));
    let has_failed = use_state_eq(|| false);

    let write = use_latest({
        let (session, act, host) = (session.clone(), act.clone(), host.clone());
        let (autosave, settings, has_failed) =
            (autosave.clone(), settings.clone(), has_failed.setter());
        Callback::from(move |()| {
            if session.timeline.is_replay() {
                // Having seen the answer is help, under whatever link the board is played next.
                let _ = help::note(STORES.device, session.round());
                return;
            }
            if host.owns_saves(session.link()) {
                return;
            }
            let stopped = session.stopped(clock::now());
            let mut saved = stopped.saved_game(&host.place, settings.picture(), clock::today());
            if session.is_casual_level() && session.timeline.revision > 0 && saved.is_blank() {
                tab::forget_ended(STORES, &saved.slot);
            }
            let former_picture = autosave.borrow().former_picture(STORES.device, &saved);
            if let Some(picture) = former_picture {
                saved.picture.clone_from(&picture);
                settings.show_picture(picture);
            }
            if saved.is_listed() {
                storage::ask_to_last();
            }
            let outcome = autosave.borrow_mut().write(STORES, saved);
            has_failed.set(outcome.is_err());
            if has_missed_help(&session) {
                act.emit(Action::Assist);
            }
        })
    });
    use_window_events(&["pagehide"], write.reform(drop));
    // The time since the last move is saved too when the player goes to another part of the site.
    use_on_unmount(if session.clock.is_running() { write.clone() } else { Callback::noop() });

    // In mid-game the move is drawn first, since a save takes longer the longer the game is.
    let is_running = session.clock.is_running();
    let write_change = write.clone();
    let save = move |()| {
        let write = write_change.clone();
        if is_running {
            Timeout::new(0, move || write.emit(())).forget();
        } else {
            write.emit(());
        }
    };
    use_sure_effect((PtrEq(session.round().clone()), settings.picture().to_string()), save.into());

    let hear = move |event: Event| {
        if host.owns_saves(session.link()) {
            return;
        }
        // The board never changes under the player's eyes, unless they have asked for it.
        let is_back = event.type_() == "visibilitychange" && !document().hidden();
        let may_follow = is_back || event.type_() == IMPORTED;
        let further =
            may_follow.then(|| autosave.borrow_mut().follow(STORES.device, session.round()));
        if let Some(Some(saved)) = further {
            settings.show_picture(saved.picture);
            act.emit(Action::Follow(saved.save));
        } else if autosave.borrow_mut().must_write_again(STORES.device) || has_missed_help(&session)
        {
            write.emit(());
        }
    };
    use_window_events(CHANGES, hear.into());

    match (*has_failed, is_tight) {
        (true, _) => SaveStatus::Failed,
        (false, true) => SaveStatus::NearlyFull,
        (false, false) => SaveStatus::Well,
    }
}
