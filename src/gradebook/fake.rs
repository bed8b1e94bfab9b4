//! Course platforms in memory, for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::platform_state::PlatformState;
use super::scorm::ScormApi;
use super::splice::SpliceHost;

pub const STATUS: &str = "cmi.core.lesson_status";
pub const SCORE: &str = "cmi.core.score.raw";
pub const DATA: &str = "cmi.suspend_data";

/// How a player misbehaves for now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Well,
    /// It isn't there yet.
    Absent,
    RefusesValues,
    RefusesCommits,
    /// It says that it has stored what it is given, and hasn't.
    Lies,
}

/// A SCORM player, which stores what was set only when it is committed.
#[derive(Default)]
pub struct FakePlayer {
    stored: RefCell<BTreeMap<String, String>>,
    pending: RefCell<BTreeMap<String, String>>,
    is_running: Cell<bool>,
    pub mood: Cell<Mood>,
    /// Whether it gives back neither the score nor the status, as Open edX's doesn't.
    pub is_forgetful: Cell<bool>,
}

impl FakePlayer {
    /// The player of `student`, which has stored `elements`.
    pub fn of(student: &str, elements: &[(&str, &str)]) -> Self {
        let all = elements.iter().copied().chain([("cmi.core.student_id", student)]);
        let stored = all.map(|(element, value)| (element.into(), value.into())).collect();
        Self { stored: RefCell::new(stored), ..Self::default() }
    }

    /// What would be left of `element` if the browser closed now.
    pub fn stored(&self, element: &str) -> String {
        self.stored.borrow().get(element).cloned().unwrap_or_default()
    }

    /// Whether a launch has begun and not finished.
    pub fn is_running(&self) -> bool {
        self.is_running.get() && self.mood.get() != Mood::Absent
    }

    /// The player's own page closes.
    pub fn close(&self) {
        self.is_running.set(false);
        self.pending.take();
    }
}

impl ScormApi for &FakePlayer {
    fn initialize(&self) -> bool {
        self.mood.get() != Mood::Absent && !self.is_running.replace(true)
    }

    fn get(&self, element: &str) -> Option<String> {
        let is_withheld = self.is_forgetful.get() && [SCORE, STATUS].contains(&element);
        self.is_running().then(|| if is_withheld { String::new() } else { self.stored(element) })
    }

    fn set(&self, element: &str, value: &str) -> bool {
        let takes = self.is_running() && self.mood.get() != Mood::RefusesValues;
        if takes {
            self.pending.borrow_mut().insert(element.into(), value.into());
        }
        takes
    }

    fn commit(&self) -> bool {
        let pending = self.pending.take();
        let agrees = self.is_running() && self.mood.get() != Mood::RefusesCommits;
        if agrees && self.mood.get() != Mood::Lies {
            self.stored.borrow_mut().extend(pending);
        }
        agrees
    }

    fn finish(&self) -> bool {
        self.is_running.replace(false)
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
