/// What the platform knows of the student. Either field may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Greeting {
    /// The save that it has kept.
    pub save: String,
    /// The student's id.
    pub student: String,
}

/// How the student's work stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The save to keep. Without one, the platform's stays as it is.
    pub save: Option<String>,
    /// The marks from 0 to 100, once the game is won.
    pub marks: Option<usize>,
}

/// A course platform that keeps a save and a score. It is never told a lower score than before.
pub trait Gradebook {
    /// What the platform has said so far. It may speak late, or never.
    fn greeting(&self) -> Greeting;

    /// How many bytes a save may have.
    fn room(&self) -> usize;

    /// Whether the platform's save is the only one to trust, so that the browser keeps none.
    fn owns_saves(&self) -> bool;

    /// Passes on how the work stands.
    fn report(&mut self, report: Report, now: f64);

    /// When [`wake`](Self::wake) should be called, if it should.
    fn alarm(&self) -> Option<f64>;

    /// Does what was put off until the alarm.
    fn wake(&mut self, now: f64);

    /// The page is closing.
    fn leave(&mut self, now: f64);
}
