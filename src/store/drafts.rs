//! The puzzles that the player draws or enters in an editor. Each game has its own text for them.

use std::cmp::Reverse;

use ninefold_core::{Params, SaveError};
use ninefold_language::t;

use super::envelope::{self, Timestamp};
use super::key_value::{Store, Stores, Unsaved, entries, free_key};

pub(super) const PREFIX: &str = "draft:";

/// The key of the tab under which My games names the draft to edit.
const CHOSEN: &str = "editing";

/// How many changes can be undone.
const HISTORY: usize = 200;

/// How many characters are stored of what undo brings back, and of what redo does. The nearest
/// change is stored whatever its size.
const STORED_HISTORY: usize = 8000;

/// What a new puzzle's name has before its number, and a copy's name at its end. They are stored in
/// English, and translated when they are shown.
const NUMBERED: &str = "Puzzle ";
const COPY: &str = " (copy)";

/// A puzzle with its name and its history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub game: String,
    pub name: String,
    pub text: String,
    pub edited: Option<Timestamp>,
    /// What undo brings back, nearest last.
    earlier: Vec<String>,
    /// What redo brings back, nearest last.
    later: Vec<String>,
}

impl Draft {
    pub fn new(game: &str, name: String, text: String) -> Self {
        Self { game: game.into(), name, text, ..Self::default() }
    }

    /// The name, with the parts that the player didn't write in their language.
    pub fn shown_name(&self) -> String {
        let original = self.name.trim_end_matches(COPY);
        let is_number = |it: &&str| it.parse::<u32>().is_ok();
        let number = original.strip_prefix(NUMBERED).filter(is_number);
        let name = number.map_or(original.into(), |number| t!("my-games-draft", number));
        let copies = self.name[original.len()..].matches(COPY);
        copies.fold(name, |name, _| t!("my-games-draft-copy", name))
    }

    /// The same, or a word for it where the player has left it empty.
    pub fn title(&self) -> String {
        if self.name.trim().is_empty() { t!("my-games-untitled").into() } else { self.shown_name() }
    }

    /// Changes the puzzle to `text`, as one step.
    pub fn change(&mut self, text: String) {
        if text != self.text {
            if self.earlier.len() == HISTORY {
                self.earlier.remove(0);
            }
            self.earlier.push(self.text.clone());
            self.extend(text);
        }
    }

    /// Changes the puzzle to `text`, as part of the last step.
    pub fn extend(&mut self, text: String) {
        self.text = text;
        self.later.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.earlier.pop() {
            self.later.push(std::mem::replace(&mut self.text, text));
        }
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.later.pop() {
            self.earlier.push(std::mem::replace(&mut self.text, text));
        }
    }

    fn to_text(&self) -> String {
        let head = envelope::head(self.edited).with("game", &self.game).with("name", &self.name);
        let mut body = Params::new().with("text", &self.text);
        for (name, texts) in [("earlier", &self.earlier), ("later", &self.later)] {
            let mut stored = 0;
            for (distance, text) in texts.iter().rev().enumerate() {
                if stored < STORED_HISTORY {
                    body.set(&format!("{name}{distance}"), text);
                }
                stored += text.len();
            }
        }
        envelope::join(&head, &body.to_string())
    }

    pub(super) fn from_text(text: &str) -> Result<Self, SaveError> {
        let (head, body) = envelope::split(text)?;
        let body = Params::parse(body);
        let history = |name: &str| {
            let nearest_first = body.iter().filter(|(key, _)| key.starts_with(name)).take(HISTORY);
            let mut texts: Vec<String> = nearest_first.map(|(_, text)| text.into()).collect();
            texts.reverse();
            texts
        };
        Ok(Self {
            game: envelope::text(&head, "game"),
            name: envelope::text(&head, "name"),
            text: body.get("text").ok_or(SaveError::Damaged)?.into(),
            edited: envelope::date(&head),
            earlier: history("earlier"),
            later: history("later"),
        })
    }
}

/// A draft, and where it is stored.
#[derive(Clone, PartialEq)]
pub struct StoredDraft {
    pub draft: Draft,
    /// Its key, once it is stored.
    pub key: Option<String>,
    /// What was under that key when this tab last read or wrote it.
    stored: String,
}

impl StoredDraft {
    /// A new puzzle of `game`, with a name that no other has. It is stored at its first change.
    pub fn new(device: &dyn Store, game: &str, text: String) -> Self {
        let others = all(device);
        let is_free = |name: &String| {
            !others.iter().any(|other| other.draft.game == game && other.draft.name == *name)
        };
        let name = (1_u32..).map(|number| format!("{NUMBERED}{number}")).find(is_free);
        let draft = Draft::new(game, name.unwrap_or_default(), text);
        Self { draft, key: None, stored: String::new() }
    }

    /// Stores the draft. If another tab has changed it meanwhile, this one becomes a copy.
    pub fn write(&mut self, device: &dyn Store) -> Result<(), Unsaved> {
        let stored = self.key.as_ref().and_then(|key| device.get(key));
        if stored.is_some_and(|stored| stored != self.stored) {
            self.key = None;
            self.draft.name += COPY;
        }
        let key = self.key.clone().unwrap_or_else(|| new_key(device, &self.draft));
        let text = self.draft.to_text();
        device.set(&key, &text)?;
        self.key = Some(key);
        self.stored = text;
        Ok(())
    }
}

fn new_key(device: &dyn Store, draft: &Draft) -> String {
    free_key(device, &format!("{PREFIX}{}:", draft.game))
}

/// Every draft that can be read, latest first.
pub fn all(device: &dyn Store) -> Vec<StoredDraft> {
    let read = |(key, stored): (String, String)| {
        Some(StoredDraft { draft: Draft::from_text(&stored).ok()?, key: Some(key), stored })
    };
    let mut all: Vec<_> = entries(device, PREFIX).into_iter().rev().filter_map(read).collect();
    all.sort_by_key(|it| Reverse(it.draft.edited));
    all
}

/// Adds a draft from elsewhere, and says whether it was new: neither here, nor an earlier state of
/// one that is.
pub(super) fn add(device: &dyn Store, draft: &Draft) -> Result<bool, Unsaved> {
    let is_known = all(device).into_iter().any(|StoredDraft { draft: own, .. }| {
        let has_text = own.text == draft.text || own.earlier.contains(&draft.text);
        own.game == draft.game && own.name == draft.name && has_text
    });
    if !is_known {
        device.set(&new_key(device, draft), &draft.to_text())?;
    }
    Ok(!is_known)
}

/// Has this tab open its editor on the draft under `key` next.
pub fn choose(tab: &dyn Store, key: &str) -> Result<(), Unsaved> {
    tab.set(CHOSEN, key)
}

/// Whether a draft of `game` was chosen, and the editor has yet to open it.
pub fn is_chosen(tab: &dyn Store, game: &str) -> bool {
    tab.get(CHOSEN).is_some_and(|key| key.starts_with(&format!("{PREFIX}{game}:")))
}

/// The draft of `game` for an editor to begin with: the chosen one, or else the latest.
pub fn take_chosen(stores: Stores, game: &str) -> Option<StoredDraft> {
    let chosen = stores.tab.get(CHOSEN);
    stores.tab.remove(CHOSEN);
    let own = all(stores.device).into_iter().filter(|stored| stored.draft.game == game);
    own.min_by_key(|stored| stored.key != chosen)
}
