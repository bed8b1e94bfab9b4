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
use super::shown_lights::{LightSource, ShownLights};
use crate::lab::retained::use_retained_state;
use crate::lab::time_slicing::for_a_frame;
use crate::lab::widgets::card;

#[derive(Clone)]
enum ComparisonState {
    Waiting,
    Comparing(String, PtrEq<RefCell<FormulaComparison>>),
    Finished(String),
    Refused(Refusal),
}

#[derive(PartialEq, Properties)]
pub(super) struct EncodingCheckProps {
    pub puzzle: lightup::Board,
    /// Whether the lights on the board are this card's.
    pub is_shown: bool,
    /// Called with the lights on which the two differ, or with none.
    pub onlights: Callback<Option<ShownLights>>,
}

#[component]
pub(super) fn EncodingCheck(
    EncodingCheckProps { puzzle, is_shown, onlights }: &EncodingCheckProps,
) -> Html {
    let (state, onstate) = use_retained_state(puzzle.clone(), || ComparisonState::Waiting);
    let begin = Callback::from({
        let (onstate, puzzle, onlights) = (onstate.clone(), puzzle.clone(), onlights.clone());
        move |(name, text): (String, Result<String, Refusal>)| {
            onlights.emit(None);
            onstate.emit(match text.and_then(|text| FormulaComparison::new(&puzzle, &text)) {
                Ok(job) => ComparisonState::Comparing(name, PtrEq(Rc::new(RefCell::new(job)))),
                Err(fault) => ComparisonState::Refused(fault),
            });
        }
    });
    use_dropped(on_file(Some(DroppedFile::Formula), &begin), Callback::noop());

    let work = {
        let (state, onstate, onlights) = (state.clone(), onstate.clone(), onlights.clone());
        move |()| {
            let ComparisonState::Comparing(name, job) = &state else { return };
            let mut job = job.borrow_mut();
            if for_a_frame(|| job.step(SLICE)) == Flow::Done {
                let cells = job.difference().map(|it| it.lights.clone());
                let lights = cells.map(|cells| ShownLights { source: LightSource::Formula, cells });
                onstate.emit(ComparisonState::Finished(format!("{name}: {}", job.finding())));
                onlights.emit(lights);
            }
        }
    };
    let is_comparing = matches!(state, ComparisonState::Comparing(..));
    use_ticks(is_comparing.then_some(0), work.into());

    let (verdict, problem) = match &state {
        ComparisonState::Waiting => (String::new(), None),
        ComparisonState::Comparing(name, _) => (format!("Comparing {name} with the puzzle…"), None),
        ComparisonState::Finished(verdict) => (verdict.clone(), None),
        ComparisonState::Refused(fault) => (String::new(), Some(fault.clone())),
    };
    let stop = move |()| {
        onstate.emit(ComparisonState::Finished("Stopped before a difference was found.".into()))
    };
    let content = html! {
        <>
            <Note text="Drop your own DIMACS file here, to see whether it has exactly this puzzle's solutions. It may have helper variables beyond the board's." />
            <div class="row">
                <FileButton label="Choose a formula" onfile={on_file(None, &begin)} />
                <Button label="Stop" icon={Icon::Stop} disabled={!is_comparing} onclick={stop} />
            </div>
            <Alert {problem} />
            <p role="status">
                { verdict }
                if *is_shown { { " The lights are on the board." } }
            </p>
        </>
    };
    card("Check an encoding", "", content)
}
