//! From a link to a game that can be shown.

use std::rc::Rc;

use ninefold_core::{Link, Refusal, Save, SaveError};
use ninefold_protocol::Answer;
use yew::prelude::*;

use super::autosave::load;
use super::student_form::StudentForm;
use super::window::Puzzle;
use crate::browser::clock;
use crate::browser::host::{use_gradebook, use_host};
use crate::browser::random_seed::fresh_seed;
use crate::browser::solver::use_solver;
use crate::browser::storage::STORES;
use crate::controls::{Alert, SettingsProvider};
use crate::gradebook::GradebookStatus;
use crate::ptr_eq::PtrEq;
use crate::route::bad_link;
use crate::session::opening::{self, Opened, Opening};
use crate::store::drafts;
use crate::store::settings::Preferences;
use crate::store::tab::Loaded;
use crate::view::{AnyView, DialogId};

/// How many seconds the solver may take to deal a link's board.
const PATIENCE: u32 = 120;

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
    let gradebook = use_gradebook();
    let typed = use_state_eq(|| None::<String>);
    // The game that was being played when the student set about correcting their id.
    let left = use_state_eq(|| None::<PtrEq<Save>>);
    let is_correcting = use_state_eq(|| false);
    let (view, fault) = (props.view, props.fault.clone());
    if !props.link.asks_student() {
        return html! { <Opener {view} link={&props.link} {fault} {gradebook} /> };
    }

    let handshake = gradebook.handshake.clone().unwrap_or_default();
    let is_typed = handshake.student.is_empty();
    let id = if is_typed { (*typed).clone().unwrap_or(handshake.typed) } else { handshake.student };
    let link = Rc::new(props.link.for_student(&id));
    let has_own_board = link.is_personal();
    if id.is_empty() || is_typed && *is_correcting {
        let onsubmit = move |id| {
            typed.set(Some(id));
            is_correcting.set(false);
        };
        return html! { <StudentForm {id} {has_own_board} {onsubmit} /> };
    }
    let carried = (*left).clone().filter(|_| !has_own_board);
    let correct_id = is_typed.then_some(Callback::from(move |save| {
        left.set(Some(PtrEq(Rc::new(save))));
        is_correcting.set(true);
    }));
    html! { <><Opener key={id} {view} {link} {fault} {gradebook} {carried} {correct_id} /></> }
}

#[derive(PartialEq, Properties)]
pub struct OpenerProps {
    pub view: &'static dyn AnyView,
    pub link: Rc<Link>,
    #[prop_or_default]
    pub fault: Option<Refusal>,
    pub gradebook: GradebookStatus,
    /// The game to go on with if the link has none, such as one that was played under a mistyped id.
    #[prop_or_default]
    pub carried: Option<PtrEq<Save>>,
    #[prop_or_default]
    pub correct_id: Option<Callback<Save>>,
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
    let OpenerProps { view, link, fault, gradebook, carried, correct_id } = props;
    let (gradebook, carried, correct_id) = (gradebook.clone(), carried.clone(), correct_id.clone());
    let view = *view;
    let host = use_host();
    let progress = use_state(|| None::<LoadState>);
    // Loading may write to storage, so it is an effect and no part of drawing.
    let setter = progress.setter();
    use_effect_with(link.clone(), move |link| {
        let loaded = load(&host, link);
        let stored = loaded.game.as_ref().map(|game| &game.saved.save);
        let save = stored.or(carried.as_deref()).cloned();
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
                    <Puzzle {view} {link} {opened} {loaded} {dialog} {gradebook} {correct_id} />
                </SettingsProvider>
            }
        }
        Opening::Dealing(_) => html! {
            <main class="splash">
                <progress aria-label="Dealing" />
                <p role="status">{ "Dealing the board…" }</p>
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
    Refusal::new(format!("{fault} It is kept as it is, under “Set aside” in My games."))
}
