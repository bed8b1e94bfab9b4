use ninefold_core::{ProblemSet, Refusal};
use ninefold_language::t;
use ninefold_protocol::{Answer, SolveResult};
use yew::prelude::*;

use super::loader::PATIENCE;
use crate::browser::solver::{SolverAnswer, use_solver};
use crate::gradebook::Report;
use crate::session::{GameFacts, Restoration};
use crate::view::{AnyView, NO_HURRY};

/// What a record has for each puzzle of an assignment.
pub type Restored = Result<Vec<Option<Report>>, Refusal>;

#[derive(PartialEq, Properties)]
pub struct RestoringProps {
    /// The assignment, with the student's id if it asks for one.
    pub set: ProblemSet,
    /// The view of each of its puzzles.
    pub views: Vec<&'static dyn AnyView>,
    pub record: String,
    pub ondone: Callback<Restored>,
}

/// Shown while the solver deals and marks the puzzles of a record.
#[component]
pub fn Restoring(RestoringProps { set, views, record, ondone }: &RestoringProps) -> Html {
    let state = use_state(|| {
        let facts = views.iter().map(|&view| view as &dyn GameFacts);
        Restoration::new(facts.zip(set.puzzles().iter().cloned()).collect(), record)
    });
    // Two puzzles in a row may ask the same, and a question that hasn't changed isn't put again.
    let restoration = state.as_ref().ok();
    let step = restoration.map_or(0, Restoration::done) as u32;

    let before = state.clone();
    let hear = move |Answer { finding, is_last }| {
        if is_last {
            before.set((*before).clone().and_then(|it| it.dealt(finding)));
        }
    };
    use_solver(restoration.and_then(Restoration::deal_request), PATIENCE + step, hear.into());
    let before = state.clone();
    let hear = move |Answer { finding, is_last }: SolverAnswer<SolveResult>| {
        if is_last {
            before.set((*before).clone().map(|it| it.marked(finding)));
        } else if let (Ok(restoration), Ok(found)) = (&*before, finding)
            && let Some(next) = restoration.settled_by(found.bounds())
        {
            before.set(Ok(next));
        }
    };
    let minimum = restoration.and_then(Restoration::minimum_request);
    use_solver(minimum.as_ref(), NO_HURRY + step, hear.into());

    let outcome =
        state.as_ref().map_or_else(|fault| Some(Err(fault.clone())), Restoration::outcome);
    let ondone = ondone.clone();
    use_effect_with(outcome, move |outcome| {
        outcome.clone().into_iter().for_each(|it| ondone.emit(it))
    });
    html! {
        <main class="splash">
            <progress aria-label={t!("assignment-restoring-bar")} />
            <p role="status">{ t!("assignment-restoring") }</p>
        </main>
    }
}
