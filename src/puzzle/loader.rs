//! From a link to a game that can be shown.

use std::rc::Rc;

use ninefold_core::{GameState, Link, ProblemSet, Refusal, Save, SaveError};
use ninefold_language::{Words, sentences, t};
use ninefold_protocol::Answer;
use yew::prelude::*;

use super::autosave::{load, slots};
use super::restoring::{Restored, Restoring};
use super::student::{FormerWork, Student, use_student};
use super::window::Puzzle;
use crate::browser::clock;
use crate::browser::host::{Host, use_gradebook, use_host};
use crate::browser::random_seed::fresh_seed;
use crate::browser::solver::use_solver;
use crate::browser::storage::STORES;
use crate::controls::{Alert, SettingsProvider};
use crate::gradebook::GradebookStatus;
use crate::ptr_eq::PtrEq;
use crate::route::bad_link;
use crate::session::is_ahead;
use crate::session::opening::{self, Opened, Opening};
use crate::store::sets::PuzzleWork;
use crate::store::settings::Preferences;
use crate::store::tab::Loaded;
use crate::store::{drafts, student};
use crate::view::{AnyView, DialogId};

/// How many seconds the solver may take to deal a link's board.
pub(super) const PATIENCE: u32 = 120;

#[derive(Clone, PartialEq, Properties)]
pub struct LoaderProps {
    pub view: &'static dyn AnyView,
    pub link: Rc<Link>,
    /// What was wrong with the link that this one stands in for.
    #[prop_or_default]
    pub fault: Option<Refusal>,
}

/// Finds the student that a link asks for, and then their game.
#[component]
pub fn Loader(props: &LoaderProps) -> Html {
    let (host, gradebook, view) = (use_host(), use_gradebook(), props.view);
    let restored = use_state_eq(|| Ok(None));
    let student = use_student(&ProblemSet::from(Link::clone(&props.link)), &gradebook);
    let student = match student {
        Ok(student) => student,
        Err(instead) => return instead,
    };
    let (set, link) = (student.set.clone(), Rc::new(student.set.puzzles()[0].clone()));
    if let Some(record) = host.handover().map(|handover| handover.record) {
        let ondone = move |found: Restored| {
            host.end_handover();
            restored.set(found.map(|mut reports| reports.pop().flatten().and_then(|it| it.save)));
        };
        return html! { <Restoring {set} views={vec![view]} {record} {ondone} /> };
    }

    let former = student.former.as_ref().and_then(|former| former.works[0].as_ref());
    let carried = former.map(|work| &work.save).or(restored.as_ref().ok().and_then(Option::as_ref));
    let carried = carried.and_then(|save| Save::from_text(save).ok()).map(Rc::new).map(PtrEq);
    let fault = props.fault.clone().or((*restored).clone().err());
    let correct_id = student.correct.as_ref().map(|correct| {
        correct.reform(move |round: Option<GameState>| {
            restored.set(Ok(None));
            let save =
                round.map(|round| Save { current: Rc::new(round), previous: None }.to_text());
            let (serial, save) = (usize::from(save.is_some()), save.unwrap_or_default());
            let work = PuzzleWork { serial, save, ..PuzzleWork::default() };
            FormerWork::new(set.clone(), vec![work], true)
        })
    });
    let (key, finish) = (link.student().unwrap_or_default(), finishing(&student, &host));
    html! { <><Opener {key} {view} link={&link} {fault} {gradebook} {carried} {correct_id} {finish} /></> }
}

/// Closes the puzzle and removes the student's games, with any under the id that they have corrected.
fn finishing(student: &Student, host: &Host) -> Callback<()> {
    let sets = [&student.set].into_iter().chain(student.former.as_ref().map(|former| &former.set));
    let (links, host) = (Vec::from_iter(sets.map(|set| set.puzzles()[0].clone())), host.clone());
    let remove = Callback::from(move |()| {
        // Where the platform keeps the games, those without an id are other people's.
        let own = links.iter().filter(|link| link.student().is_some() || !host.owns_saves(link));
        for slot in own.flat_map(|link| slots(&host.place, link)) {
            student::remove_games(STORES, &slot);
        }
    });
    student.finish.reform(move |()| remove.clone())
}

