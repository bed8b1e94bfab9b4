//! Course platforms in memory, for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::platform_state::PlatformState;
use super::scorm_api::ScormApi;
pub use super::scorm_api::{DATA, SCORE, STATUS};
use super::splice::SpliceHost;

pub const MODE: &str = "cmi.core.lesson_mode";

type Values = BTreeMap<String, String>;

/// Whose habits a player has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Make {
    /// It sends what was set since the last commit, and shows what its server has.
    #[default]
    Plain,
    /// It gives back neither the score nor the status.
    OpenEdx,
    /// It shows what was set, sends only what has changed since it last tried, completes an attempt
    /// that finishes with no status, and opens a completed one for review.
    Moodle,
}

/// How a player misbehaves for now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Well,
    /// It isn't there yet.
    Absent,
    RefusesValues,
    RefusesCommits,
    /// There is no connection, and it says that it has committed all the same.
    Offline,
    /// It says that it has stored what it is given, and hasn't.
    Lies,
}

/// A SCORM player, whose server stores what was set only when that is committed.
#[derive(Default)]
pub struct FakePlayer {
    make: Make,
    stored: RefCell<Values>,
    /// What the player's page has, and what it takes its server to have.
    shown: RefCell<Values>,
    tried: RefCell<Values>,
    /// What was set since the last commit.
    pending: RefCell<Values>,
    is_running: Cell<bool>,
    pub mood: Cell<Mood>,
    /// The answers to the checks of the connection that are yet to be heard.
    pub answers: RefCell<Vec<bool>>,
}

impl FakePlayer {
    /// The player of `student`, which has stored `elements`.
    pub fn of(student: &str, elements: &[(&str, &str)]) -> Self {
        let all = elements.iter().copied().chain([("cmi.core.student_id", student)]);
        let stored = all.map(|(element, value)| (element.into(), value.into())).collect();
        Self { stored: RefCell::new(stored), ..Self::default() }
    }

    pub fn made_by(self, make: Make) -> Self {
        Self { make, ..self }
    }

    /// What would be left of `element` if the browser closed now.
    pub fn stored(&self, element: &str) -> String {
        self.stored.borrow().get(element).cloned().unwrap_or_default()
    }

    /// Whether a launch has begun and not finished.
    pub fn is_running(&self) -> bool {
        self.is_running.get() && self.mood.get() != Mood::Absent
    }

    /// The player's own page loads again.
    pub fn reopen(&self) {
        let mut values = self.stored.borrow().clone();
        let status = values.entry(STATUS.into()).or_insert("not attempted".into());
        if status == "completed" {
            values.insert(MODE.into(), "review".into());
        }
        self.is_running.set(false);
        self.pending.take();
        self.tried.replace(values.clone());
        self.shown.replace(values);
    }

    /// Moodle's page loads by its Preview button.
    pub fn preview(&self) {
        self.reopen();
        for values in [&self.shown, &self.tried] {
            values.borrow_mut().insert(MODE.into(), "browse".into());
        }
    }
}

impl ScormApi for &FakePlayer {
    fn initialize(&self) -> bool {
        self.mood.get() != Mood::Absent && !self.is_running.replace(true)
    }

    fn get(&self, element: &str) -> Option<String> {
        self.is_running().then(|| match self.make {
            Make::OpenEdx if [SCORE, STATUS].contains(&element) => String::new(),
            Make::Plain | Make::OpenEdx => self.stored(element),
            Make::Moodle => self.shown.borrow().get(element).cloned().unwrap_or_default(),
        })
    }

    fn set(&self, element: &str, value: &str) -> bool {
        let takes = self.is_running() && self.mood.get() != Mood::RefusesValues;
        for values in [&self.pending, &self.shown].into_iter().filter(|_| takes) {
            values.borrow_mut().insert(element.into(), value.into());
        }
        takes
    }

    fn commit(&self) -> bool {
        if !self.is_running() {
            return false;
        }
        let mut sent = self.pending.take();
        if self.make == Make::Moodle {
            sent = self.shown.borrow().clone();
            let tried = self.tried.replace(sent.clone());
            sent.retain(|element, value| tried.get(element) != Some(value));
        }
        if matches!(self.mood.get(), Mood::Well | Mood::RefusesValues) {
            self.stored.borrow_mut().extend(sent);
        }
        self.mood.get() != Mood::RefusesCommits
    }

    fn finish(&self) -> bool {
        if self.make == Make::Moodle && self.is_running() {
            if self.get(STATUS).as_deref() == Some("not attempted") {
                self.shown.borrow_mut().insert(STATUS.into(), "completed".into());
            }
            self.commit();
        }
        self.is_running.replace(false)
    }

    fn check_connection(&self) {
        self.answers.borrow_mut().push(self.mood.get() != Mood::Offline);
    }
}

/// A page that speaks SPLICE, and keeps what it is sent.
#[derive(Default)]
pub struct FakePage {
    pub asked: Cell<usize>,
    pub reports: RefCell<Vec<PlatformState>>,
}

impl SpliceHost for &FakePage {
    fn ask_state(&self) {
        self.asked.set(self.asked.get() + 1);
    }

    fn report(&self, state: &PlatformState) {
        self.reports.borrow_mut().push(state.clone());
    }
}
