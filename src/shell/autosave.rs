//! Keeping a session's game in the browser, by the rules of `store`.

use gloo::timers::callback::Timeout;
use ninefold_core::Link;
use yew::prelude::*;

use super::reporting::use_host;
use crate::platform::events::{use_latest, use_window_events};
use crate::platform::host::Host;
use crate::platform::storage::STORES;
use crate::same::Same;
use crate::session::Session;
use crate::store::saves::{self, Loaded, Writer};

/// The saved game of `link`, unless saves are the host's alone.
pub fn load(host: &Host, link: &Link) -> Loaded {
    if host.owns_saves() {
        return Loaded::default();
    }
    saves::load(STORES, &saves::slot(link, host.twins_before))
}

/// The slot that the session's round belongs in.
pub fn slot(host: &Host, session: &Session) -> String {
    saves::slot(&session.link_in_force(), host.twins_before)
}

/// Saves after every change, and says whether that has failed.
#[hook]
pub fn use_autosave(session: &Same<Session>) -> bool {
    let host = use_host();
    let writer = use_mut_ref(Writer::default);
    let has_failed = use_state_eq(|| false);
    let write = use_latest({
        let (session, has_failed) = (session.clone(), has_failed.setter());
        Callback::from(move |()| {
            let mut writer = writer.borrow_mut();
            if !host.owns_saves() && writer.is_due(&session.round) {
                has_failed
                    .set(writer.write(STORES, &slot(&host, &session), &session.save()).is_err());
            }
        })
    });
    use_window_events(&["pagehide"], write.reform(drop));
    // In mid-game the move is drawn first, since a save takes longer the longer the game is.
    let is_running = session.running_since.is_some();
    use_effect_with(Same(session.round.clone()), move |_| {
        if is_running {
            Timeout::new(0, move || write.emit(())).forget();
        } else {
            write.emit(());
        }
    });
    *has_failed
}
