use std::cell::RefCell;
use std::rc::Rc;

use ninefold_core::{Link, ProblemSet};
use yew::prelude::*;

use super::hand_in::HandIn;
use super::list::{List, PuzzleProgress};
use super::puzzle::SetPuzzle;
use super::restore::use_restore;
use super::turn;
use crate::browser::address::use_part;
use crate::browser::events::use_window_events;
use crate::browser::host::{Part, announce_set, use_host};
use crate::browser::storage::{CHANGES, STORES};
use crate::gradebook::{GradebookStatus, ScoreSheet};
use crate::puzzle::{FormerWork, Student, load};
use crate::store::sets::PuzzleWork;
use crate::store::{Place, tab};
use crate::view::Games;

pub type Sheet = Rc<RefCell<ScoreSheet<'static>>>;

#[derive(PartialEq, Properties)]
pub struct StudentSetProps {
    pub games: Games,
    pub student: Student,
    /// The site's navigation, unless that is left out.
    pub top: Html,
    pub gradebook: GradebookStatus,
    /// Whose work it is, if the set asks for no id.
    #[prop_or_default]
    pub turn: u32,
    /// Takes the turn that is the student's, until they have chosen one.
    #[prop_or_default]
    pub choose_turn: Option<Callback<u32>>,
}

/// Keeps one student's [`ScoreSheet`], between the gradebook and the puzzle that is open.
#[component]
pub fn StudentSet(props: &StudentSetProps) -> Html {
    let StudentSetProps { games, student, top, gradebook, turn, choose_turn } = props;
    let (host, games, set, turn) = (use_host(), *games, student.set.clone(), *turn);
    let place = host.place.at_turn(turn);
    let sheet = use_mut_ref(|| ScoreSheet::new(STORES.device, set.clone(), place.clone()));
    sheet.borrow_mut().hear(gradebook);

    let redraw = use_force_update();
    let pass_on = Callback::from({
        let (host, sheet) = (host.clone(), sheet.clone());
        move |()| {
            host.report(|| sheet.borrow().report());
            redraw.force_update();
        }
    });
    use_effect_with(gradebook.handshake.is_some(), {
        let (sheet, former, pass_on) = (sheet.clone(), student.former.clone(), pass_on.clone());
        move |_| {
            former.into_iter().for_each(|former| sheet.borrow_mut().adopt_all(former.works));
            pass_on.emit(());
        }
    });
    // Another tab may have solved another puzzle.
    use_window_events(CHANGES, pass_on.reform(drop));
    use_set_event(&set, &sheet);

    // Going on without an answer says that the other turns are other people's.
    let others = choose_turn.as_ref().map(|_| sheet.borrow().other_turns()).unwrap_or_default();
    let choose_turn = choose_turn.clone().unwrap_or_default();
    let keep_turn = choose_turn.reform(move |()| turn);
    let (open, onopen) = use_part();
    let open = open.filter(|&at| at < set.puzzles().len() && others.is_empty());
    let onopen = onopen.reform({
        let keep_turn = keep_turn.clone();
        move |at| {
            keep_turn.emit(());
            at
        }
    });

    let ondone = pass_on.reform(move |()| keep_turn.emit(()));
    let restore = use_restore(games, &set, &sheet, others.is_empty(), ondone);
    if let Some(progress) = restore.progress {
        return html! { <div class="page fitted">{ top.clone() }{ progress }</div> };
    }

    let Some(at) = open else {
        let progress = (0..set.puzzles().len()).map(|at| PuzzleProgress::of(&sheet.borrow(), at));
        let progress: Vec<PuzzleProgress> = progress.collect();
        let correct_id = student.correct.as_ref().map(|correct| {
            let (sheet, set, place) = (sheet.clone(), set.clone(), place.clone());
            correct.reform(move |()| former_work(&sheet.borrow(), &set, &place))
        });
        let notices = html! {
            if others.is_empty() {
                { restore.outcome }
            } else {
                { turn::question(&set, &place, &others, &choose_turn) }
            }
        };
        let hand_in = html! {
            <HandIn
                progress={progress.clone()}
                record={sheet.borrow().whole_record()}
                gradebook={gradebook.clone()}
                is_unsaved={sheet.borrow().is_unsaved}
                onrestore={restore.start}
                onfinish={finishing(student, &sheet, &place)}
            />
        };
        let gradebook = gradebook.clone();
        return html! {
            <div class="page">
                { top.clone() }
                <List {games} {set} {progress} {gradebook} {correct_id} {notices} {hand_in} {onopen} />
            </div>
        };
    };

    let (gradebook, work) = (sheet.borrow().status_of(at), sheet.borrow().work(at));
    let is_claimed = work.serial > 0 && gradebook.handshake.is_none();
    let (read, whole) = (sheet.clone(), set.clone());
    let marks = Callback::from(move |()| whole.percent(&read.borrow().marks()));
    let report = pass_on.reform(move |report| sheet.borrow_mut().take(at, report));
    let (host, save) = (host.for_part(place, Part { at, report, marks, is_claimed }), work.save);
    html! { <><SetPuzzle key={at} {games} {set} {at} {host} {gradebook} {save} {onopen} /></> }
}

/// Tells the page around the frame of the set's marks, whenever a puzzle's have changed.
#[hook]
fn use_set_event(set: &ProblemSet, sheet: &Sheet) {
    let (set, sheet, is_heard) = (set.clone(), sheet.clone(), use_host().is_present());
    let marks = if is_heard { sheet.borrow().marks() } else { Vec::new() };
    use_effect_with(marks, move |marks| {
        if marks.iter().any(Option::is_some) {
            announce_set(&set, marks, &sheet.borrow().whole_record());
        }
    });
}

/// All that `sheet` has, to take along to a corrected id.
fn former_work(sheet: &ScoreSheet, set: &ProblemSet, place: &Place) -> FormerWork {
    let with_game = |(at, link): (usize, &Link)| {
        let work = sheet.work(at);
        let stored = load(place, link).game.filter(|_| work.save.is_empty());
        PuzzleWork { save: stored.map_or(work.save, |it| it.saved.save.to_text()), ..work }
    };
    let was_played = |link: &Link| tab::has_played(STORES.tab, &place.slot(&link.slot()));
    let is_this_tabs = sheet.has_own_work() || set.puzzles().iter().any(was_played);
    FormerWork::new(
        set.clone(),
        set.puzzles().iter().enumerate().map(with_game).collect(),
        is_this_tabs,
    )
}

/// Closes the set and removes the student's work, with any under the id that they have corrected.
fn finishing(student: &Student, sheet: &Sheet, place: &Place) -> Callback<()> {
    let (sheet, former, place) = (sheet.clone(), student.former.clone(), place.clone());
    let remove = Callback::from(move |()| {
        let sheet = sheet.borrow();
        sheet.remove(STORES.tab);
        if let Some(former) = &former {
            let mut other = ScoreSheet::new(STORES.device, former.set.clone(), place.clone());
            other.hear(sheet.status());
            other.remove(STORES.tab);
        }
    });
    student.finish.reform(move |()| remove.clone())
}
