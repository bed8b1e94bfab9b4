//! Course platforms in memory, for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::scorm::ScormApi;
use super::splice::SpliceHost;

/// A SCORM player, which stores what was set only when it is committed.
#[derive(Default)]
pub struct FakePlayer {
    stored: RefCell<BTreeMap<String, String>>,
    pending: RefCell<BTreeMap<String, String>>,
    is_running: Cell<bool>,
    /// Whether it refuses to begin.
    pub refuses: bool,
}

impl FakePlayer {
    /// A player that has stored `elements`.
    pub fn with(elements: &[(&str, &str)]) -> Self {
        let stored = elements.iter().map(|&(element, value)| (element.into(), value.into()));
        Self { stored: RefCell::new(stored.collect()), ..Self::default() }
    }

    /// What would be left of `element` if the browser closed now.
    pub fn stored(&self, element: &str) -> String {
        self.stored.borrow().get(element).cloned().unwrap_or_default()
    }

    /// Whether a launch has begun and not finished.
    pub fn is_running(&self) -> bool {
        self.is_running.get()
    }
}

impl ScormApi for &FakePlayer {
    fn initialize(&self) -> bool {
        self.pending.take();
        self.is_running.set(!self.refuses);
        self.is_running()
    }

    fn get(&self, element: &str) -> String {
        assert!(self.is_running(), "{element} is read outside a launch");
        self.stored(element)
    }

    fn set(&self, element: &str, value: &str) -> bool {
        assert!(self.is_running(), "{element} is set outside a launch");
        self.pending.borrow_mut().insert(element.into(), value.into());
        true
    }

    fn commit(&self) -> bool {
        assert!(self.is_running(), "a commit outside a launch");
        self.stored.borrow_mut().extend(self.pending.take());
        true
    }

    fn finish(&self) -> bool {
        assert!(self.is_running.replace(false), "a finish outside a launch");
        true
    }
}

/// A page that speaks SPLICE, and keeps what it is sent.
#[derive(Default)]
pub struct FakePage {
    /// How often it was asked for the state.
    pub asked: Cell<usize>,
    /// Each score with its save.
    pub reports: RefCell<Vec<(f64, String)>>,
}

impl SpliceHost for &FakePage {
    fn ask_state(&self) {
        self.asked.set(self.asked.get() + 1);
    }

    fn report(&self, score: f64, save: &str) {
        self.reports.borrow_mut().push((score, save.into()));
    }
}
