//! Telling students apart where a set asks for no id. Each has a turn, with saves of its own.

use ninefold_core::ProblemSet;
use ninefold_language::t;
use yew::prelude::*;

use super::student_set::StudentSet;
use crate::browser::clock;
use crate::browser::host::use_host;
use crate::browser::storage::STORES;
use crate::controls::{Button, ButtonStyle};
use crate::gradebook::GradebookStatus;
use crate::puzzle::{Student, use_identity};
use crate::store::{Place, Timestamp, games, sets};
use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct SetWithoutIdProps {
    pub games: Games,
    pub student: Student,
    pub top: Html,
    pub gradebook: GradebookStatus,
}

/// A set in a new turn, unless the student says that an earlier one is theirs.
#[component]
pub fn SetWithoutId(
    SetWithoutIdProps { games, student, top, gradebook }: &SetWithoutIdProps,
) -> Html {
    let (host, set) = (use_host(), &student.set);
    let free = *use_memo((), |()| sets::free_turn(STORES.device, set, &host.place));
    let (said, say) = use_identity(set.slot());
    let chosen = said.and_then(|turn| turn.parse().ok());
    let choose_turn = chosen.is_none().then(|| say.reform(|turn: u32| Some(turn.to_string())));
    let (games, turn) = (*games, chosen.unwrap_or(free));
    let (student, top, gradebook) = (student.clone(), top.clone(), gradebook.clone());
    html! { <><StudentSet key={turn} {games} {student} {top} {gradebook} {turn} {choose_turn} /></> }
}

/// Asks the student at `place` whether one of the `others`' turns at `set` is theirs.
pub fn question(set: &ProblemSet, place: &Place, others: &[u32], choose: &Callback<u32>) -> Html {
    let dated = others.iter().map(|&turn| (last_played(set, &place.at_turn(turn)), turn));
    let mut dated: Vec<_> = dated.collect();
    dated.sort_by(|one, other| other.cmp(one));
    let is_it_yours = |date: Option<Timestamp>| match date.map(clock::written) {
        Some(date) => t!("set-whose", date),
        None => t!("set-whose-undated").into(),
    };
    let mine = |date: Option<Timestamp>| match date.map(clock::written) {
        Some(date) => t!("set-mine-from", date),
        None => t!("set-mine-undated").into(),
    };
    let answer = |label: String, turn: u32| {
        html! { <Button {label} kind={ButtonStyle::Small} onclick={choose.reform(move |()| turn)} /> }
    };
    html! {
        <div class="status advice" role="alert">
            if let [(date, turn)] = dated[..] {
                <p>{ is_it_yours(date) }</p>
                <div class="answers">
                    { answer(t!("set-mine").into(), turn) }
                    { answer(t!("set-not-mine").into(), place.turn) }
                </div>
            } else {
                <p>{ t!("set-whose-several") }</p>
                <div class="answers">
                    for (date, turn) in dated { { answer(mine(date), turn) } }
                    { answer(t!("set-not-mine").into(), place.turn) }
                </div>
            }
        </div>
    }
}

fn last_played(set: &ProblemSet, place: &Place) -> Option<Timestamp> {
    let slots = set.puzzles().iter().flat_map(|link| place.slots(&link.slot()));
    let played = slots.flat_map(|slot| games::in_slot(STORES.device, &slot));
    played.filter_map(|stored| stored.saved.played).max()
}
