use super::fit;
use super::interface::{CoursePlatform, Delivery, GradebookStatus, LaunchMode, Report};
use super::platform_state::PlatformState;
use super::scorm_api::{DATA, Entry, SCORE, STATUS, STUDENT, ScormApi, timespan, whole_part};
use super::student_work::StudentWork;

/// The room for a save: SCORM 1.2 keeps 4,096 characters, and the rest of a state takes up to 80.
pub(crate) const ROOM: usize = 4096 - 80;

/// How many milliseconds after a move the platform is asked to store it. Browsers drop requests
/// from a closing page, so that can't wait for the end.
const COMMIT_AFTER: f64 = 1000.0;

/// How many milliseconds after a failure the next try comes. The last is repeated for ever.
const RETRY_AFTER: [f64; 6] = [250.0, 500.0, 1000.0, 2000.0, 4000.0, 8000.0];

/// How many tries a player gets to appear before the student is told that it hasn't.
const GRACE: usize = 3;

/// One launch of a SCORM package.
///
/// A player's word isn't enough: Moodle's says that it has committed when there is no connection.
/// So a commit counts only once the platform's server has been reached after it.
pub struct Scorm<'a, A> {
    api: A,
    work: StudentWork<'a>,
    began: f64,
    /// What the player said when the launch began, once it has.
    launch: Option<Launch>,
    /// The last save that was short enough for the platform.
    fitted: String,
    /// The marks that the platform is known to have.
    stored: Marks,
    /// The state that was last committed, until that is known to have arrived or not.
    sent: Option<PlatformState>,
    /// How many checks of the connection are yet to be answered.
    checks: usize,
    /// Whether the player may be showing values that never reached its server.
    is_in_doubt: bool,
    /// How many tries in a row have failed.
    failures: usize,
    due: Option<f64>,
    is_over: bool,
}

#[derive(Clone, Copy)]
struct Launch {
    mode: LaunchMode,
    /// Whether the player has no status for this attempt yet.
    is_unattempted: bool,
    /// The marks that the player shows, where it gives its score back.
    shown: Marks,
}

/// What the score and the status are made from.
#[derive(Clone, Copy, Default, PartialEq)]
struct Marks {
    best: Option<usize>,
    /// Moodle opens what is completed for review only, so a set isn't until each puzzle has marks.
    is_completed: bool,
}

impl Marks {
    fn of(state: &PlatformState) -> Self {
        Self { best: state.best, is_completed: state.is_complete() }
    }

    fn covers(self, other: Self) -> bool {
        self.best >= other.best && self.is_completed >= other.is_completed
    }
}

impl<'a, A: ScormApi> Scorm<'a, A> {
    /// Begins a launch, and keeps trying if the player refuses or isn't there yet.
    pub fn open(api: A, work: StudentWork<'a>, now: f64) -> Self {
        let mut scorm = Self {
            api,
            work,
            began: now,
            launch: None,
            fitted: String::new(),
            stored: Marks::default(),
            sent: None,
            checks: 0,
            is_in_doubt: false,
            failures: 0,
            due: None,
            is_over: false,
        };
        scorm.wake(now);
        scorm
    }

    /// Takes the answer to [`ScormApi::check_connection`].
    pub fn hear(&mut self, is_connected: bool, now: f64) {
        self.checks -= 1;
        if !is_connected {
            self.fail(now);
        } else if self.checks == 0
            && let Some(sent) = self.sent.take()
        {
            (self.stored, self.failures) = (Marks::of(&sent), 0);
            self.work.note_stored(&sent);
        }
    }

    fn begin(&mut self) -> Option<Launch> {
        // After a reload of the frame alone, a player refuses because it is still running.
        if !self.api.initialize() && self.api.get(STUDENT)?.is_empty() {
            return None;
        }
        let get = |element| self.api.get(element).unwrap_or_default();
        let (data, status) = (self.api.get(DATA)?, get(STATUS));
        let mode = match get("cmi.core.lesson_mode").as_str() {
            "review" => LaunchMode::Review,
            "browse" => LaunchMode::Preview,
            _ => LaunchMode::Normal,
        };
        let shown = Marks {
            best: whole_part(&get(SCORE)).filter(|&score| score > 0),
            is_completed: matches!(status.as_str(), "completed" | "passed" | "failed"),
        };
        let mut kept = PlatformState::from_text(&data);
        kept.best = kept.best.max(shown.best);
        self.work.hear(get(STUDENT).trim(), &kept, ROOM);

        // The player outlasts a reload of the frame, and then shows what it has failed to send.
        self.is_in_doubt = mode == LaunchMode::Normal && self.work.is_owed();
        let shown = if self.is_in_doubt { Marks::default() } else { shown };
        self.stored = if mode == LaunchMode::Normal { shown } else { Marks::of(&kept) };
        self.fitted = kept.save;
        let is_unattempted = status == "not attempted" || status.is_empty() && data.is_empty();
        Some(Launch { mode, is_unattempted, shown })
    }