#[derive(PartialEq, Properties)]
pub struct OpenerProps {
    pub view: &'static dyn AnyView,
    pub link: Rc<Link>,
    #[prop_or_default]
    pub fault: Option<Refusal>,
    pub gradebook: GradebookStatus,
    /// The game to go on with unless the link's own has come as far, such as one that was played
    /// under a mistyped id.
    #[prop_or_default]
    pub carried: Option<PtrEq<Save>>,
    #[prop_or_default]
    pub correct_id: Option<Callback<Option<GameState>>>,
    #[prop_or_default]
    pub finish: Option<Callback<()>>,
}

/// How far opening has come.
#[derive(Clone)]
struct LoadState {
    opening: Opening,
    /// What the link's slot held.
    loaded: PtrEq<Loaded>,
    dialog: Option<DialogId>,
}

/// Loads or deals the link's game, and then shows the [`Puzzle`].
#[component]
pub fn Opener(props: &OpenerProps) -> Html {
    let OpenerProps { view, link, fault, gradebook, carried, correct_id, finish } = props;
    let (gradebook, carried, correct_id) = (gradebook.clone(), carried.clone(), correct_id.clone());
    let (view, finish) = (*view, finish.clone());
    let host = use_host();
    let progress = use_state(|| None::<LoadState>);
    // Loading may write to storage, so it is an effect and no part of drawing.
    let setter = progress.setter();
    use_effect_with(link.clone(), move |link| {
        let loaded = load(&host.place, link);
        let stored = loaded.game.as_ref().map(|game| &game.saved.save);
        let is_further = |save: &&Save| {
            stored.is_none_or(|stored| is_ahead(&save.current.play, &stored.current.play, true))
        };
        let save = carried.as_deref().filter(is_further).or(stored).cloned();
        let dialog = drafts::is_chosen(STORES.tab, link.game().name).then_some(DialogId::Editor);
        let opening = match opening::too_early(link, clock::day()) {
            Some(fault) => Opening::Refused(fault),
            None => opening::open(view, link, save, &fresh_seed()),
        };
        setter.set(Some(LoadState { opening, loaded: PtrEq(Rc::new(loaded)), dialog }));
    });

    let request = match &*progress {
        Some(LoadState { opening: Opening::Dealing(request), .. }) => Some(request),
        _ => None,
    };
    let hear = {
        let (progress, link) = (progress.clone(), link.clone());
        move |Answer { finding, is_last }| {
            if is_last && let Some(before) = (*progress).clone() {
                progress.set(Some(LoadState {
                    opening: opening::dealt(&link, finding).unwrap_or_else(Opening::Refused),
                    ..before
                }));
            }
        }
    };
    use_solver(request, PATIENCE, hear.into());

    let Some(LoadState { opening, loaded, dialog }) = (*progress).clone() else {
        return Html::default();
    };
    let plain = Link::to(link.game());
    match opening {
        Opening::Ready(opened) => {
            let alert = loaded.fault.map(set_aside).or(fault.clone());
            let opened = PtrEq(Rc::new(Opened { alert, ..opened }));
            let mut first = Preferences::load(STORES.device).under(link);
            if let Some(game) = &loaded.game {
                first = first.for_game(&game.saved.picture);
            }
            html! {
                <SettingsProvider {first}>
                    <Puzzle {view} {link} {opened} {loaded} {dialog} {gradebook} {correct_id} {finish} />
                </SettingsProvider>
            }
        }
        Opening::Dealing(_) => html! {
            <main class="splash">
                <progress aria-label={t!("game-dealing-bar")} />
                <p role="status">{ t!("game-dealing-board") }</p>
            </main>
        },
        Opening::Refused(fault) if link.settings().is_embedded || **link == plain => {
            html! { <main class="splash"><Alert problem={bad_link(&fault)} /></main> }
        }
        Opening::Refused(fault) => {
            html! { <Opener {view} link={Rc::new(plain)} fault={bad_link(&fault)} {gradebook} /> }
        }
    }
}

fn set_aside(fault: SaveError) -> Refusal {
    Refusal::translated(sentences([&fault.words(), t!("game-save-set-aside")]))
}
