//! A SAT solver's output, shown on the board.

use std::cell::RefCell;

use ninefold_app::browser::clock::use_ticks;
use ninefold_app::browser::events;
use ninefold_app::controls::{Alert, Button, ButtonStyle, Icon, use_dropped};
use ninefold_app::format::count;
use ninefold_core::Refusal;
use ninefold_core::answers::Answer;
use ninefold_core::lightup::{self, LightUp};
use ninefold_solve::lightup::LightUpSolver;
use ninefold_solve::{Flow, Job, SLICE};
use yew::prelude::*;

use super::dropped_file::{DroppedFile, on_file};
use super::shown_lights::{LightSource, ShownLights};
use crate::lab::retained::use_retained_state;
use crate::lab::time_slicing::for_a_frame;
use crate::lab::widgets::card;

/// How many broken rules are listed. All are marked on the board.
const FAULTS_LISTED: usize = 12;

/// What is in the box, and the verdict on that very text.
#[derive(Clone, Default)]
struct PastedOutput {
    text: String,
    verdict: Option<Verdict>,
}

#[derive(Clone, PartialEq)]
enum Verdict {
    Unreadable(Refusal),
    /// It gives lights that break so many rules, of which these are the first.
    Lights(usize, Vec<String>),
    /// It says that there is no solution, which is being checked.
    Doubted,
    /// It says so, and the check has ended.
    Unsolvable {
        is_right: bool,
    },
}

impl Verdict {
    fn sentence(&self) -> String {
        match self {
            Self::Unreadable(_) => String::new(),
            Self::Lights(0, _) => {
                "Every clause is true: this output's lights solve the puzzle.".into()
            }
            Self::Lights(all, _) => {
                format!(
                    "This output's lights break the rules in {}.",
                    count(*all, "place", "places")
                )
            }
            Self::Doubted => "This output says that there is no solution. Checking that…".into(),
            Self::Unsolvable { is_right: true } => {
                "This output says that there is no solution, and that is right.".into()
            }
            Self::Unsolvable { is_right: false } => {
                "This output says that there is no solution, but that is wrong: the puzzle has one."
                    .into()
            }
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct AnswerCheckProps {
    pub puzzle: lightup::Board,
    /// Called with this card's lights, or with none when they no longer hold.
    pub onlights: Callback<Option<ShownLights>>,
}

#[component]
pub(super) fn AnswerCheck(AnswerCheckProps { puzzle, onlights }: &AnswerCheckProps) -> Html {
    let (PastedOutput { text, verdict }, enter) =
        use_retained_state(puzzle.clone(), PastedOutput::default);
    let show = enter.reform({
        let (puzzle, onlights) = (puzzle.clone(), onlights.clone());
        move |text: Result<String, Refusal>| {
            let answer = text.clone().map_or_else(Answer::Unreadable, |text| {
                lightup::read_answer(&puzzle, &text).answer
            });
            let (verdict, cells) = match answer {
                Answer::Given(cells, _) => {
                    let faults = puzzle.judge(&cells).1;
                    let listed = faults.iter().take(FAULTS_LISTED);
                    let listed = listed.map(|fault| fault.describe(puzzle.size())).collect();
                    (Verdict::Lights(faults.len(), listed), Some(cells))
                }
                Answer::Unsolvable => (Verdict::Doubted, None),
                Answer::Unreadable(why) => (Verdict::Unreadable(why), None),
            };
            onlights.emit(cells.map(|cells| ShownLights { source: LightSource::Output, cells }));
            PastedOutput { text: text.unwrap_or_default(), verdict: Some(verdict) }
        }
    });
    let onsolved = enter.reform({
        let (text, onlights) = (text.clone(), onlights.clone());
        move |solution: Option<Vec<usize>>| {
            let verdict = Some(Verdict::Unsolvable { is_right: solution.is_none() });
            onlights
                .emit(solution.map(|cells| ShownLights { source: LightSource::Refutation, cells }));
            PastedOutput { text: text.clone(), verdict }
        }
    });
    use_solution(puzzle, verdict == Some(Verdict::Doubted), onsolved);
    let show_file = show.reform(|(_name, text)| text);
    use_dropped(on_file(Some(DroppedFile::Output), &show_file), Callback::noop());
    let onfile = on_file(None, &show_file);
    let ondrop = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            events::swallow(&event);
            onfile.emit(file);
        }
    };
    let onlights = onlights.clone();
    let oninput = enter.reform(move |event: InputEvent| {
        onlights.emit(None);
        PastedOutput { text: events::value(&event), verdict: None }
    });
    let is_blank = text.trim().is_empty();
    let content = html! {
        <>
            <div class="field">
                <label for="lab-output">{ "A SAT solver's output" }</label>
                <textarea
                    id="lab-output"
                    rows="3"
                    spellcheck="false"
                    placeholder={"s SATISFIABLE\nv 1 -2 -3 … 0"}
                    value={text.clone()}
                    {oninput}
                    {ondrop}
                />
            </div>
            <div class="row">
                <Button
                    label="Show on the board"
                    icon={Icon::Eye}
                    kind={ButtonStyle::Primary}
                    disabled={is_blank}
                    onclick={show.reform(move |()| Ok(text.clone()))}
                />
            </div>
            if let Some(Verdict::Unreadable(why)) = &verdict { <Alert problem={why.clone()} /> }
            <p role="status">{ verdict.as_ref().map(Verdict::sentence) }</p>
            if let Some(Verdict::Lights(1.., listed)) = &verdict {
                <ul class="lab-faults">for fault in listed { <li>{ fault }</li> }</ul>
            }
        </>
    };
    card("Check an answer", "", content)
}

/// While it `is_wanted`, looks for a solution. `onfound` gets its lights, or none if there is none.
#[hook]
fn use_solution(puzzle: &lightup::Board, is_wanted: bool, onfound: Callback<Option<Vec<usize>>>) {
    let start = || RefCell::new(LightUpSolver::new(LightUp::new(puzzle.clone())));
    let solver = use_memo(is_wanted, |is_wanted| is_wanted.then(start));
    let work = move |()| {
        let Some(mut solver) = (*solver).as_ref().map(RefCell::borrow_mut) else { return };
        let flow = for_a_frame(|| solver.step(SLICE));
        let lights = solver.solutions().first().map(|board| board.lights().collect());
        drop(solver);
        if lights.is_some() || flow == Flow::Done {
            onfound.emit(lights);
        }
    };
    use_ticks(is_wanted.then_some(0), work.into());
}
