//! How far the player has come with the lessons.

use ninefold_core::Params;

use super::key_value::{Store, Unsaved, named_values};
use super::settings::{self, Setting};

/// The lessons that the player has finished, by their numbers.
#[derive(Clone, PartialEq)]
pub struct LessonsDone(String);

impl LessonsDone {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, lesson: usize) -> bool {
        self.numbers().any(|number| number == lesson)
    }

    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.0.split(' ').filter_map(|number| number.parse().ok())
    }

    #[must_use]
    pub fn and(self, lesson: usize) -> Self {
        if self.has(lesson) { self } else { Self(format!("{} {lesson}", self.0).trim().into()) }
    }
}

impl Setting for LessonsDone {
    const NAME: &'static str = "lessons";

    fn read(text: &str) -> Self {
        Self(text.into())
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// Adds the lessons that are finished in `other_settings`, and says how many weren't on the device.
pub(super) fn merge(device: &dyn Store, other_settings: &Params) -> Result<usize, Unsaved> {
    let done = |all: &Params| LessonsDone::read(all.get(LessonsDone::NAME).unwrap_or_default());
    let own = named_values(device, settings::KEY);
    let merged = done(other_settings).numbers().fold(done(&own), LessonsDone::and);
    let added = merged.numbers().count() - done(&own).numbers().count();
    if added > 0 {
        device.set(settings::KEY, &own.with(LessonsDone::NAME, merged.write()).to_string())?;
    }
    Ok(added)
}
