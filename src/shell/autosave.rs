//! Keeping a session's game in the browser, by the rules of `store`.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use ninefold_core::Link;
use yew::prelude::*;

use super::reporting::use_host;
use super::sitting::Sitting;
use crate::components::use_settings;
use crate::platform::clock;
use crate::platform::events::{use_latest, use_sure_effect, use_window_events};
use crate::platform::host::Host;
use crate::platform::storage::{self, CHANGES, IMPORTED, STORES};
use crate::same::Same;
use crate::session::Action;
use crate::store::tab::{self, Loaded, Shown};
use crate::store::{Keeper, games, help, is_nearly_full};

/// How saving goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    Well,
    NearlyFull,
    Failed,
}

/// The game of `link` in the browser's storage.
pub fn load(host: &Host, link: &Link) -> Loaded {
    if link.terms().answer.is_some() {
        return Loaded::default();
    }
    let load = |link: &Link| tab::load(STORES, &games::slot(link, host.twins_before));
    let loaded = load(link);
    match (&loaded, games::former(link)) {
        (Loaded { game: None, fault: None }, Some(former)) => {
            let game = load(&former).game.map(|game| Shown { key: None, ..game });
            Loaded { game, fault: None }
        }
        _ => loaded,
    }
}

/// Saves after every change, and heeds what other tabs save. The game began as it was `loaded`.
#[hook]
pub fn use_autosave(sitting: &Sitting, loaded: &Loaded) -> Keeping {
    let Sitting { session, act, .. } = sitting.clone();
    let host = use_host();
    let settings = use_settings();
    let keeper = use_mut_ref(|| Keeper::of(loaded.game.as_ref()));
    let is_tight =
        *use_memo((), |()| !host.owns_saves(&session.link) && is_nearly_full(STORES.device, 0));
    let has_failed = use_state_eq(|| false);

    let write = use_latest({
        let (session, act, host) = (session.clone(), act.clone(), host.clone());
        let (keeper, settings, has_failed) =
            (keeper.clone(), settings.clone(), has_failed.setter());
        Callback::from(move |()| {
            if session.is_replay() {
                // Having seen the answer is help, under whatever link the board is played next.
                let _ = help::note(STORES.device, &session.round);
                return;
            }
            if host.owns_saves(&session.link) {
                return;
            }
            let entry = session.entry(host.twins_before, settings.picture(), clock::today());
            if entry.is_listed() {
                storage::ask_to_last();
            }
            let outcome = keeper.borrow_mut().write(STORES, entry);
            has_failed.set(outcome.is_err());
            if help::is_news_to(STORES.device, &session.round) {
                act.emit(Action::Assist);
            }
        })
    });
    use_window_events(&["pagehide"], write.reform(drop));

    // In mid-game the move is drawn first, since a save takes longer the longer the game is.
    let is_running = session.running_since.is_some();
    let write_change = write.clone();
    let save = move |()| {
        let write = write_change.clone();
        if is_running {
            Timeout::new(0, move || write.emit(())).forget();
        } else {
            write.emit(());
        }
    };
    use_sure_effect((Same(session.round.clone()), settings.picture().to_string()), save.into());

    let hear = move |event: Event| {
        if host.owns_saves(&session.link) {
            return;
        }
        // The board never changes under the player's eyes, unless they have asked for it.
        let is_back = event.type_() == "visibilitychange" && !document().hidden();
        let may_follow = is_back || event.type_() == IMPORTED;
        let further = may_follow.then(|| keeper.borrow_mut().follow(STORES.device, &session.round));
        if let Some(Some(entry)) = further {
            settings.show_picture(entry.picture);
            act.emit(Action::Follow(entry.save));
        } else if keeper.borrow_mut().must_write_again(STORES.device)
            || help::is_news_to(STORES.device, &session.round)
        {
            write.emit(());
        }
    };
    use_window_events(CHANGES, hear.into());

    match (*has_failed, is_tight) {
        (true, _) => Keeping::Failed,
        (false, true) => Keeping::NearlyFull,
        (false, false) => Keeping::Well,
    }
}
