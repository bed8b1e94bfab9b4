//! Keeping the form's assignment on the device and in the page's address.

use ninefold_app::browser::clock;
use ninefold_app::browser::events::use_window_events;
use ninefold_app::browser::storage::STORES;
use ninefold_app::store::assignments::{self, StoredAssignment};
use ninefold_core::Link;
use yew::prelude::*;

use super::form::{AssignmentForm, FormEdit};
use super::link::TeachLink;
use super::opening;
use crate::address_bar::AddressBar;
use crate::code::ExerciseLink;

/// The device's assignments, and the way to put another into the form.
#[derive(Clone, PartialEq)]
pub struct Shelf {
    /// The latest first. There is no list if the storage is blocked or full.
    pub list: Option<Vec<StoredAssignment>>,
    pub open: Callback<AssignmentForm>,
}

/// Stores the assignment that `form` makes, whose link is `current`, in place of its last draft.
#[hook]
pub fn use_autosave(
    form: &AssignmentForm,
    current: Option<&str>,
    bar: &AddressBar,
    onedit: &Callback<FormEdit>,
) -> Shelf {
    let list = use_state_eq(|| Some(assignments::all(STORES.device)));
    // The link of the draft that the next one replaces.
    let before = use_mut_ref(|| None::<String>);

    let entry = current.map(|address| {
        let original = form.original.as_ref();
        let handed_out = original.filter(|it| it.address == address).map(|it| it.handed_out);
        let earlier = original.filter(|it| it.address != address).map(|it| it.address.clone());
        (address.to_string(), handed_out, earlier)
    });
    let (replaced, setter, bar) = (before.clone(), list.setter(), bar.clone());
    let is_untouched = form.is_untouched;
    use_effect_with(entry, move |entry| {
        let Some((address, handed_out, earlier)) = entry.clone() else { return };
        bar.show(&TeachLink::to(&address));
        let stored = StoredAssignment { address, date: clock::today(), handed_out, earlier };
        let is_saved = assignments::keep(STORES.device, &stored).is_ok();
        let old = replaced.replace(Some(stored.address.clone()));
        // A look at the other kind of assignment mustn't cost the draft of this one.
        let is_exercise = |address: &str| Link::split(address).0 == ExerciseLink::PAGE;
        let old =
            old.filter(|old| is_untouched || is_exercise(old) == is_exercise(&stored.address));
        if let Some(old) = old.filter(|old| is_saved && *old != stored.address) {
            assignments::outdate(STORES.device, &old);
        }
        setter.set(is_saved.then(|| assignments::all(STORES.device)));
    });

    // Another tab may hand out the draft that is open here.
    let (known, current, tell) = (list.clone(), current.map(String::from), onedit.clone());
    let follow = move |_| {
        let (Some(was), Some(current)) = (&*known, &current) else { return };
        let is_out = |it: &StoredAssignment| it.address == *current && it.handed_out.is_some();
        let now = assignments::all(STORES.device);
        if now.iter().any(is_out)
            && !was.iter().any(is_out)
            && let Some(original) = opening::original(current)
        {
            tell.emit(FormEdit::HandOut(Box::new(original)));
        }
        known.set(Some(now));
    };
    use_window_events(&["storage"], follow.into());

    let open = onedit.reform(move |other| {
        // A draft that was only looked at isn't worth a place in the list.
        if !is_untouched {
            before.take();
        }
        FormEdit::All(Box::new(other))
    });
    Shelf { list: (*list).clone(), open }
}
