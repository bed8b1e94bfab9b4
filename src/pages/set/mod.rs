//! A problem set, as a student gets it: the list of its puzzles, and one of them at a time.

mod hand_in;
mod list;
mod puzzle;
mod restore;
mod student_set;
mod turn;

use ninefold_core::{Link, ProblemSet};
use yew::prelude::*;

use super::site_nav::SiteNav;
use crate::browser::host::use_gradebook;
use crate::controls::Alert;
use crate::puzzle::use_student;
use crate::route::{bad_link, is_embedded};
use crate::view::Games;
use student_set::StudentSet;
use turn::SetWithoutId;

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

/// Finds the student, once for all of a set's puzzles.
#[component]
fn SetPage(SetPageProps { games, set, top }: &SetPageProps) -> Html {
    let gradebook = use_gradebook();
    let (games, top) = (*games, top.clone());
    let student = use_student(set, &gradebook);
    let student = match student {
        Ok(student) => student,
        Err(instead) => return html! { <div class="page fitted">{ top }{ instead }</div> },
    };
    match student.set.puzzles().iter().find_map(Link::student).map(String::from) {
        Some(id) => html! { <><StudentSet key={id} {games} {student} {top} {gradebook} /></> },
        None => html! { <SetWithoutId {games} {student} {top} {gradebook} /> },
    }
}
