use ninefold_core::{ProblemSet, Record, Save};

use super::interface::{Delivery, GradebookStatus, Handshake, Report};
use super::set_save;
use crate::store::sets::{self, PuzzleWork};
use crate::store::{Store, games};

/// The owner of work that no platform has vouched for.
const BROWSER: &str = "";

/// One student's work on a problem set: from this visit, from the platform, and from the browser.
///
/// The puzzles report to it, and it reports to the gradebook as one assignment. On a shared computer
/// the browser's work may be someone else's. So that is only passed on if it was done under the
/// student's id, or in this attempt on the platform.
pub struct ScoreSheet<'a> {
    device: &'a dyn Store,
    set: ProblemSet,
    slots: Vec<String>,
    /// The work of this visit, and what the platform had.
    own: Vec<PuzzleWork>,
    status: GradebookStatus,
    /// Whether the browser has failed to store some of it.
    pub is_unsaved: bool,
}

impl<'a> ScoreSheet<'a> {
    /// The sheet of `set`, which has the student's id if it asks for one.
    pub fn new(device: &'a dyn Store, set: ProblemSet, twins_before: u32) -> Self {
        let slots: Vec<_> = set.puzzles().iter().map(|it| games::slot(it, twins_before)).collect();
        let own = vec![PuzzleWork::default(); slots.len()];
        Self { device, set, slots, own, status: GradebookStatus::default(), is_unsaved: false }
    }

    /// Takes how things stand with the gradebook, and the work that the platform kept.
    pub fn hear(&mut self, status: &GradebookStatus) {
        if let (None, Some(handshake)) = (&self.status.handshake, &status.handshake) {
            for (own, slot) in self.own.iter_mut().zip(&self.slots) {
                let kept = |save| set_save::work_in(save, &sets::short_name(slot));
                *own =
                    own.clone().merged(kept(&handshake.save)).merged(kept(&handshake.older_save));
            }
        }
        self.status = status.clone();
    }

    pub fn take(&mut self, at: usize, Report { save, marks, record, .. }: Report) {
        let (save, serial) = (save.unwrap_or_default(), self.work(at).serial + 1);
        self.own[at] = self.own[at].clone().merged(PuzzleWork { marks, serial, save, record });
        for owner in self.owners(true) {
            let mut work =
                sets::work(self.device, &self.slots[at], &owner).merged(self.own[at].clone());
            if owner == BROWSER {
                // That game is saved as any other is.
                work.save.clear();
            }
            self.is_unsaved |= sets::put_work(self.device, &self.slots[at], &owner, &work).is_err();
        }
    }

    /// The work on the puzzle at `at`, as the student is shown it.
    pub fn work(&self, at: usize) -> PuzzleWork {
        self.gathered(at, true)
    }

    fn gathered(&self, at: usize, is_for_show: bool) -> PuzzleWork {
        let stored = |owner: String| sets::work(self.device, &self.slots[at], &owner);
        let others = self.owners(is_for_show).into_iter().map(stored);
        others.fold(self.own[at].clone(), PuzzleWork::merged)
    }

    /// Whose stored work counts. Until a platform answers, the browser's is shown at least.
    fn owners(&self, is_for_show: bool) -> Vec<String> {
        let handshake = self.status.handshake.as_ref();
        let is_named = self.student().is_some() && !self.status.owns_saves;
        let browser = (is_named || is_for_show && handshake.is_none()).then(|| BROWSER.into());
        let attempt = handshake.map(|it| format!("{}/{}", it.student, it.attempt));
        attempt.into_iter().chain(browser).collect()
    }

    fn student(&self) -> Option<&str> {
        self.set.puzzles().iter().find_map(|puzzle| puzzle.student())
    }

    /// The record of the puzzle at `at`, if the moves behind it are at hand.
    pub fn record(&self, at: usize) -> Option<String> {
        let PuzzleWork { record, save, .. } = self.work(at);
        if !record.is_empty() {
            return Some(record);
        }
        let record =
            Record::new(&self.set.puzzles()[at], &Save::from_text(&save).ok()?.current.play);
        (record.folded == 0).then(|| record.to_string())
    }

    /// How things stand for the puzzle at `at` alone.
    pub fn status_of(&self, at: usize) -> GradebookStatus {
        let PuzzleWork { marks, save, .. } = self.work(at);
        let delivery = match self.status.delivery {
            Delivery::Stored | Delivery::Passed if marks.is_none() => Delivery::Pending,
            delivery => delivery,
        };
        let handshake = self.status.handshake.clone().map(|whole| Handshake { save, ..whole });
        GradebookStatus { handshake, best: marks, delivery, is_part: true, ..self.status.clone() }
    }

    /// What to tell a gradebook that has `room` bytes for a save, if anything.
    pub fn report(&self, room: usize) -> Option<Report> {
        let works: Vec<PuzzleWork> =
            (0..self.slots.len()).map(|at| self.gathered(at, false)).collect();
        let marks: Vec<Option<usize>> = works.iter().map(|work| work.marks).collect();
        let is_begun = works.iter().any(|work| work.serial > 0);
        let kept = self.status.handshake.as_ref().map_or("", |handshake| &handshake.save);
        let is_newer_release = kept.starts_with("version=") && !kept.starts_with("version=1&");
        let named = self.slots.iter().map(|slot| sets::short_name(slot)).zip(works).collect();
        is_begun.then(|| Report {
            save: (!is_newer_release).then(|| set_save::to_text(named, room)),
            marks: marks.iter().any(Option::is_some).then(|| self.set.percent(&marks)),
            student: self.student().unwrap_or_default().into(),
            record: String::new(),
            is_partial: marks.contains(&None),
        })
    }
}
