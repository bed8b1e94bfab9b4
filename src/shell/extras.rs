//! The parts of the page that a first visit doesn't download.
//!
//! Yew can't load a component later. So the page is built twice, without these parts and with them,
//! and the first binary hands the page over to the complete one when the player asks for one.

use ninefold_core::{Day, Game, Playthrough};
use yew::prelude::*;

use super::daily::{Daily, DailyResult};
use super::history::History;
use super::my_games::MyGames;
use super::panel::{Panel, PanelProps};
use super::route::ExtraPage;
use super::{dialogs, set};
use crate::platform::host::Host;
use crate::same::Same;
use crate::session::Session;
use crate::session::opening::Reader;
use crate::view::{Annex, Editor, Games};

/// What only the complete binary has. It is the context of all of that binary's page.
#[derive(Clone, Copy)]
pub struct Extras {
    annexes: &'static [Annex],
    /// Draws the `<main>` of a page.
    pub(super) page: fn(ExtraPage, Games, Self) -> Html,
    /// Draws a dialog.
    pub(super) dialog: fn(Panel, &PanelProps, Self) -> Html,
    /// What is said when the puzzle of a day has been won.
    pub(super) daily_result: fn(Same<Session>, Day) -> Html,
    /// Reads a board in any format.
    pub(super) read: Reader,
    /// Draws the whole page for the problem set with this fragment.
    pub(super) set: fn(Games, &str) -> Html,
    /// A SCORM package and a problem set always have the complete binary.
    pub(super) connect: fn() -> Host,
}

impl Extras {
    /// All of them, with these games' `annexes`.
    pub fn with(annexes: &'static [Annex]) -> Self {
        Self {
            annexes,
            page,
            dialog: dialogs::extra,
            daily_result: |session, day| html! { <DailyResult {session} {day} /> },
            read: Game::read,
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

fn page(page: ExtraPage, games: Games, extras: Extras) -> Html {
    match page {
        ExtraPage::MyGames => html! { <MyGames {games} {extras} /> },
        ExtraPage::Daily => html! { <Daily {games} /> },
        ExtraPage::History => html! { <History {games} /> },
        ExtraPage::Lesson(number) => {
            let teaching = extras.annexes.iter().find_map(|annex| annex.teaching);
            teaching.map(|teaching| (teaching.lesson)(number)).unwrap_or_default()
        }
    }
}
