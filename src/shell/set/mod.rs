//! A problem set, as a student gets it: the list of its puzzles, and one of them at a time.

mod desk;
mod list;
mod part;

use ninefold_core::{Link, Set};
use yew::prelude::*;

use super::reporting::use_standing;
use super::route::bad_link;
use super::student_form::StudentForm;
use super::switcher::Switcher;
use crate::components::Alert;
use crate::platform::storage::STORES;
use crate::store::sets;
use crate::view::Games;
use desk::Desk;

/// The whole page for the set that `fragment` names.
pub fn page(games: Games, fragment: &str) -> Html {
    let is_embedded = Link::embeds(&Link::split(fragment).1);
    let top = html! { if !is_embedded { <Switcher {games} /> } };
    match Set::parse(fragment) {
        Ok(set) => html! { <><Entrance key={fragment} {games} {set} {top} /></> },
        Err(fault) => html! {
            <div class="page fitted">
                { top }
                <main class="splash"><Alert problem={bad_link(&fault)} /></main>
            </div>
        },
    }
}

#[derive(PartialEq, Properties)]
struct EntranceProps {
    games: Games,
    set: Set,
    /// The site's navigation, unless that is left out.
    top: Html,
}

/// Finds the student that a set asks for, once for all of its puzzles.
#[component]
fn Entrance(EntranceProps { games, set, top }: &EntranceProps) -> Html {
    let standing = use_standing();
    let typed = use_state_eq(|| sets::typed_id(STORES.tab, &set.slot()));
    let is_correcting = use_state_eq(|| false);
    let (games, top) = (*games, top.clone());
    if !set.asks_student() {
        return html! { <Desk {games} set={set.clone()} {top} {standing} /> };
    }

    let greeting = standing.greeting.clone().unwrap_or_default();
    let is_typed = greeting.student.is_empty();
    let id = if is_typed { (*typed).clone().unwrap_or(greeting.typed) } else { greeting.student };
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
    html! { <><Desk key={id} {games} {set} {top} {standing} {correct_id} /></> }
}
