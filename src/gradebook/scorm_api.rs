//! The calls and the values of SCORM 1.2.

pub const STUDENT: &str = "cmi.core.student_id";
pub const STATUS: &str = "cmi.core.lesson_status";
pub const SCORE: &str = "cmi.core.score.raw";
pub const DATA: &str = "cmi.suspend_data";

/// A platform's SCORM 1.2 player. A call that gives a `bool` says whether it succeeded.
pub trait ScormApi {
    /// `LMSInitialize`.
    fn initialize(&self) -> bool;
    /// `LMSGetValue`, unless the player fails.
    fn get(&self, element: &str) -> Option<String>;
    /// `LMSSetValue`.
    fn set(&self, element: &str, value: &str) -> bool;
    /// `LMSCommit`.
    fn commit(&self) -> bool;
    /// `LMSFinish`.
    fn finish(&self) -> bool;
    /// Finds out whether the platform's server can be reached. The answer comes later, and goes to
    /// [`Scorm::hear`](super::Scorm::hear).
    fn check_connection(&self);
}

/// A value for the player to keep.
#[derive(Clone)]
pub(super) struct Entry {
    pub element: &'static str,
    pub value: String,
}

impl Entry {
    /// Another value for the element, which does the least harm if it is the last to arrive.
    pub(super) fn other(&self) -> Option<Self> {
        let value = match (self.element, self.value.as_str()) {
            (SCORE, "0") => "0.01".into(),
            (SCORE, score) => format!("{}.99", whole_part(score)? - 1),
            (STATUS, "completed") => "incomplete".into(),
            (DATA, state) => state.replacen(' ', "&again=1 ", 1),
            _ => return None,
        };
        Some(Self { element: self.element, value })
    }
}

/// The whole part of a score such as `87.50`. Marks are whole, so the rest can't decide anything.
pub(super) fn whole_part(score: &str) -> Option<usize> {
    score.trim().split('.').next()?.parse().ok()
}

/// `HH:MM:SS`, with two to four digits of hours.
pub(super) fn timespan(milliseconds: f64) -> String {
    let seconds = (milliseconds / 1000.0) as usize;
    format!("{:02}:{:02}:{:02}", (seconds / 3600).min(9999), seconds / 60 % 60, seconds % 60)
}
