//! Whose code a Python exercise shows, and what a platform is told of it.

use std::mem;

use super::interface::{Handshake, Report};
use crate::store::code::{Author, Code, CodeExercise, CodeFile};
use crate::store::{Stores, Timestamp, student};

/// One visit to an exercise.
///
/// In a frame, code that the browser has under no id may be an earlier student's. It is *unclaimed*:
/// no platform hears of it or its marks until the student says that it is theirs.
pub struct CodeWork {
    file: CodeFile,
    is_framed: bool,
    is_unclaimed: bool,
    /// Unclaimed code that is no longer shown, since the platform has answered.
    offered: Option<Code>,
    /// Whether the student has changed the code in this visit.
    is_edited: bool,
    has_handshake: bool,
    /// The best marks of this visit.
    earned: Option<usize>,
    /// How often the text has changed by anything but typing.
    replacements: u32,
    has_displaced: bool,
}

impl CodeWork {
    pub fn open(stores: Stores, exercise: CodeExercise, author: Author, is_framed: bool) -> Self {
        let file = CodeFile::open(stores, exercise, author);
        Self {
            is_unclaimed: is_framed && *file.author() == Author::Anybody && file.code().is_some(),
            file,
            is_framed,
            offered: None,
            is_edited: false,
            has_handshake: false,
            earned: None,
            replacements: 0,
            has_displaced: false,
        }
    }

    pub fn file(&self) -> &CodeFile {
        &self.file
    }

    pub fn replacements(&self) -> u32 {
        self.replacements
    }

    pub fn has_handshake(&self) -> bool {
        self.has_handshake
    }

    /// Whether code that was written in this visit has given way to other, since the last change.
    pub fn has_displaced(&self) -> bool {
        self.has_displaced
    }

    /// The best marks of this visit, unless they are of unclaimed code.
    pub fn earned(&self) -> Option<usize> {
        self.earned.filter(|_| !self.is_unclaimed)
    }

    /// Whether the student should be asked now if some code is theirs. While no platform has
    /// answered, that can wait until marks are at stake.
    pub fn has_question(&self) -> bool {
        self.offered.is_some() || self.is_unclaimed && self.earned > Some(0)
    }

    /// Of the author's `others`, the one from another tab or a backup that is later than this one.
    pub fn newer<'a>(&self, others: &'a [Code]) -> Option<&'a Code> {
        let may_be_anothers = self.is_framed && *self.file.author() == Author::Anybody;
        let shown = self.file.code().map(|code| code.edited);
        others.first().filter(|latest| Some(latest.edited) > shown && !may_be_anothers)
    }

    /// Takes what was typed.
    pub fn edit(&mut self, stores: Stores, text: String, now: Timestamp) {
        self.file.edit(stores, text, now);
        (self.is_edited, self.has_displaced) = (true, false);
    }

    /// Shows `text`, which the student has chosen: a file's, the starter, or an earlier version.
    pub fn replace(&mut self, stores: Stores, text: String, now: Timestamp) {
        if text == self.file.text() {
            return;
        }
        if mem::take(&mut self.is_unclaimed) {
            self.earned = None;
        }
        let has_work = self.file.text() != self.file.exercise().starter;
        self.show(stores, Code { text, edited: now });
        (self.is_edited, self.has_displaced) = (true, has_work);
    }

    /// Takes the marks of a run of the code that is shown.
    pub fn mark(&mut self, marks: usize) {
        self.earned = self.earned.max(Some(marks));
    }

    /// Takes the student's word on whether the code in question is theirs.
    pub fn claim(&mut self, stores: Stores, is_theirs: bool, now: Timestamp) {
        match self.offered.take() {
            Some(code) if is_theirs => self.replace(stores, code.text, now),
            Some(_) => {}
            None if is_theirs => (self.is_unclaimed, self.is_edited) = (false, true),
            None => self.put_away_unclaimed(),
        }
    }

    /// Takes what the platform has kept. Its code is shown, and no other is lost.
    pub fn hear(&mut self, stores: Stores, handshake: &Handshake) {
        if mem::replace(&mut self.has_handshake, true) {
            return;
        }
        let kept = Code::from_save(&handshake.save).ok();
        if self.is_unclaimed {
            let may_be_theirs = self.is_edited || kept.is_none() && handshake.student.is_empty();
            self.offered = self.file.code().cloned().filter(|_| may_be_theirs);
            self.put_away_unclaimed();
        }
        if !handshake.student.is_empty() {
            self.name(stores, &handshake.student);
        }
        if let Ok(older) = Code::from_save(&handshake.older_save) {
            self.file.keep(stores.device, older);
        }
        if let Some(kept) = kept {
            self.has_displaced = self.is_edited && kept.text != self.file.text();
            self.show(stores, kept);
        }
    }

    /// What to tell the platform, if anything.
    pub fn report(&self) -> Option<Report> {
        let save = self.file.code().map(Code::to_save);
        let has_news = !self.is_unclaimed && (save.is_some() || self.earned.is_some());
        let student = self.file.author().id().unwrap_or_default().into();
        has_news.then(|| Report { save, marks: self.earned, student, ..Report::default() })
    }

    fn show(&mut self, stores: Stores, code: Code) {
        self.file.replace(stores, code);
        self.replacements += 1;
    }

    fn put_away_unclaimed(&mut self) {
        if mem::take(&mut self.is_unclaimed) {
            self.file = CodeFile::blank(self.file.exercise().clone(), Author::Anybody);
            (self.is_edited, self.earned) = (false, None);
            self.replacements += 1;
        }
    }

    /// Goes on as the student whom the platform knows by `id`. What was written in this visit goes
    /// along, unless that was done under another id.
    fn name(&mut self, stores: Stores, id: &str) {
        let own = CodeFile::open(stores, self.file.exercise().clone(), Author::Named(id.into()));
        let former = mem::replace(&mut self.file, own);
        self.replacements += 1;
        if former.author().id().is_some_and(|typed| !student::is_same(typed, id)) {
            (self.is_edited, self.earned) = (false, None);
        } else if let Some(code) = former.code().cloned() {
            self.file.take_over(stores, former);
            self.show(stores, code);
        }
    }
}
