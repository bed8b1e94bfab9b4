//! A problem set, as a student gets it: the list of its puzzles, and one of them at a time.

mod list;
mod puzzle;
mod student_set;

use ninefold_core::{Link, ProblemSet};
use yew::prelude::*;

use super::site_nav::SiteNav;
use crate::browser::host::use_gradebook;
use crate::browser::storage::STORES;
use crate::controls::Alert;
use crate::puzzle::StudentForm;
use crate::route::{bad_link, is_embedded};
use crate::store::sets;
use crate::view::Games;
use student_set::StudentSet;

/// The whole page for the set that `fragment` names.
pub fn page(games: Games, fragment: &str) -> Html {
    let top = html! { if !is_embedded(fragment) { <SiteNav {games} /> } };
    match ProblemSet::parse(fragment) {
        Ok(set) => html! { <><SetPage key={fragment} {games} {set} {top} /></> },
        Err(fault) => html! {
            <div class="page fitted">
                { top }
                <main class="splash"><Alert problem={bad_link(&fault)} /></main>
            </div>
        },
    }
}

#[derive(PartialEq, Properties)]
struct SetPageProps {
    games: Games,
    set: ProblemSet,
    /// The site's navigation, unless that is left out.
    top: Html,
}

/// Finds the student that a set asks for, once for all of its puzzles.
#[component]
fn SetPage(SetPageProps { games, set, top }: &SetPageProps) -> Html {
    let gradebook = use_gradebook();
    let typed = use_state_eq(|| sets::typed_id(STORES.tab, &set.slot()));
    let is_correcting = use_state_eq(|| false);
    let (games, top) = (*games, top.clone());
    if !set.asks_student() {
        return html! { <StudentSet {games} set={set.clone()} {top} {gradebook} /> };
    }

    let handshake = gradebook.handshake.clone().unwrap_or_default();
    let is_typed = handshake.student.is_empty();
    let id = if is_typed { (*typed).clone().unwrap_or(handshake.typed) } else { handshake.student };
    if id.is_empty() || is_typed && *is_correcting {
        let has_own_board = set.puzzles().iter().any(Link::is_personal);
        let slot = set.slot();
        let onsubmit = move |id: String| {
            sets::put_typed_id(STORES.tab, &slot, &id);
            typed.set(Some(id));
            is_correcting.set(false);
        };
        return html! {
            <div class="page fitted">{ top }<StudentForm {id} {has_own_board} {onsubmit} /></div>
        };
    }
    let correct_id = is_typed.then_some(Callback::from(move |()| is_correcting.set(true)));
    let set = set.for_student(&id);
    html! { <><StudentSet key={id} {games} {set} {top} {gradebook} {correct_id} /></> }
}
