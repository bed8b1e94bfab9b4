//! Two searches on one board, each with its counts and its whole tree.

use ninefold_app::games::quiz::messages::method as name_of;
use yew::prelude::*;

use super::controls;
use super::search_view::SearchView;
use crate::lab::context::dispatching;
use crate::lab::link::LabAction;
use crate::lab::widgets::{counted, figures};

pub(super) fn draw(both: [SearchView; 2]) -> Html {
    html! { <div class="lab-pair">{ for both.iter().map(side) }</div> }
}

fn side(view: &SearchView) -> Html {
    let (method, counts, is_second) = (view.method(), view.search.counts(), view.side == 1);
    let (label, action): (_, fn(_) -> _) = match is_second {
        false => ("First search", LabAction::Method),
        true => ("Second search", LabAction::Versus),
    };
    let mut shown = counted([
        ("Expanded", counts.expanded),
        ("Generated", counts.generated),
        ("Frontier", counts.frontier as u64),
    ]);
    shown.extend(counted(view.search.goal().map(|goal| ("Moves", goal.g as u64))));
    let choices = controls::side(method, &view.problem.heuristics(), is_second);
    html! {
        <section class="card lab-side" aria-label={label}>
            <div class="lab-controls">
                if view.lab.is_presenting {
                    <h2>{ name_of(&method) }</h2>
                } else {
                    { controls::selects(choices, &dispatching(view.lab, action)) }
                }
            </div>
            { figures(&shown) }
            { view.overview() }
        </section>
    }
}
