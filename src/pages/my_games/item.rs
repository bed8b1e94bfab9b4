//! One thing in My games, and what can be done with it.

use ninefold_core::{Link, Refusal};
use ninefold_language::refusal;
use yew::prelude::*;

use crate::browser::storage::STORES;
use crate::browser::{address, files};
use crate::store::games::Stored;
use crate::store::{Deleted, SavedGame, Timestamp, Unsaved, drafts, set_aside, tab};

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Assignments,
    InProgress,
    Code,
    OwnPuzzles,
    Pictures,
    SetAside,
}

impl Section {
    pub const ALL: [Self; 6] = [
        Self::Assignments,
        Self::InProgress,
        Self::Code,
        Self::OwnPuzzles,
        Self::Pictures,
        Self::SetAside,
    ];
}

/// What pressing an item does.
#[derive(Clone)]
pub enum Opens {
    Game(SavedGame),
    /// A game that was set aside.
    Again(SavedGame),
    /// The editor, on the page of this link.
    Editor(Link),
    /// The page of this fragment.
    Page(String),
    /// A file with this text, which can't be read here.
    Download(String),
}

/// The `data-` attributes of an item that has a board.
#[derive(Clone)]
pub struct Snapshot {
    pub game: &'static str,
    pub board: String,
    pub moves: usize,
}

#[derive(Clone)]
pub struct Item {
    pub key: String,
    /// The keys of its earlier versions, which are deleted with it.
    pub earlier_keys: Vec<String>,
    pub section: Section,
    pub title: String,
    /// A few short lines about it.
    pub facts: Vec<String>,
    pub date: Option<Timestamp>,
    pub thumbnail: Html,
    pub snapshot: Option<Snapshot>,
    /// What to hand in.
    pub record: Option<String>,
    pub opens: Opens,
    /// The id that it was done under, until that has been typed. It shows only its title till then.
    pub hidden_for: Option<String>,
    /// What was stored, once the player has deleted it.
    pub deleted: Option<Vec<Deleted>>,
}

impl Item {
    /// An item with nothing but a title.
    pub fn new(key: String, section: Section, title: impl Into<String>, opens: Opens) -> Self {
        Self {
            key,
            earlier_keys: Vec::new(),
            section,
            title: title.into(),
            facts: Vec::new(),
            date: None,
            thumbnail: Html::default(),
            snapshot: None,
            record: None,
            opens,
            hidden_for: None,
            deleted: None,
        }
    }

    pub fn open(&self) -> Result<(), Refusal> {
        self.go().map_err(|Unsaved| refusal!("my-games-cant-open"))
    }

    fn go(&self) -> Result<(), Unsaved> {
        let fragment = match self.opens.clone() {
            Opens::Game(saved) => {
                tab::choose(STORES, &Stored { key: self.key.clone(), saved }.into())?.to_string()
            }
            Opens::Again(saved) => {
                let stored = set_aside::take_back(STORES.device, &self.key, saved)?;
                tab::choose(STORES, &stored.into())?.to_string()
            }
            Opens::Editor(link) => {
                drafts::choose(STORES.tab, &self.key)?;
                link.to_string()
            }
            Opens::Page(fragment) => fragment,
            Opens::Download(text) => {
                files::download("ninefold-save.txt", "text/plain", text.as_bytes());
                return Ok(());
            }
        };
        address::go_to(&fragment);
        Ok(())
    }

    /// Deletes it, and gives what takes its place on the page.
    pub fn delete(&self) -> Option<Self> {
        let keys = [&self.key].into_iter().chain(&self.earlier_keys);
        let deleted: Vec<_> = keys.filter_map(|key| Deleted::from(STORES.device, key)).collect();
        (!deleted.is_empty()).then(|| Self { deleted: Some(deleted), ..self.clone() })
    }

    pub fn bring_back(&self) -> Result<(), Refusal> {
        let outcome = self.deleted.iter().flatten().try_for_each(|it| it.undo(STORES.device));
        outcome.map_err(|Unsaved| refusal!("my-games-cant-bring-back"))
    }
}
