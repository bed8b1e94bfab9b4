//! The trail: the assignments that stand, each with its cause.

use ninefold_app::format::count;
use ninefold_solve::lightup::dpll::{Assignment, Cause, Dpll, DpllEvent};
use web_sys::Element;
use yew::prelude::*;

use crate::lab::literals::{formula, literal};

/// How many of the latest assignments are listed.
const LISTED: usize = 200;
/// How many fit on a projector.
const PRESENTED: usize = 10;

#[derive(PartialEq)]
pub(super) struct TrailRow {
    class: &'static str,
    level: usize,
    head: String,
    cause: String,
}

pub(super) fn rows(dpll: &Dpll, is_presenting: bool) -> Vec<TrailRow> {
    let row = |&Assignment { literal: set, cause, level }: &Assignment| {
        let (class, cause) = match cause {
            Cause::Decided => ("decided", format!("decision {level}")),
            Cause::Forced(clause) if dpll.clause(clause).literals.len() == 1 => {
                ("", "a clause by itself".into())
            }
            Cause::Forced(clause) => ("", format!("by {}", formula(dpll.clause(clause)))),
            Cause::Flipped => ("flipped", format!("since {} failed", literal(-set))),
        };
        TrailRow { class, level, head: literal(set), cause }
    };
    let earlier = dpll.trail().len().saturating_sub(if is_presenting { PRESENTED } else { LISTED });
    let mut rows = Vec::new();
    if earlier > 0 {
        let cause = count(earlier, "earlier assignment", "earlier assignments");
        rows.push(TrailRow { class: "", level: 0, head: "…".into(), cause });
    }
    rows.extend(dpll.trail()[earlier..].iter().map(row));
    if let Some(DpllEvent::Conflict(clause)) = dpll.last() {
        let cause = format!("in {}", formula(dpll.clause(clause)));
        let level = dpll.level();
        rows.push(TrailRow { class: "conflict", level, head: "Conflict".into(), cause });
    }
    rows
}

#[derive(PartialEq, Properties)]
pub(super) struct TrailProps {
    pub rows: Vec<TrailRow>,
}

#[component]
pub(super) fn Trail(TrailProps { rows }: &TrailProps) -> Html {
    let frame = use_node_ref();
    let scrolled = frame.clone();
    use_effect(move || {
        if let Some(frame) = scrolled.cast::<Element>() {
            frame.set_scroll_top(frame.scroll_height());
        }
    });
    html! {
        <div ref={frame} class="trail" role="group" aria-label="Assignments" tabindex="0">
            if rows.is_empty() { <p class="note">{ "Each assignment is listed here, with its cause." }</p> }
            <ol>
                for TrailRow { class, level, head, cause } in rows {
                    <li class={*class} ~style={format!("--level:{level}")}><b>{ head }</b>{ " " }<span>{ cause }</span></li>
                }
            </ol>
        </div>
    }
}
