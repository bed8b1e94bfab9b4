//! The search part: one method step by step, and several in a race.

mod controls;
mod export;
mod layout;
mod messages;
mod node_details;
mod node_diagram;
mod props;
mod pseudocode;
mod question_links;
mod race;
mod race_runner;
mod stepper;
mod weight_slider;

use ninefold_app::controls::Alert;
use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_solve::sliding::lab::TextbookSearch;
use yew::prelude::*;

use super::context::use_lab;

#[derive(PartialEq, Properties)]
pub(super) struct SearchPartProps {
    pub puzzle: Sliding,
}

#[component]
pub(super) fn SearchPart(SearchPartProps { puzzle }: &SearchPartProps) -> Html {
    let lab = use_lab();
    let puzzle = use_memo(puzzle.clone(), Sliding::clone);
    if let Some(reason) = puzzle.why_unsolvable() {
        return html! { <Alert problem={Refusal::new(reason)} /> };
    }
    let checked = lab.method.clone().map(Option::unwrap_or_default).and_then(|method| {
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
            <stepper::SearchStepper puzzle={puzzle.clone()} {method} />
            if !lab.is_presenting {
                <race::Race puzzle={puzzle.clone()} {method} />
                if !lab.is_embedded { <question_links::QuestionLinks {puzzle} {method} /> }
            }
        </>
    }
}
