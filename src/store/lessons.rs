//! How far the player has come with the lessons.

use super::settings::Setting;

/// The lessons that the player has finished, by their numbers.
#[derive(Clone, PartialEq)]
pub struct LessonsDone(String);

impl LessonsDone {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, lesson: usize) -> bool {
        self.0.split(' ').any(|number| number.parse() == Ok(lesson))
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
