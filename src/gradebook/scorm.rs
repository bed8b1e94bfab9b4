use super::book::{Gradebook, Greeting, Report};

/// The most that SCORM 1.2 keeps in `cmi.suspend_data`.
const SUSPEND_DATA: usize = 4096;

/// How many milliseconds after a move the platform is asked to store it. Browsers drop requests
/// from a closing page, so that can't wait for the end.
const COMMIT_AFTER: f64 = 1000.0;

/// A platform's SCORM 1.2 player. A call that gives a `bool` says whether it succeeded.
pub trait ScormApi {
    /// `LMSInitialize`.
    fn initialize(&self) -> bool;
    /// `LMSGetValue`.
    fn get(&self, element: &str) -> String;
    /// `LMSSetValue`.
    fn set(&self, element: &str, value: &str) -> bool;
    /// `LMSCommit`.
    fn commit(&self) -> bool;
    /// `LMSFinish`.
    fn finish(&self) -> bool;
}

/// One launch of a SCORM package.
pub struct Scorm<A> {
    api: A,
    greeting: Greeting,
    began: f64,
    /// Whether this launch may write. One for review or browsing may not.
    is_graded: bool,
    is_open: bool,
    best: Option<usize>,
    commit_at: Option<f64>,
}

impl<A: ScormApi> Scorm<A> {
    /// Begins a launch, unless the platform refuses.
    pub fn open(api: A, now: f64) -> Option<Self> {
        if !api.initialize() {
            return None;
        }
        let mut scorm = Self {
            greeting: Greeting {
                save: api.get("cmi.suspend_data"),
                student: api.get("cmi.core.student_id"),
            },
            began: now,
            is_graded: !matches!(api.get("cmi.core.lesson_mode").as_str(), "review" | "browse"),
            is_open: true,
            best: whole_part(&api.get("cmi.core.score.raw")),
            commit_at: None,
            api,
        };
        // Or Moodle would complete the activity on exit.
        if matches!(scorm.api.get("cmi.core.lesson_status").as_str(), "" | "not attempted") {
            scorm.set("cmi.core.lesson_status", "incomplete");
        }
        scorm.set("cmi.core.exit", "suspend");
        scorm.commit(now);
        Some(scorm)
    }

    fn set(&self, element: &str, value: &str) {
        if self.is_graded && self.is_open {
            self.api.set(element, value);
        }
    }

    fn commit(&mut self, now: f64) {
        self.commit_at = None;
        self.set("cmi.core.session_time", &timespan(now - self.began));
        if self.is_open {
            self.api.commit();
        }
    }

    fn raise_score(&mut self, marks: usize) {
        if self.best.is_some_and(|best| best >= marks) {
            return;
        }
        self.best = Some(marks);
        self.set("cmi.core.score.min", "0");
        self.set("cmi.core.score.max", "100");
        self.set("cmi.core.score.raw", &marks.to_string());
        self.set("cmi.core.lesson_status", if marks == 100 { "passed" } else { "completed" });
    }
}

impl<A: ScormApi> Gradebook for Scorm<A> {
    fn greeting(&self) -> Greeting {
        self.greeting.clone()
    }

    fn room(&self) -> usize {
        SUSPEND_DATA
    }

    /// A save in the browser might be another student's, or an earlier attempt's.
    fn owns_saves(&self) -> bool {
        true
    }

    fn report(&mut self, report: Report, now: f64) {
        if let Some(save) = report.save {
            self.set("cmi.suspend_data", &save);
        }
        match report.marks {
            Some(marks) => {
                self.raise_score(marks);
                self.commit(now);
            }
            None => self.commit_at = self.commit_at.or(Some(now + COMMIT_AFTER)),
        }
    }

    fn alarm(&self) -> Option<f64> {
        self.commit_at
    }

    fn wake(&mut self, now: f64) {
        self.commit(now);
    }

    fn leave(&mut self, now: f64) {
        self.commit(now);
        if self.is_open {
            self.api.finish();
        }
        self.is_open = false;
    }
}

/// The whole part of a score such as `87.50`. Marks are whole, so the rest can't decide anything.
fn whole_part(score: &str) -> Option<usize> {
    score.trim().split('.').next()?.parse().ok()
}

/// `HH:MM:SS`, with two to four digits of hours.
fn timespan(milliseconds: f64) -> String {
    let seconds = (milliseconds / 1000.0) as usize;
    format!("{:02}:{:02}:{:02}", (seconds / 3600).min(9999), seconds / 60 % 60, seconds % 60)
}
