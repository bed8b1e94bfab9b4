//! One version of an exercise's code, and the keys of all of them.

use std::cmp::Reverse;

use ninefold_core::{Link, Params, SaveError};

use crate::store::envelope::{self, Timestamp};
use crate::store::key_value::{Store, Stores, Unsaved, entries, fingerprint, free_key};
use crate::store::student;

pub const PREFIX: &str = "code:";

/// Whose code it is. No author is shown another's.
#[derive(Clone, Debug, PartialEq)]
pub enum Author {
    /// Whoever is at the browser.
    Anybody,
    /// The student who typed this id, or whose link has it.
    Typed(String),
    /// The student whom a platform knows by this id.
    Named(String),
}

impl Author {
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Anybody => None,
            Self::Typed(id) | Self::Named(id) => Some(id),
        }
    }

    /// What the keys of this author's versions of the exercise in `slot` begin with.
    pub(super) fn stem(&self, slot: &str) -> String {
        let owner = match self {
            Self::Anybody => "any".into(),
            Self::Typed(id) => fingerprint(&format!("typed {}", id.trim().to_ascii_lowercase())),
            Self::Named(id) => fingerprint(&format!("named {id}")),
        };
        format!("{PREFIX}{slot}:{owner}:")
    }
}

/// A program, and when it last changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    pub text: String,
    pub edited: Timestamp,
}

impl Code {
    /// The form in which a platform keeps it.
    pub fn to_save(&self) -> String {
        envelope::join(&envelope::head(Some(self.edited)), &self.text)
    }

    pub fn from_save(save: &str) -> Result<Self, SaveError> {
        let (head, text) = envelope::split(save)?;
        Ok(Self { text: text.into(), edited: envelope::date(&head).ok_or(SaveError::Damaged)? })
    }
}

/// Code, with all that My games needs to list and open it.
#[derive(Clone, Debug, PartialEq)]
pub struct CodeVersion {
    pub slot: String,
    /// The fragment of its exercise.
    pub link: String,
    pub title: String,
    pub author: Author,
    pub code: Code,
}

impl CodeVersion {
    /// What its key and those of the other versions begin with.
    pub fn stem(&self) -> String {
        self.author.stem(&self.slot)
    }

    /// The fragment that opens its author's code, without asking for their id again.
    pub fn way_in(&self) -> String {
        let (page, params) = Link::split(&self.link);
        match self.author.id() {
            Some(id) => format!("#/{page}?{}", params.with("student", id)),
            None => self.link.clone(),
        }
    }

    pub(super) fn to_text(&self) -> String {
        let head = envelope::head(Some(self.code.edited)).with("slot", &self.slot);
        let author = match &self.author {
            Author::Anybody => Params::new(),
            Author::Typed(id) => Params::new().with("student", id),
            Author::Named(id) => Params::new().with("named", id),
        };
        let head = head.with("link", &self.link).with("title", &self.title).and(&author);
        envelope::join(&head, &self.code.text)
    }

    pub(in crate::store) fn from_text(text: &str) -> Result<Self, SaveError> {
        let (head, _) = envelope::split(text)?;
        let author = match (head.get("named"), head.get("student")) {
            (Some(id), _) => Author::Named(id.into()),
            (None, Some(id)) => Author::Typed(id.into()),
            (None, None) => Author::Anybody,
        };
        let [slot, link, title] = ["slot", "link", "title"].map(|it| envelope::text(&head, it));
        Ok(Self { slot, link, title, author, code: Code::from_save(text)? })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredCode {
    pub key: String,
    pub version: CodeVersion,
}

/// Every version that can be read, the latest first.
pub fn all(device: &dyn Store) -> Vec<StoredCode> {
    under(device, PREFIX)
}

/// Those of them whose keys begin with `stem`.
pub(super) fn under(device: &dyn Store, stem: &str) -> Vec<StoredCode> {
    let read = |(key, text): (String, String)| {
        Some(StoredCode { key, version: CodeVersion::from_text(&text).ok()? })
    };
    let mut all: Vec<_> = entries(device, stem).into_iter().filter_map(read).collect();
    all.sort_by_key(|it| Reverse((it.version.code.edited, it.key.clone())));
    all
}

/// Adds a version from elsewhere unless its author has the same text, and says whether it did.
pub fn add(device: &dyn Store, version: &CodeVersion) -> Result<bool, Unsaved> {
    let stem = version.stem();
    let is_new = under(device, &stem).iter().all(|it| it.version.code.text != version.code.text);
    if is_new {
        device.set(&free_key(device, &stem), &version.to_text())?;
    }
    Ok(is_new)
}

/// The key under which a tab notes which of the versions under `stem` it shows.
pub(super) fn shown_key(stem: &str) -> String {
    format!("shown:{stem}")
}

/// Removes the versions under `stem`, and the tab's note of them.
pub(super) fn remove(Stores { device, tab }: Stores, stem: &str) {
    device.keys(stem).iter().for_each(|key| device.remove(key));
    tab.remove(&shown_key(stem));
}

/// Removes all code that was written under `id`.
pub fn remove_student(stores: Stores, id: &str) {
    for StoredCode { version, .. } in all(stores.device) {
        if version.author.id().is_some_and(|other| student::is_same(id, other)) {
            remove(stores, &version.stem());
        }
    }
}
