use super::fit;
use super::interface::{Handshake, Report};
use super::platform_state::PlatformState;
use crate::store::{Store, coursework, student};

/// One student's work on one assignment, as it should reach the platform.
///
/// Once it is known whose work it is, the browser keeps a copy. So a report that gets lost is made
/// good at the next visit, a second tab knows the marks of the first, and a game that is too long
/// for the platform resumes whole.
pub struct StudentWork<'a> {
    device: &'a dyn Store,
    /// The assignment's slot, and any that it had before.
    slots: Vec<String>,
    /// Whom the copy is kept for: the platform's student, or else the attempt that it gave back.
    owner: Option<String>,
    handshake: Option<Handshake>,
    state: PlatformState,
}

impl<'a> StudentWork<'a> {
    /// The work on the assignment in `slots`. `fresh` names the attempt, if this is a new one.
    pub fn new(device: &'a dyn Store, slots: Vec<String>, fresh: String) -> Self {
        let state = PlatformState { attempt: fresh, ..PlatformState::default() };
        Self { device, slots, owner: None, handshake: None, state }
    }

    pub(super) fn state(&self) -> &PlatformState {
        &self.state
    }

    pub(super) fn handshake(&self) -> Option<&Handshake> {
        self.handshake.as_ref()
    }

    /// Takes what the platform has `kept` for its `student`, who may have no name, in its `room` for
    /// a save. Of the work so far only the marks stay: the page chooses between the two games, and
    /// then reports again.
    pub(super) fn hear(&mut self, student: &str, kept: &PlatformState, room: usize) {
        let state = &mut self.state;
        if self.handshake.is_some() {
            state.best = state.best.max(kept.best);
            return;
        }
        let ids = [student, &state.student];
        if !ids.contains(&"") && !student::is_same(ids[0], ids[1]) {
            state.best = None;
        }
        if !kept.attempt.is_empty() {
            state.attempt.clone_from(&kept.attempt);
        }
        self.owner =
            [student, &kept.attempt].into_iter().find(|it| !it.is_empty()).map(String::from);

        let is_ahead = |copy: &PlatformState| (copy.best, copy.serial) > (kept.best, kept.serial);
        // The platform has only the end of this game, or had no room for it at all.
        let is_whole = |copy: &PlatformState| match fit::within(&copy.save, room) {
            Some(fitted) => fitted == kept.save,
            None => copy.best == kept.best,
        };
        let (old, older) = match self.copy() {
            Some(copy) if is_ahead(&copy) => (copy, kept.clone()),
            Some(copy) if is_whole(&copy) => {
                (PlatformState { save: copy.save, ..kept.clone() }, PlatformState::default())
            }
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
        let is_complete = self.state.is_complete() || old.is_complete();
        let is_partial = !is_complete && (self.state.is_partial || old.is_partial);
        self.state =
            PlatformState { best, attempt, is_partial, is_stored: false, is_owed: false, ..old };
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
            self.write_copy(&PlatformState { is_owed: copy.is_owed, ..self.state.clone() });
        }
    }

    /// Notes that a player is being given the marks, which may not arrive.
    pub(super) fn note_owed(&self) {
        if self.copy().is_none_or(|copy| copy.best <= self.state.best) {
            self.write_copy(&PlatformState { is_owed: true, ..self.state.clone() });
        }
    }

    pub(super) fn is_owed(&self) -> bool {
        self.copy().is_some_and(|copy| copy.is_owed)
    }

    /// Notes that the platform has stored `sent`, which a new attempt then doesn't inherit.
    pub(super) fn note_stored(&self, sent: &PlatformState) {
        if self
            .copy()
            .is_some_and(|copy| copy.best <= sent.best && (copy.is_owed || !copy.is_stored))
        {
            let is_stored = self.state == *sent;
            self.write_copy(&PlatformState { is_stored, ..self.state.clone() });
        }
    }

    /// Notes that the launch has ended well. Marks that are owed stay so.
    pub(super) fn note_closed(&self) {
        if let Some(copy) = self.copy().filter(|copy| copy.best <= self.state.best) {
            self.write_copy(&PlatformState { is_stored: true, ..copy });
        }
    }

    pub(super) fn remove_copy(&mut self) {
        if let Some(owner) = self.owner.take() {
            self.slots.iter().for_each(|slot| coursework::remove(self.device, slot, &owner));
        }
    }

    /// The browser's copy, if it is of this attempt or has reached no platform.
    fn copy(&self) -> Option<PlatformState> {
        let owner = self.owner.as_ref()?;
        let text = self.slots.iter().find_map(|slot| coursework::get(self.device, slot, owner))?;
        let copy = PlatformState::from_text(&text);
        (copy.attempt == self.state.attempt || !copy.is_stored).then_some(copy)
    }

    fn write_copy(&self, state: &PlatformState) {
        if let Some(owner) = &self.owner {
            // The platform's is the one that counts, and the student is told if that fails.
            let _ = coursework::put(self.device, &self.slots[0], owner, &state.to_text());
        }
    }
}
