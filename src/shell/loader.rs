//! From a link to a game that can be shown.

use std::rc::Rc;

use ninefold_core::{Link, Refusal, Save, SaveError};
use ninefold_protocol::Answer;
use yew::prelude::*;

use super::autosave::load;
use super::extras::take_handed_game;
use super::puzzle::Puzzle;
use super::reporting::{use_greeting, use_host};
use super::route::bad_link;
use super::student_form::StudentForm;
use crate::components::{Alert, SettingsProvider};
use crate::platform::chance::fresh_seed;
use crate::platform::solver::use_solver;
use crate::platform::storage::STORES;
use crate::same::Same;
use crate::session::opening::{self, Opened, Opening};
use crate::store::drafts;
use crate::store::settings::Preferences;
use crate::store::tab::Loaded;
use crate::view::AnyView;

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
    let greeting = use_greeting();
    let typed = use_state_eq(|| None::<String>);
    let id = typed.as_deref().unwrap_or(greeting.student.trim()).to_string();
    let link = match props.link.asks_student() {
        true if id.is_empty() => {
            return html! { <StudentForm onsubmit={move |id| typed.set(Some(id))} /> };
        }
        true => Rc::new(props.link.for_student(&id)),
        false => props.link.clone(),
    };
    html! { <Opener view={props.view} {link} fault={props.fault.clone()} kept={greeting.save} /> }
}

#[derive(PartialEq, Properties)]
struct OpenerProps {
    view: &'static dyn AnyView,
    link: Rc<Link>,
    fault: Option<Refusal>,
    /// The save that the course platform kept.
    kept: AttrValue,
}

/// How far opening has come.
#[derive(Clone)]
struct Progress {
    opening: Opening,
    /// What the link's slot held.
    loaded: Same<Loaded>,
    /// Whether the game's editor was asked for.
    is_editing: bool,
}

/// Loads or deals the link's game, and then shows the [`Puzzle`].
#[component]
fn Opener(OpenerProps { view, link, fault, kept }: &OpenerProps) -> Html {
    let view = *view;
    let host = use_host();
    let progress = use_state(|| None::<Progress>);
    // Loading may write to storage, so it is an effect and no part of drawing.
    let setter = progress.setter();
    use_effect_with(link.clone(), move |link| {
        let mut loaded = load(&host, link);
        let mut save = loaded.game.as_ref().map(|game| game.entry.save.clone());
        let handed = take_handed_game();
        let is_editing = handed.is_some() || drafts::is_chosen(STORES.tab, link.game().name);
        // They differ if the game couldn't be stored.
        if handed.is_some()
            && handed.as_ref().map(Save::to_text) != save.as_ref().map(Save::to_text)
        {
            save = handed;
            loaded.game = None;
        }
        let opening = opening::open(link, save, &fresh_seed(), &|seed| view.ready(seed));
        setter.set(Some(Progress { opening, loaded: Same(Rc::new(loaded)), is_editing }));
    });

    let request = match &*progress {
        Some(Progress { opening: Opening::Dealing(request), .. }) => Some(request),
        _ => None,
    };
    let hear = {
        let (progress, link) = (progress.clone(), link.clone());
        move |Answer { finding, is_last }| {
            if is_last && let Some(before) = (*progress).clone() {
                progress.set(Some(Progress { opening: opening::dealt(&link, finding), ..before }));
            }
        }
    };
    use_solver(request, PATIENCE, hear.into());

    let Some(Progress { opening, loaded, is_editing }) = (*progress).clone() else {
        return Html::default();
    };
    let plain = Link::to(link.game());
    match opening {
        Opening::Ready(opened) => {
            let alert = loaded.fault.map(set_aside).or(fault.clone());
            let opened = Same(Rc::new(Opened { alert, ..opened }));
            let picture = loaded.game.as_ref().map_or("", |game| &game.entry.picture);
            let first = Preferences::load(STORES.device).under(link).for_game(picture);
            html! {
                <SettingsProvider {first}>
                    <Puzzle {view} {link} {opened} {loaded} {is_editing} {kept} />
                </SettingsProvider>
            }
        }
        Opening::Dealing(_) => html! {
            <main class="splash">
                <progress aria-label="Dealing" />
                <p role="status">{ "Dealing the board…" }</p>
            </main>
        },
        Opening::Refused(fault) if link.is_embedded() || **link == plain => {
            html! { <main class="splash"><Alert problem={bad_link(&fault)} /></main> }
        }
        Opening::Refused(fault) => {
            html! { <Opener {view} link={Rc::new(plain)} fault={bad_link(&fault)} {kept} /> }
        }
    }
}

fn set_aside(fault: SaveError) -> Refusal {
    Refusal::new(format!("{fault} It is kept as it is, under “Set aside” in My games."))
}
