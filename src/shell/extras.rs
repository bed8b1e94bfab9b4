//! The parts of the page that a first visit doesn't download.
//!
//! Yew can't load a component later. So the page is built twice, without these parts and with them,
//! and the first binary hands the page over to the complete one when the player asks for one.

use std::cell::Cell;
use std::rc::Rc;

use ninefold_core::{Game, Playthrough, Refusal, Save};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::dialogs::Open;
use super::my_games::MyGames;
use super::panel::{Brought, Panel, PanelProps};
use super::{backup, set, start};
use crate::components::Alert;
use crate::platform::events::use_latest;
use crate::platform::host::Host;
use crate::platform::{files, release};
use crate::session::opening::Reader;
use crate::view::{Annex, Editor, Games};

/// What only the complete binary has. It is the context of all of that binary's page.
#[derive(Clone, Copy)]
pub struct Extras {
    annexes: &'static [Annex],
    pub(super) my_games: fn(Games, Self) -> Html,
    /// Reads a board in any format.
    pub(super) read: Reader,
    /// The dialog that opens one.
    pub(super) open: fn(PanelProps, Option<Brought>, Self) -> Html,
    /// Adds a backup to what is stored, and says what it added.
    pub(super) import: fn(&str) -> Result<String, Refusal>,
    /// Draws the whole page for the problem set with this fragment.
    pub(super) set: fn(Games, &str) -> Html,
    /// A SCORM package and a problem set always have the complete binary.
    pub(super) connect: fn() -> Host,
}

impl Extras {
    /// All of them, with these games' `annexes`.
    pub fn with(annexes: &'static [Annex]) -> Self {
        let my_games = |games, extras| html! { <MyGames {games} {extras} /> };
        Self {
            annexes,
            my_games,
            read: Game::read,
            open: |panel, brought, extras| html! { <Open {panel} {brought} {extras} /> },
            import: backup::import,
            set: set::page,
            connect: Host::of_any_kind,
        }
    }

    pub(super) fn annex(self, game: &Game) -> Option<&'static Annex> {
        self.annexes.iter().find(|annex| annex.game == game)
    }

    pub(super) fn editor(self, game: &Game) -> Option<&'static Editor> {
        self.annex(game)?.editor.as_ref()
    }

    pub(super) fn thumbnail(self, play: &Playthrough) -> Html {
        let draw = |annex: &Annex| (annex.thumbnail)(&**play.start(), &**play.current());
        self.annex(play.game()).map(draw).unwrap_or_default()
    }
}

impl PartialEq for Extras {
    /// A page has only one.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(PartialEq, Properties)]
pub struct HandOverProps {
    /// The save of the game that is being played. It may be stored nowhere else.
    #[prop_or_default]
    pub save: String,
    /// The dialog to open over it.
    #[prop_or_default]
    pub panel: Option<Panel>,
}

/// Fetches the complete binary and, if this is still shown by then, gives it the page.
#[component]
pub fn HandOver(HandOverProps { save, panel }: &HandOverProps) -> Html {
    let problem = use_state_eq(|| None::<Refusal>);
    let report = problem.setter();
    let (name, file) = match panel.clone() {
        Some(Panel::Settings(file)) => ("settings", file),
        Some(Panel::Picture(file)) => ("picture", file),
        Some(Panel::Open(None)) => ("open", None),
        Some(Panel::Open(Some(Brought::File(file)))) => ("open", Some(file)),
        Some(Panel::Open(Some(Brought::Text(text)))) => ("open", files::of_text(&text)),
        _ => ("editor", None),
    };
    let note = format!("{name} {save}");
    let finish = use_latest(Callback::from(move |fetched| match fetched {
        Ok(()) => {
            start::unmount();
            release::start_complete(&note, file.clone());
        }
        Err(fault) => report.set(Some(fault)),
    }));
    use_effect_with((), move |()| {
        let is_wanted = Rc::new(Cell::new(true));
        let is_still_wanted = is_wanted.clone();
        spawn_local(async move {
            let fetched = release::fetch_complete().await;
            if is_still_wanted.get() {
                finish.emit(fetched);
            }
        });
        move || is_wanted.set(false)
    });
    html! {
        if problem.is_some() {
            <Alert problem={(*problem).clone()} />
        } else {
            <progress aria-label="Loading" />
        }
    }
}

/// The game that was being played and the dialog to open over it, if this binary has just been given
/// the page for that.
pub fn take_handed_game() -> Option<(Save, Panel)> {
    let note = release::take_note();
    let (name, save) = note.split_once(' ')?;
    let panel = match name {
        "settings" => Panel::Settings(release::handed_file()),
        "picture" => Panel::Picture(release::handed_file()),
        "open" => Panel::Open(release::handed_file().map(Brought::File)),
        _ => Panel::Editor,
    };
    Some((Save::from_text(save).ok()?, panel))
}
