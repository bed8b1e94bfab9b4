/// What the platform knows of the student. Any field may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Handshake {
    /// The save to go on from.
    pub save: String,
    /// The older one, if the platform and the browser's copy differ. A set takes from both.
    pub older_save: String,
    /// What tells this attempt from the student's others.
    pub attempt: String,
    /// The platform's id of the student.
    pub student: String,
    /// The id that the student played under before, which counts if the platform has none.
    pub typed: String,
}

/// How the student's work stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The save to keep, whole. Without one, the platform's stays as it is.
    pub save: Option<String>,
    /// The marks from 0 to 100, once there are any.
    pub marks: Option<usize>,
    /// The id that the work is done under. Often empty.
    pub student: String,
    /// The record of the best win, or else of the game so far. Perhaps empty.
    pub record: String,
    /// Whether this is a set in which some puzzle has no marks yet.
    pub is_partial: bool,
}

/// How far the best marks have come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delivery {
    /// Nothing is known to take marks.
    #[default]
    Nowhere,
    /// There are none yet, or they are on their way.
    Pending,
    /// The platform has stored them.
    Stored,
    /// The platform has stored them, but can't be reached with the moves that came after.
    MovesFailed,
    /// They were passed to a page that gives no receipt.
    Passed,
    /// The platform can't be reached, or refuses them.
    Failed,
}

impl Delivery {
    /// Whether the platform has the marks, as far as can be known.
    pub fn has_arrived(self) -> bool {
        matches!(self, Self::Stored | Self::MovesFailed | Self::Passed)
    }

    /// Whether some of the work has failed to reach the platform.
    pub fn is_failing(self) -> bool {
        matches!(self, Self::Failed | Self::MovesFailed)
    }
}

/// What a platform has opened the assignment for. Only a normal launch records anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LaunchMode {
    #[default]
    Normal,
    /// To look at an attempt that is closed.
    Review,
    /// To look at the assignment outside any attempt.
    Preview,
}

/// All that the page shows of a gradebook.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GradebookStatus {
    /// What the platform said, once it has answered. It may do so late, or never.
    pub handshake: Option<Handshake>,
    /// The student's best marks, from this visit or any before.
    pub best: Option<usize>,
    /// Whether the platform has them.
    pub delivery: Delivery,
    pub mode: LaunchMode,
    /// Whether the gradebook keeps the saves, so that the browser's own games must stay out of it.
    pub owns_saves: bool,
    /// Whether this is about one puzzle of a set.
    pub is_part: bool,
}

impl GradebookStatus {
    /// Whether no platform has answered in good time, so that only the browser has the work.
    pub fn is_silent(&self) -> bool {
        self.handshake.is_none() && self.delivery == Delivery::Nowhere
    }
}

/// A course platform that keeps a save and a score. It is never told a lower score than it is known
/// to have.
pub trait CoursePlatform {
    fn status(&self) -> GradebookStatus;

    fn report(&mut self, report: Report, now: f64);

    /// When [`wake`](Self::wake) should be called, if it should.
    fn alarm(&self) -> Option<f64>;

    /// Does what was put off until the alarm.
    fn wake(&mut self, now: f64);

    /// The page is closing. If it `may_return`, Back can revive it as it is.
    fn leave(&mut self, now: f64, may_return: bool);

    /// Removes the browser's copy of the student's work, and keeps none from now on.
    fn remove_copy(&mut self);
}
