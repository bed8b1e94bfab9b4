//! Comparing a student's own formula with the puzzle.

use std::cell::RefCell;
use std::rc::Rc;

use ninefold_app::components::{Alert, Button, FileButton, Icon, Note, use_dropped};
use ninefold_app::platform::files;
use ninefold_app::same::Same;
use ninefold_core::{Refusal, lightup};
use ninefold_solve::lightup::Comparison;
use ninefold_solve::{Flow, Job, SLICE};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::playback::{for_a_frame, use_ticks};
use super::widgets::card;

/// How large a formula may be.
const MEGABYTES: u32 = 20;

/// The text of `file` if it is a formula, by its name or its header, and no board.
pub(super) async fn formula_in(file: &File) -> Option<Result<String, Refusal>> {
    let text = files::read_text(file, MEGABYTES).await;
    let is_named_so = [".cnf", ".dimacs"].iter().any(|it| file.name().to_lowercase().ends_with(it));
    (is_named_so || text.as_ref().is_ok_and(|it| it.contains("p cnf"))).then_some(text)
}

#[derive(PartialEq)]
enum State {
    Waiting,
    Comparing(String, Same<RefCell<Comparison>>),
    Told(String),
    Refused(Refusal),
}

#[derive(PartialEq, Properties)]
pub(super) struct EncodingProps {
    pub puzzle: lightup::Board,
    /// Called with the lights on which the two differ, or with none.
    pub onlights: Callback<Option<Vec<usize>>>,
}

#[component]
pub(super) fn Encoding(EncodingProps { puzzle, onlights }: &EncodingProps) -> Html {
    let state = use_state_eq(|| State::Waiting);
    let begin = Callback::from({
        let (state, puzzle, onlights) = (state.setter(), puzzle.clone(), onlights.clone());
        move |(name, text): (String, Result<String, Refusal>)| {
            onlights.emit(None);
            state.set(match text.and_then(|text| Comparison::new(&puzzle, &text)) {
                Ok(job) => State::Comparing(name, Same(Rc::new(RefCell::new(job)))),
                Err(fault) => State::Refused(fault),
            });
        }
    });
    let take = |is_chosen: bool| {
        let begin = begin.clone();
        Callback::from(move |file: File| {
            let begin = begin.clone();
            spawn_local(async move {
                match formula_in(&file).await {
                    Some(text) => begin.emit((file.name(), text)),
                    None if is_chosen => {
                        begin.emit((file.name(), files::read_text(&file, MEGABYTES).await))
                    }
                    None => {}
                }
            });
        })
    };
    use_dropped(take(false), Callback::noop());

    let work = {
        let (state, onlights) = (state.clone(), onlights.clone());
        move |()| {
            let State::Comparing(name, job) = &*state else { return };
            let mut job = job.borrow_mut();
            if for_a_frame(|| job.step(SLICE)) == Flow::Done {
                let lights = job.difference().map(|it| it.lights.clone());
                let shown = if lights.is_some() { " The lights are on the board." } else { "" };
                state.set(State::Told(format!("{name}: {}{shown}", job.reply().message)));
                onlights.emit(lights);
            }
        }
    };
    let is_comparing = matches!(*state, State::Comparing(..));
    use_ticks(is_comparing.then_some(0), work.into());

    let (verdict, problem) = match &*state {
        State::Waiting => (String::new(), None),
        State::Comparing(name, _) => (format!("Comparing {name} with the puzzle…"), None),
        State::Told(verdict) => (verdict.clone(), None),
        State::Refused(fault) => (String::new(), Some(fault.clone())),
    };
    let stop = move |()| state.set(State::Told("Stopped before a difference was found.".into()));
    let content = html! {
        <>
            <Note text="Drop your own DIMACS file here, to see whether it has exactly this puzzle's solutions. It may have helper variables beyond the board's." />
            <div class="row">
                <FileButton label="Choose a formula" onfile={take(true)} />
                if is_comparing { <Button label="Stop" icon={Icon::Stop} onclick={stop} /> }
            </div>
            <Alert {problem} />
            <p role="status">{ verdict }</p>
        </>
    };
    card("Check an encoding", "", content)
}
