//! The code that one tab has open.

use ninefold_core::LinkStudent;

use super::version::{self, Author, Code, CodeVersion, StoredCode, shown_key};
use crate::store::envelope::{self, Timestamp};
use crate::store::key_value::{Store, Stores, free_key};

/// What saving and reporting need to know of an exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct CodeExercise {
    /// The name under which its code is saved.
    pub slot: String,
    /// Its fragment.
    pub link: String,
    /// Its heading.
    pub title: String,
    /// The code that is shown until there is other.
    pub starter: String,
    /// Whose code it asks for.
    pub student: LinkStudent,
}

/// One author's code for one exercise, as a tab shows it. Each change is stored at once.
#[derive(Clone)]
pub struct CodeFile {
    exercise: CodeExercise,
    author: Author,
    /// There is none while the starter is untouched.
    code: Option<Code>,
    /// The version that this tab goes on with, as it last read or wrote it.
    stored: Option<StoredCode>,
    /// The keys that this tab has written.
    written: Vec<String>,
    /// Earlier versions that the device refused.
    unsaved: Vec<Code>,
}

impl CodeFile {
    /// The starter, whatever is stored.
    pub fn blank(exercise: CodeExercise, author: Author) -> Self {
        Self { exercise, author, code: None, stored: None, written: vec![], unsaved: vec![] }
    }

    /// What this tab showed last, or else the author's latest version.
    pub fn open(stores: Stores, exercise: CodeExercise, author: Author) -> Self {
        let blank = Self::blank(exercise, author);
        let note = stores.tab.get(&shown_key(&blank.stem())).unwrap_or_default();
        let key = envelope::split(&note).map(|(head, _)| envelope::text(&head, "key")).ok();
        let versions = version::under(stores.device, &blank.stem()).into_iter();
        let stored = versions.min_by_key(|it| Some(&it.key) != key.as_ref());
        match Code::from_save(&note) {
            Ok(unsaved) => Self { code: Some(unsaved), ..blank },
            Err(_) => Self { code: stored.clone().map(|it| it.version.code), stored, ..blank },
        }
    }

    pub fn exercise(&self) -> &CodeExercise {
        &self.exercise
    }

    pub fn author(&self) -> &Author {
        &self.author
    }

    /// The code, unless it is the untouched starter.
    pub fn code(&self) -> Option<&Code> {
        self.code.as_ref()
    }

    pub fn text(&self) -> &str {
        self.code.as_ref().map_or(&self.exercise.starter, |code| &code.text)
    }

    /// Whether the device took the last change.
    pub fn is_saved(&self) -> bool {
        self.code.as_ref() == self.stored.as_ref().map(|it| &it.version.code)
    }

    /// Takes what was typed.
    pub fn edit(&mut self, stores: Stores, text: String, now: Timestamp) {
        self.code = Some(Code { text, edited: now });
        self.write(stores);
    }

    /// Shows other `code`. What was shown stays, as an earlier version.
    pub fn replace(&mut self, stores: Stores, code: Code) {
        if !self.is_saved() {
            self.write(stores);
        }
        if !self.is_saved() {
            self.unsaved.extend(self.code.take());
        }
        self.unsaved.retain(|earlier| earlier.text != code.text);
        let mut versions = version::under(stores.device, &self.stem()).into_iter();
        self.stored = versions.find(|it| it.version.code.text == code.text);
        self.code = Some(code);
        self.write(stores);
    }

    /// Keeps `code` as an earlier version.
    pub fn keep(&mut self, device: &dyn Store, code: Code) {
        if version::add(device, &self.version(code.clone())).is_err() {
            self.unsaved.push(code);
        }
    }

    /// Takes over all that was written in `other`, as earlier versions. Its author loses them.
    pub fn take_over(&mut self, stores: Stores, other: Self) {
        for StoredCode { key, version } in version::under(stores.device, &other.stem()) {
            if other.written.contains(&key) {
                stores.device.remove(&key);
                self.keep(stores.device, version.code);
            }
        }
        stores.tab.remove(&shown_key(&other.stem()));
        for code in other.unsaved.into_iter().chain(other.code) {
            self.keep(stores.device, code);
        }
    }

    /// The author's versions that differ from this one and from the starter, the latest first.
    pub fn others(&self, device: &dyn Store) -> Vec<Code> {
        let stored = version::under(device, &self.stem()).into_iter().map(|it| it.version.code);
        let mut others: Vec<Code> = self.unsaved.iter().rev().cloned().chain(stored).collect();
        others.retain(|other| other.text != self.text() && other.text != self.exercise.starter);
        others
    }

    /// Removes all of the author's versions from the browser.
    pub fn remove(&self, stores: Stores) {
        version::remove(stores, &self.stem());
    }

    fn stem(&self) -> String {
        self.author.stem(&self.exercise.slot)
    }

    fn version(&self, code: Code) -> CodeVersion {
        let CodeExercise { slot, link, title, .. } = self.exercise.clone();
        CodeVersion { slot, link, title, author: self.author.clone(), code }
    }

    /// Stores the code in place of its last state. If another tab has changed that, both stay.
    fn write(&mut self, Stores { device, tab }: Stores) {
        let Some(code) = self.code.clone() else { return };
        let is_unchanged = |stored: &&StoredCode| {
            let there = device.get(&stored.key).and_then(|text| Code::from_save(&text).ok());
            there.is_some_and(|there| there.text == stored.version.code.text)
        };
        let own = self.stored.as_ref().filter(is_unchanged).map(|it| it.key.clone());
        let key = own.unwrap_or_else(|| free_key(device, &self.stem()));
        let version = self.version(code);
        // The tab has room of its own, so code that the device refuses still outlasts a reload.
        let mut note = version.code.to_save();
        if device.set(&key, &version.to_text()).is_ok() {
            note = envelope::join(&envelope::head(None).with("key", &key), "");
            if !self.written.contains(&key) {
                self.written.push(key.clone());
            }
            self.stored = Some(StoredCode { key, version });
        }
        if tab.set(&shown_key(&self.stem()), &note).is_err() {
            tab.remove(&shown_key(&self.stem()));
        }
    }
}
