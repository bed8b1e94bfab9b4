use super::interface::{CoursePlatform, Delivery, GradebookStatus, Report};
use super::platform_state::PlatformState;
use super::student_work::StudentWork;

/// The most that SCORM 1.2 keeps in `cmi.suspend_data`.
const SUSPEND_DATA: usize = 4096;

/// The room that a state takes beside its save.
const HEAD: usize = 80;

/// How many milliseconds after a move the platform is asked to store it. Browsers drop requests
/// from a closing page, so that can't wait for the end.
const COMMIT_AFTER: f64 = 1000.0;

/// How many milliseconds after a failure the next try comes. The last is repeated for ever.
const RETRY_AFTER: [f64; 6] = [250.0, 500.0, 1000.0, 2000.0, 4000.0, 8000.0];

/// How many tries a player gets to appear before the student is told that it hasn't.
const GRACE: usize = 3;

const STUDENT: &str = "cmi.core.student_id";
const STATUS: &str = "cmi.core.lesson_status";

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
}

/// One launch of a SCORM package.
pub struct Scorm<'a, A> {
    api: A,
    work: StudentWork<'a>,
    began: f64,
    /// What the player said when the launch began, once it has.
    launch: Option<Launch>,
    /// The marks that the player has said it stored.
    stored: Option<usize>,
    /// How many tries in a row have failed.
    failures: usize,
    due: Option<f64>,
    is_over: bool,
}

#[derive(Clone, Copy)]
struct Launch {
    /// Whether it is for review or browsing, and so may not write.
    is_review: bool,
    /// Whether the student has never been here.
    is_first: bool,
    /// Whether the player was last told of a set that wasn't finished.
    is_partial: bool,
    /// The player's own score, where it gives that back.
    score: Option<usize>,
}

impl<'a, A: ScormApi> Scorm<'a, A> {
    /// Begins a launch, and keeps trying if the player refuses or isn't there yet.
    pub fn open(api: A, work: StudentWork<'a>, now: f64) -> Self {
        let (launch, stored, due) = (None, None, None);
        let mut scorm =
            Self { api, work, began: now, launch, stored, failures: 0, due, is_over: false };
        scorm.wake(now);
        scorm
    }

    fn begin(&mut self) -> Option<Launch> {
        // After a reload of the frame alone, a player refuses because it is still running.
        if !self.api.initialize() && self.api.get(STUDENT)?.is_empty() {
            return None;
        }
        let get = |element| self.api.get(element).unwrap_or_default();
        let data = self.api.get("cmi.suspend_data")?;
        let mut kept = PlatformState::from_text(&data);
        let launch = Launch {
            is_partial: kept.is_partial,
            is_review: matches!(get("cmi.core.lesson_mode").as_str(), "review" | "browse"),
            is_first: data.is_empty() && matches!(get(STATUS).as_str(), "" | "not attempted"),
            score: whole_part(&get("cmi.core.score.raw")).filter(|&score| score > 0),
        };
        kept.best = kept.best.max(launch.score);
        if launch.is_review {
            self.stored = kept.best;
        }
        self.work.hear(get(STUDENT).trim(), &kept);
        Some(launch)
    }

    /// Has the player store the student's work, and says whether it did.
    fn deliver(&mut self, now: f64) -> bool {
        if self.launch.is_none() {
            self.launch = self.begin();
        } else if self.failures > 0 {
            // The player's own page may have ended the launch.
            self.api.initialize();
        }
        let Some(launch) = self.launch else { return false };
        if launch.is_review {
            return true;
        }
        let has_state = self.write_state();
        let has_marks = self.write_marks(launch);
        // These two are a courtesy, which not every player takes.
        self.api.set("cmi.core.exit", "suspend");
        self.api.set("cmi.core.session_time", &timespan(now - self.began));
        if !self.api.commit() {
            return false;
        }
        if has_marks {
            let PlatformState { best, is_partial, .. } = *self.work.state();
            self.stored = best;
            self.launch = Some(Launch { is_first: false, is_partial, ..launch });
        }
        if has_marks && has_state {
            self.work.note_stored();
        }
        has_marks && has_state
    }

    fn write_state(&self) -> bool {
        let state = PlatformState { student: String::new(), ..self.work.state().clone() };
        let text = state.to_text();
        // A newer release's state, and an older one that leaves no room, stay as they are.
        let is_foreign = !state.save.is_empty() && !state.save.starts_with("version=1&");
        is_foreign || text.len() > SUSPEND_DATA || self.api.set("cmi.suspend_data", &text)
    }

    fn write_marks(&self, launch: Launch) -> bool {
        let PlatformState { best, is_partial, .. } = *self.work.state();
        let better = best.filter(|_| best > self.stored.max(launch.score));
        let has_score = better.is_none_or(|best| {
            self.api.set("cmi.core.score.min", "0");
            self.api.set("cmi.core.score.max", "100");
            self.api.set("cmi.core.score.raw", &best.to_string())
        });
        // Moodle opens what is completed for review only, so a set isn't until each puzzle is done.
        let is_done = best.is_some() && !is_partial;
        has_score
            && match is_done {
                // Or Moodle would complete the activity on exit.
                false if launch.is_first => self.api.set(STATUS, "incomplete"),
                // Moodle's default rule of completion takes no other status, not even `passed`.
                true if better.is_some() || launch.is_partial => self.api.set(STATUS, "completed"),
                _ => true,
            }
    }

    fn is_review(&self) -> bool {
        self.launch.is_some_and(|launch| launch.is_review)
    }

    fn delivery(&self) -> Delivery {
        let best = self.work.state().best;
        let grace = if self.launch.is_some() { 0 } else { GRACE };
        match () {
            () if best.is_some() && self.stored >= best => Delivery::Stored,
            () if self.is_review() && best.is_none() => Delivery::Nowhere,
            () if self.is_review() || self.is_over || self.failures > grace => Delivery::Failed,
            () => Delivery::Pending,
        }
    }
}

impl<A: ScormApi> CoursePlatform for Scorm<'_, A> {
    fn status(&self) -> GradebookStatus {
        GradebookStatus {
            handshake: self.work.handshake().cloned(),
            best: self.work.state().best,
            delivery: self.delivery(),
            is_review: self.is_review(),
            owns_saves: self.launch.is_some(),
            is_part: false,
        }
    }

    fn room(&self) -> usize {
        SUSPEND_DATA - HEAD
    }

    fn report(&mut self, report: Report, now: f64) {
        let before = self.work.state().best;
        // Of a review, only better marks are worth taking to the next attempt.
        if self.is_review() && report.marks <= before {
            return;
        }
        self.work.take(report);
        if self.work.state().best > before {
            self.wake(now);
        } else if !self.is_over {
            self.due = self.due.or(Some(now + COMMIT_AFTER));
        }
    }

    fn alarm(&self) -> Option<f64> {
        self.due
    }

    fn wake(&mut self, now: f64) {
        self.due = None;
        if self.is_over || self.deliver(now) {
            self.failures = 0;
        } else {
            self.due = Some(now + RETRY_AFTER[self.failures.min(RETRY_AFTER.len() - 1)]);
            self.failures += 1;
        }
    }

    fn leave(&mut self, now: f64, may_return: bool) {
        self.wake(now);
        if !may_return && !self.is_over {
            (self.is_over, self.due) = (true, None);
            if self.launch.is_some() {
                self.api.finish();
            }
        }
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
