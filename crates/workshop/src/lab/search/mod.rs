//! The search part: one method step by step, and several in a race.

mod controls;
mod explanation;
mod export;
mod heat;
mod layout;
mod nodes;
mod pseudocode;
mod questions;
mod race;
mod walk;
mod weights;
mod words;

use std::rc::Rc;

use ninefold_app::controls::Alert;
use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::Method;
use ninefold_solve::sliding::lab::TextbookSearch;
use yew::prelude::*;

use super::use_shown;

#[derive(PartialEq, Properties)]
pub(super) struct SearchesProps {
    pub puzzle: Sliding,
}

#[component]
pub(super) fn Searches(SearchesProps { puzzle }: &SearchesProps) -> Html {
    let shown = use_shown();
    let puzzle = use_memo(puzzle.clone(), Sliding::clone);
    if let Some(reason) = puzzle.why_unsolvable() {
        return html! { <Alert problem={Refusal::new(reason)} /> };
    }
    let checked = shown.method.clone().map(Option::unwrap_or_default).and_then(|method| {
        TextbookSearch::new(&puzzle, method)?;
        Ok(method)
    });
    let method = checked.clone().unwrap_or_default();
    let problem = checked
        .err()
        .map(|fault| Refusal::new(format!("{fault} A* with Manhattan distance is shown instead.")));
    html! {
        <>
            <Alert {problem} />
            <walk::Walk puzzle={puzzle.clone()} {method} />
            if !shown.is_presenting {
                <race::Race puzzle={puzzle.clone()} {method} />
                if !shown.is_embedded { <questions::Questions {puzzle} {method} /> }
            }
        </>
    }
}

/// What the components of this part get.
#[derive(PartialEq, Properties)]
struct SearchProps {
    puzzle: Rc<Sliding>,
    method: Method,
}
