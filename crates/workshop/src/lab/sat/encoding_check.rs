//! Comparing a student's own formula with the puzzle.

use std::cell::RefCell;
use std::rc::Rc;

use ninefold_app::browser::clock::use_ticks;
use ninefold_app::controls::{Alert, Button, FileButton, Icon, Note, use_dropped};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::{Refusal, lightup};
use ninefold_solve::lightup::FormulaComparison;
use ninefold_solve::{Flow, Job, SLICE};
use yew::prelude::*;

use super::dropped_file::{DroppedFile, on_file};
use crate::lab::time_slicing::for_a_frame;
use crate::lab::widgets::card;

#[derive(PartialEq)]
enum ComparisonState {
    Waiting,
    Comparing(String, PtrEq<RefCell<FormulaComparison>>),
    Finished(String),
    Refused(Refusal),
}

#[derive(PartialEq, Properties)]
pub(super) struct EncodingCheckProps {
    pub puzzle: lightup::Board,
    /// Called with the lights on which the two differ, or with none.
    pub onlights: Callback<Option<Vec<usize>>>,
}

#[component]
pub(super) fn EncodingCheck(EncodingCheckProps { puzzle, onlights }: &EncodingCheckProps) -> Html {
    let state = use_state_eq(|| ComparisonState::Waiting);
    let begin = Callback::from({
        let (state, puzzle, onlights) = (state.setter(), puzzle.clone(), onlights.clone());
        move |(name, text): (String, Result<String, Refusal>)| {
            onlights.emit(None);
            state.set(match text.and_then(|text| FormulaComparison::new(&puzzle, &text)) {
                Ok(job) => ComparisonState::Comparing(name, PtrEq(Rc::new(RefCell::new(job)))),
                Err(fault) => ComparisonState::Refused(fault),
            });
        }
    });
    use_dropped(on_file(Some(DroppedFile::Formula), &begin), Callback::noop());

    let work = {
        let (state, onlights) = (state.clone(), onlights.clone());
        move |()| {
            let ComparisonState::Comparing(name, job) = &*state else { return };
            let mut job = job.borrow_mut();
            if for_a_frame(|| job.step(SLICE)) == Flow::Done {
                let lights = job.difference().map(|it| it.lights.clone());
                let shown = if lights.is_some() { " The lights are on the board." } else { "" };
                state.set(ComparisonState::Finished(format!("{name}: {}{shown}", job.finding())));
                onlights.emit(lights);
            }
        }
    };
    let is_comparing = matches!(*state, ComparisonState::Comparing(..));
    use_ticks(is_comparing.then_some(0), work.into());

    let (verdict, problem) = match &*state {
        ComparisonState::Waiting => (String::new(), None),
        ComparisonState::Comparing(name, _) => (format!("Comparing {name} with the puzzle…"), None),
        ComparisonState::Finished(verdict) => (verdict.clone(), None),
        ComparisonState::Refused(fault) => (String::new(), Some(fault.clone())),
    };
    let stop = move |()| {
        state.set(ComparisonState::Finished("Stopped before a difference was found.".into()))
    };
    let content = html! {
        <>
            <Note text="Drop your own DIMACS file here, to see whether it has exactly this puzzle's solutions. It may have helper variables beyond the board's." />
            <div class="row">
                <FileButton label="Choose a formula" onfile={on_file(None, &begin)} />
                if is_comparing { <Button label="Stop" icon={Icon::Stop} onclick={stop} /> }
            </div>
            <Alert {problem} />
            <p role="status">{ verdict }</p>
        </>
    };
    card("Check an encoding", "", content)
}
