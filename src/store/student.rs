//! Who is at a computer that students share, and removing their work when they leave it.

use ninefold_core::{Link, Params, Record};

use super::games::{self, Stored};
use super::key_value::{Store, Stores, entries};
use super::{code, coursework, envelope, help, set_aside, sets, tab};

const IDENTITY: &str = "set-id:";

/// Whether two ids are one student's.
pub fn is_same(id: &str, other: &str) -> bool {
    id.trim().eq_ignore_ascii_case(other.trim())
}

/// Who has said that they are at the assignment in `slot`: their id, or else their turn.
pub fn identity(tab: &dyn Store, slot: &str) -> Option<String> {
    tab.get(&[IDENTITY, slot].concat())
}

/// Remembers that, if the tab can, or forgets it.
pub fn put_identity(tab: &dyn Store, slot: &str, identity: Option<&str>) {
    let key = [IDENTITY, slot].concat();
    match identity {
        Some(identity) => drop(tab.set(&key, identity)),
        None => tab.remove(&key),
    }
}

/// Removes the games in `slot`, and all that tells of them.
pub fn remove_games(stores: Stores, slot: &str) {
    let Stores { device, tab } = stores;
    for Stored { saved, .. } in games::in_slot(device, slot) {
        // The next student on this board has had no help.
        help::forget(device, saved.round());
        tab::forget(tab, &saved.way_in().slot());
    }
    for prefix in [games::PREFIX, set_aside::PREFIX] {
        device.keys(&format!("{prefix}{slot}:")).iter().for_each(|key| device.remove(key));
    }
    device.remove(&[games::CURRENT, slot].concat());
    tab::forget(tab, slot);
}

/// Removes all that was done under `id`, in any assignment.
pub fn remove_all(stores: Stores, id: &str) {
    let is_theirs = |other: Option<&str>| other.is_some_and(|other| is_same(id, other));
    for Stored { saved, .. } in games::all(stores.device) {
        if is_theirs(saved.link.as_ref().and_then(Link::student)) {
            remove_games(stores, &saved.slot);
        }
    }
    code::remove_student(stores, id);
    let remove = |store: &dyn Store, prefix, id_in: fn(&str) -> Option<String>| {
        let mut found = entries(store, prefix);
        found.retain(|(_, text)| is_theirs(id_in(text).as_deref()));
        found.iter().for_each(|(key, _)| store.remove(key));
    };
    remove(stores.device, sets::PREFIX, |text| {
        Record::student_in(envelope::split(text).ok()?.0.get("record")?)
    });
    remove(stores.device, coursework::PREFIX, |text| {
        Params::parse(text.split(' ').next()?).get("student").map(String::from)
    });
    remove(stores.tab, IDENTITY, |text| Some(text.into()));
}
