//! The rules by which nothing is lost, on fake stores.

mod assignments;
mod backups;
pub mod code;
mod dailies;
mod drafts;
mod games;
mod help_marks;
mod imports;
mod levels;
mod nothing_lost;
mod results;
mod tabs;
mod version_1;

use std::cell::Cell;
use std::rc::Rc;

use ninefold_core::{GameState, Link, SaveError};
use yew::Reducible;

use crate::session::opening::{self, Opening};
use crate::session::{Action, Session};
use crate::store::fake::FakeStore;
use crate::store::games::Stored;
use crate::store::{self, Autosave, SavedGame, Stores, Timestamp, Unsaved, help, tab};

const CASUAL: &str = "#/sliding?rows=4";
const ASSIGNED: &str = "#/sliding?board=123456078&id=week1";

thread_local! {
    static CLOCK: Cell<Timestamp> = const { Cell::new(0) };
}

/// A later moment at each call.
fn now() -> Timestamp {
    CLOCK.set(CLOCK.get() + 1);
    CLOCK.get()
}

/// One tab of a browser: a real session, saved as the page saves it.
struct Tab<'a> {
    device: &'a FakeStore,
    own: FakeStore,
    autosave: Autosave,
    session: Rc<Session>,
    picture: String,
    fault: Option<SaveError>,
}

impl<'a> Tab<'a> {
    fn open(device: &'a FakeStore, address: &str) -> Self {
        Self::load(device, FakeStore::default(), Link::parse(address).unwrap())
    }

    fn load(device: &'a FakeStore, own: FakeStore, link: Link) -> Self {
        let loaded = tab::load(Stores { device, tab: &own }, &link.slot());
        let saved = loaded.game.as_ref().map(|game| &game.saved);
        let view = crate::games::ALL.of(link.game()).unwrap();
        let (save, seed) = (saved.map(|saved| saved.save.clone()), now().to_string());
        let Opening::Ready(opened) = opening::open(view, &link, save, &seed) else {
            panic!("{link} doesn't open at once");
        };
        let mut tab = Self {
            device,
            own,
            autosave: Autosave::of(loaded.game.as_ref()),
            session: Rc::new(Session::new(view, Rc::new(link), opened, Default::default())),
            picture: saved.map(|saved| saved.picture.clone()).unwrap_or_default(),
            fault: loaded.fault,
        };
        let _ = tab.save();
        tab
    }

    fn reload(&mut self) {
        let link = Link::clone(&self.session.timeline.link_in_force());
        *self = Self::load(self.device, self.own.clone(), link);
    }

    /// Opens `game` as My games does.
    fn choose(&mut self, game: Stored) {
        let link = tab::choose(Stores { device: self.device, tab: &self.own }, &game.into());
        *self = Self::load(self.device, self.own.clone(), link.unwrap());
    }

    fn round(&self) -> &GameState {
        self.session.round()
    }

    fn moves(&self) -> usize {
        self.round().play.moves()
    }

    fn save(&mut self) -> Result<(), Unsaved> {
        let mut saved = self.session.saved_game(&Default::default(), &self.picture, now());
        if let Some(picture) = self.autosave.former_picture(self.device, &saved) {
            (saved.picture, self.picture) = (picture.clone(), picture);
        }
        let outcome = self.autosave.write(Stores { device: self.device, tab: &self.own }, saved);
        if help::is_news_to(self.device, self.round()) { self.act(Action::Assist) } else { outcome }
    }

    fn act(&mut self, action: Action) -> Result<(), Unsaved> {
        self.session = self.session.clone().reduce((action, 0.0));
        self.save()
    }

    fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|word| self.act(Action::Play(word.into())).unwrap());
    }

    /// Makes one of the legal moves of a sliding puzzle.
    fn slide(&mut self, which: usize) -> Result<(), Unsaved> {
        let is_legal = |tile: &String| self.round().play.clone().play(tile).is_ok();
        let legal: Vec<String> = (1..16).map(|tile| tile.to_string()).filter(is_legal).collect();
        match legal.get(which % legal.len().max(1)) {
            Some(tile) => self.act(Action::Play(tile.clone())),
            None => self.save(),
        }
    }

    fn slide_times(&mut self, times: usize) {
        (0..times).for_each(|_| self.slide(0).unwrap());
    }

    fn deal(&mut self) -> Result<(), Unsaved> {
        self.act(Action::Deal { options: None, seed: now().to_string() })
    }

    /// Comes into view again.
    fn follow(&mut self) {
        if let Some(saved) = self.autosave.follow(self.device, self.session.round()) {
            let _ = self.act(Action::Follow(saved.save));
        }
    }
}

/// The games that My games shows.
fn listed(device: &FakeStore) -> Vec<Stored> {
    store::games::all(device).into_iter().filter(|stored| stored.saved.is_listed()).collect()
}

/// How many moves each of those has, fewest first.
fn moves(device: &FakeStore) -> Vec<usize> {
    let mut moves: Vec<usize> = listed(device).iter().map(|game| moves_of(&game.saved)).collect();
    moves.sort_unstable();
    moves
}

fn moves_of(saved: &SavedGame) -> usize {
    saved.round().play.moves()
}
