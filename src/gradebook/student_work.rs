use super::interface::{Handshake, Report};
use super::platform_state::PlatformState;
use crate::store::{Store, coursework};

/// One student's work on one assignment, as it should reach the platform.
///
/// Once it is known whose work it is, the browser keeps a copy. So a report that gets lost is made
/// good at the next visit, and a second tab knows the marks of the first.
pub struct StudentWork<'a> {
    device: &'a dyn Store,
    /// The assignment.
    slot: String,
    /// Whom the copy is kept for: the platform's student, or else the attempt that it gave back.
    owner: Option<String>,
    handshake: Option<Handshake>,
    state: PlatformState,
}

impl<'a> StudentWork<'a> {
    /// The work on the assignment in `slot`. `fresh` names the attempt, if this is a new one.
    pub fn new(device: &'a dyn Store, slot: String, fresh: String) -> Self {
        let state = PlatformState { attempt: fresh, ..PlatformState::default() };
        Self { device, slot, owner: None, handshake: None, state }
    }

    pub(super) fn state(&self) -> &PlatformState {
        &self.state
    }

    pub(super) fn handshake(&self) -> Option<&Handshake> {
        self.handshake.as_ref()
    }

    /// Takes what the platform has `kept` for its `student`, who may have no name. Of the work so far
    /// only the marks stay: the page chooses between the two games, and then reports again.
    pub(super) fn hear(&mut self, student: &str, kept: &PlatformState) {
        let state = &mut self.state;
        if self.handshake.is_some() {
            state.best = state.best.max(kept.best);
            return;
        }
        let ids = [student, &state.student];
        if !ids.contains(&"") && !ids[0].eq_ignore_ascii_case(ids[1]) {
            state.best = None;
        }
        if !kept.attempt.is_empty() {
            state.attempt.clone_from(&kept.attempt);
        }
        self.owner =
            [student, &kept.attempt].into_iter().find(|it| !it.is_empty()).map(String::from);

        let is_ahead = |copy: &PlatformState| (copy.best, copy.serial) > (kept.best, kept.serial);
        let (old, older) = match self.copy() {
            Some(copy) if is_ahead(&copy) => (copy, kept.clone()),
            copy => (kept.clone(), copy.unwrap_or_default()),
        };
        let (best, attempt) = (self.state.best.max(old.best), self.state.attempt.clone());
        self.handshake = Some(Handshake {
            save: old.save.clone(),
            older_save: older.save,
            attempt: attempt.clone(),
            student: student.into(),
            typed: old.student.clone(),
        });
        self.state = PlatformState { best, attempt, is_stored: false, ..old };
    }

    pub(super) fn take(&mut self, Report { save, marks, student, is_partial, .. }: Report) {
        let copy = self.copy().unwrap_or_default();
        let next = PlatformState {
            save: save.unwrap_or_else(|| self.state.save.clone()),
            best: self.state.best.max(marks).max(copy.best),
            student,
            is_partial,
            ..self.state.clone()
        };
        if next != self.state {
            self.state = PlatformState { serial: next.serial.max(copy.serial) + 1, ..next };
            self.write_copy(&self.state);
        }
    }

    /// Notes that the platform has stored the state, which a new attempt then doesn't inherit.
    pub(super) fn note_stored(&self) {
        let is_covered = |copy: &PlatformState| copy.best <= self.state.best && !copy.is_stored;
        if self.copy().as_ref().is_some_and(is_covered) {
            self.write_copy(&PlatformState { is_stored: true, ..self.state.clone() });
        }
    }

    /// The browser's copy, if it is of this attempt or has reached no platform.
    fn copy(&self) -> Option<PlatformState> {
        let text = coursework::get(self.device, &self.slot, self.owner.as_ref()?)?;
        let copy = PlatformState::from_text(&text);
        (copy.attempt == self.state.attempt || !copy.is_stored).then_some(copy)
    }

    fn write_copy(&self, state: &PlatformState) {
        if let Some(owner) = &self.owner {
            // The platform's is the one that counts, and the student is told if that fails.
            let _ = coursework::put(self.device, &self.slot, owner, &state.to_text());
        }
    }
}
