use ninefold_core::ProblemSet;
use yew::prelude::*;

use super::list::{List, PuzzleProgress};
use super::puzzle::SetPuzzle;
use crate::browser::address::use_part;
use crate::browser::events::use_window_events;
use crate::browser::host::use_host;
use crate::browser::storage::{CHANGES, STORES};
use crate::gradebook::{GradebookStatus, ScoreSheet};
use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct StudentSetProps {
    pub games: Games,
    /// The set, with the student's id if it asks for one.
    pub set: ProblemSet,
    /// The site's navigation, unless that is left out.
    pub top: Html,
    pub gradebook: GradebookStatus,
    /// Has the student correct the id that they typed.
    #[prop_or_default]
    pub correct_id: Option<Callback<()>>,
}

/// Keeps one student's [`ScoreSheet`], between the gradebook and the puzzle that is open.
#[component]
pub fn StudentSet(
    StudentSetProps { games, set, top, gradebook, correct_id }: &StudentSetProps,
) -> Html {
    let host = use_host();
    let sheet = use_mut_ref(|| ScoreSheet::new(STORES.device, set.clone(), host.twins_before));
    sheet.borrow_mut().hear(gradebook);
    let (open, onopen) = use_part();

    let redraw = use_force_update();
    let pass_on = Callback::from({
        let (host, sheet) = (host.clone(), sheet.clone());
        move |()| {
            host.report(|room| sheet.borrow().report(room));
            redraw.force_update();
        }
    });
    let on_handshake = pass_on.clone();
    use_effect_with(gradebook.handshake.is_some(), move |_| on_handshake.emit(()));
    // Another tab may have solved another puzzle.
    use_window_events(CHANGES, pass_on.reform(drop));

    let (games, set) = (*games, set.clone());
    let Some(at) = open.filter(|&at| at < set.puzzles().len()) else {
        let sheet = sheet.borrow();
        let progress = (0..set.puzzles().len()).map(|at| PuzzleProgress::of(&sheet, at));
        let progress: Vec<PuzzleProgress> = progress.collect();
        let (gradebook, correct_id) = (gradebook.clone(), correct_id.clone());
        let is_unsaved = sheet.is_unsaved;
        return html! {
            <div class="page">
                { top.clone() }
                <List {games} {set} {progress} {gradebook} {is_unsaved} {correct_id} {onopen} />
            </div>
        };
    };
    let (gradebook, save) = (sheet.borrow().status_of(at), sheet.borrow().work(at).save);
    let host = host.for_part(pass_on.reform(move |report| sheet.borrow_mut().take(at, report)));
    html! { <><SetPuzzle key={at} {games} {set} {at} {host} {gradebook} {save} {onopen} /></> }
}