    /// Has the player commit the student's work, and says whether it agreed.
    fn commit(&mut self, launch: Launch, now: f64) -> bool {
        let state = self.work.state().clone();
        let entries = [self.state_entry(&state), self.mark_entries(launch)].concat();
        if !self.stored.covers(Marks::of(&state)) {
            self.work.note_owed();
        }
        let is_ready = !self.is_in_doubt || self.unsettle(&entries);
        let is_taken = self.set(&entries);
        // These are a courtesy, which not every player takes.
        if entries.iter().any(|entry| entry.element == SCORE) {
            self.api.set("cmi.core.score.min", "0");
            self.api.set("cmi.core.score.max", "100");
        }
        self.api.set("cmi.core.exit", "suspend");
        self.api.set("cmi.core.session_time", &timespan(now - self.began));
        let has_agreed = self.api.commit() && is_ready && is_taken;
        if has_agreed {
            (self.sent, self.launch) =
                (Some(state), Some(Launch { is_unattempted: false, ..launch }));
        }
        has_agreed
    }

    /// Offers the player each of the `entries`, and says whether it took them all.
    fn set(&self, entries: &[Entry]) -> bool {
        entries.iter().filter(|entry| !self.api.set(entry.element, &entry.value)).count() == 0
    }

    /// Commits other values for the `entries` that the player already shows, and says whether it
    /// took them. Moodle's sends only what has changed since its last try, even if that failed.
    fn unsettle(&self, entries: &[Entry]) -> bool {
        let is_shown = |entry: &&Entry| self.api.get(entry.element).as_ref() == Some(&entry.value);
        let others: Vec<Entry> = entries.iter().filter(is_shown).filter_map(Entry::other).collect();
        let is_taken = self.set(&others);
        if !others.is_empty() {
            self.api.commit();
        }
        is_taken
    }

    fn state_entry(&mut self, state: &PlatformState) -> Vec<Entry> {
        // A newer release's state, and an older one that leaves no room, stay as they are.
        if !state.save.is_empty() && !state.save.starts_with("version=1&") {
            return Vec::new();
        }
        if let Some(fitted) = fit::within(&state.save, ROOM) {
            self.fitted = fitted;
        }
        let (save, student) = (self.fitted.clone(), String::new());
        let value = PlatformState { save, student, ..state.clone() }.to_text();
        Vec::from_iter((self.fitted.len() <= ROOM).then_some(Entry { element: DATA, value }))
    }

    fn mark_entries(&self, launch: Launch) -> Vec<Entry> {
        let marks = Marks::of(self.work.state());
        let score = marks.best.filter(|_| marks.best > self.stored.best.max(launch.shown.best));
        let status = match marks.is_completed {
            // Moodle's default rule of completion takes no other status, not even `passed`.
            true => (!self.stored.covers(marks) || launch.is_unattempted).then_some("completed"),
            // Or Moodle would complete the activity on exit.
            false => launch.is_unattempted.then_some("incomplete"),
        };
        let score = score.map(|best| Entry { element: SCORE, value: best.to_string() });
        score
            .into_iter()
            .chain(status.map(|it| Entry { element: STATUS, value: it.into() }))
            .collect()
    }

    fn fail(&mut self, now: f64) {
        (self.sent, self.is_in_doubt) = (None, true);
        let pause = RETRY_AFTER[self.failures.min(RETRY_AFTER.len() - 1)];
        self.due = (!self.is_over).then_some(now + pause);
        self.failures += 1;
    }

    fn mode(&self) -> LaunchMode {
        self.launch.map(|launch| launch.mode).unwrap_or_default()
    }

    fn delivery(&self) -> Delivery {
        let marks = Marks::of(self.work.state());
        let is_stored = marks.best.is_some() && self.stored.covers(marks);
        let is_failing = self.failures > if self.launch.is_some() { 0 } else { GRACE };
        let is_read_only = self.mode() != LaunchMode::Normal;
        match () {
            () if is_stored && is_failing => Delivery::MovesFailed,
            () if is_stored => Delivery::Stored,
            () if is_read_only && marks.best.is_none() => Delivery::Nowhere,
            () if is_read_only || self.is_over || is_failing => Delivery::Failed,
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
            mode: self.mode(),
            owns_saves: self.launch.is_some(),
            is_part: false,
        }
    }

    fn report(&mut self, report: Report, now: f64) {
        let before = Marks::of(self.work.state());
        // Of a review or a preview, only better marks are worth taking to the next attempt.
        if self.mode() != LaunchMode::Normal && report.marks <= before.best {
            return;
        }
        self.work.take(report);
        if !before.covers(Marks::of(self.work.state())) {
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
        if self.is_over {
            return;
        }
        if self.launch.is_none() {
            self.launch = self.begin();
        } else if self.failures > 0 {
            // The player's own page may have ended the launch.
            self.api.initialize();
        }
        let Some(launch) = self.launch else { return self.fail(now) };
        if launch.mode != LaunchMode::Normal {
            self.failures = 0;
        } else if self.commit(launch, now) {
            (self.is_in_doubt, self.checks) = (false, self.checks + 1);
            self.api.check_connection();
        } else {
            self.fail(now);
        }
    }

    fn leave(&mut self, now: f64, may_return: bool) {
        self.wake(now);
        if !may_return && !self.is_over {
            (self.is_over, self.due) = (true, None);
            // No check is answered now, so a player that hasn't failed is taken at its word.
            if self.sent.is_some() && self.failures == 0 {
                self.work.note_closed();
            }
            // Moodle completes an attempt that finishes with no status, even in a preview.
            if self.launch.is_some_and(|it| it.mode != LaunchMode::Preview && !it.is_unattempted) {
                self.api.finish();
            }
        }
    }

    fn remove_copy(&mut self) {
        self.work.remove_copy();
    }
}
