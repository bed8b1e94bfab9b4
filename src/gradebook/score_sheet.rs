use ninefold_core::{Link, ProblemSet, Record, Save};

use super::interface::{Delivery, GradebookStatus, Handshake, Report};
use super::set_save;
use crate::store::sets::{self, PuzzleWork};
use crate::store::{Place, Store, Stores, student};

/// The owner of work that no platform has vouched for.
const BROWSER: &str = "";

/// One student's work on a problem set: from this visit, from the platform, and from the browser.
///
/// The puzzles report to it, and it reports to the gradebook as one assignment. On a shared computer
/// the browser has other students' work too. So the sheet takes only what was done under the
/// student's id, in their turn if the set asks for no id, or in this attempt on the platform.
pub struct ScoreSheet<'a> {
    device: &'a dyn Store,
    set: ProblemSet,
    place: Place,
    /// The slots of the puzzles' links.
    slots: Vec<String>,
    /// The work of this visit, and what the platform had.
    own: Vec<PuzzleWork>,
    status: GradebookStatus,
    /// Whether the browser has failed to store some of it.
    pub is_unsaved: bool,
}

impl<'a> ScoreSheet<'a> {
    /// The sheet of `set`, which has the student's id if it asks for one.
    pub fn new(device: &'a dyn Store, set: ProblemSet, place: Place) -> Self {
        let slots: Vec<_> = set.puzzles().iter().map(Link::slot).collect();
        let (own, status) = (vec![PuzzleWork::default(); slots.len()], GradebookStatus::default());
        Self { device, set, place, slots, own, status, is_unsaved: false }
    }

    /// Takes how things stand with the gradebook, and the work that the platform kept.
    pub fn hear(&mut self, status: &GradebookStatus) {
        if let (None, Some(handshake)) = (&self.status.handshake, &status.handshake) {
            for save in [&handshake.save, &handshake.older_save] {
                for (name, work) in set_save::read(save).unwrap_or_default() {
                    for at in self.places_of(&name) {
                        self.own[at] = self.own[at].clone().merged(work.clone());
                    }
                }
            }
        }
        self.status = status.clone();
    }

    pub fn status(&self) -> &GradebookStatus {
        &self.status
    }

    /// Whether any of the work is from this visit or from the platform.
    pub fn has_own_work(&self) -> bool {
        self.own.iter().any(|work| work.serial > 0)
    }

    /// What a platform knows the puzzle at `at` by.
    fn name(&self, at: usize) -> String {
        sets::short_name(&self.place.among_twins(&self.slots[at]))
    }

    fn places_of(&self, name: &str) -> Vec<usize> {
        (0..self.slots.len()).filter(|&at| self.name(at) == name).collect()
    }

    /// Takes the report of the puzzle at `at`, which is being played.
    pub fn take(&mut self, at: usize, report: Report) {
        self.keep(at, report, true);
    }

    /// Takes work from a record or from another id, unless the sheet has as much. Says whether it did.
    pub fn adopt(&mut self, at: usize, report: Report) -> bool {
        let moves = |record: &str| Record::parse(record).map(|it| it.moves.split(' ').count()).ok();
        let (marks, record) = (self.work(at).marks, self.record(at).unwrap_or_default());
        let is_news = match (report.marks, marks) {
            (None, None) => self.work(at).serial == 0 || moves(&report.record) > moves(&record),
            (new, old) => new > old || new == old && self.work(at).record.is_empty(),
        };
        if is_news {
            self.keep(at, report, false);
        }
        is_news
    }

    /// Adopts the work on each puzzle that was done under another id.
    pub fn adopt_all(&mut self, works: Vec<Option<PuzzleWork>>) {
        for (at, work) in works.into_iter().enumerate() {
            let Some(PuzzleWork { marks, save, record, .. }) = work else { continue };
            let link = self.set.puzzles()[at].clone();
            let record = Record::parse(&record).map(|it| Record { link, ..it }.to_string());
            let (save, record) = (Some(save), record.unwrap_or_default());
            self.adopt(at, Report { save, marks, record, ..Report::default() });
        }
    }

    fn keep(&mut self, at: usize, Report { save, marks, record, .. }: Report, is_open: bool) {
        let (save, serial) = (save.unwrap_or_default(), self.work(at).serial + 1);
        self.own[at] = self.own[at].clone().merged(PuzzleWork { marks, serial, save, record });
        for (place, owner) in self.owners() {
            let mut work = self.stored(at, &place, &owner).merged(self.own[at].clone());
            if owner == BROWSER && is_open {
                // That game is saved as any other is.
                work.save.clear();
            }
            // A platform that answers knows whose work it is, so the next student needn't be asked.
            if owner != BROWSER || self.student().is_some() || self.status.handshake.is_none() {
                let slot = place.slot(&self.slots[at]);
                self.is_unsaved |= sets::put_work(self.device, &slot, &owner, &work).is_err();
            }
        }
    }

    /// The work on the puzzle at `at`.
    pub fn work(&self, at: usize) -> PuzzleWork {
        let stored =
            self.owners().into_iter().map(|(place, owner)| self.stored(at, &place, &owner));
        stored.fold(self.own[at].clone(), PuzzleWork::merged)
    }

    /// The marks of each puzzle.
    pub fn marks(&self) -> Vec<Option<usize>> {
        (0..self.slots.len()).map(|at| self.work(at).marks).collect()
    }

    fn stored(&self, at: usize, place: &Place, owner: &str) -> PuzzleWork {
        let slots = place.slots(&self.slots[at]);
        slots.iter().find_map(|slot| sets::work(self.device, slot, owner)).unwrap_or_default()
    }

    /// Whose stored work counts, and where that is.
    fn owners(&self) -> Vec<(Place, String)> {
        let attempt = self.status.handshake.as_ref();
        let attempt =
            attempt.map(|it| (self.place.at_turn(0), format!("{}/{}", it.student, it.attempt)));
        let browser = (!self.status.owns_saves).then(|| (self.place.clone(), BROWSER.into()));
        attempt.into_iter().chain(browser).collect()
    }

    /// The turns of others that have more than this sheet. One of them may be this student's.
    pub fn other_turns(&self) -> Vec<u32> {
        let has_more = |&turn: &u32| {
            (0..self.slots.len()).any(|at| {
                let (other, own) =
                    (self.stored(at, &self.place.at_turn(turn), BROWSER), &self.own[at]);
                other.marks > own.marks || other.serial > own.serial
            })
        };
        let turns = sets::turns(self.device, &self.set, &self.place).into_iter();
        let others = turns.filter(|&turn| turn != self.place.turn && !self.status.owns_saves);
        others.filter(has_more).collect()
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

    /// One record for all puzzles: theirs, with spaces between them.
    pub fn whole_record(&self) -> String {
        Vec::from_iter((0..self.slots.len()).filter_map(|at| self.record(at))).join(" ")
    }

    /// How things stand for the puzzle at `at` alone.
    pub fn status_of(&self, at: usize) -> GradebookStatus {
        let PuzzleWork { marks, save, .. } = self.work(at);
        let delivery = match self.status.delivery {
            Delivery::Stored | Delivery::Passed if marks.is_none() => Delivery::Pending,
            Delivery::MovesFailed if marks.is_none() => Delivery::Failed,
            delivery => delivery,
        };
        let handshake = self.status.handshake.clone().map(|whole| Handshake { save, ..whole });
        GradebookStatus { handshake, best: marks, delivery, is_part: true, ..self.status.clone() }
    }

    /// What to tell the gradebook, if anything.
    pub fn report(&self) -> Option<Report> {
        let works: Vec<_> =
            (0..self.slots.len()).map(|at| (self.name(at), self.work(at))).collect();
        let marks: Vec<Option<usize>> = works.iter().map(|(_, work)| work.marks).collect();
        let is_begun = works.iter().any(|(_, work)| work.serial > 0);
        let kept = self.status.handshake.as_ref().map_or("", |handshake| &handshake.save);
        let is_newer_release = kept.starts_with("version=") && !kept.starts_with("version=1&");
        is_begun.then(|| Report {
            save: (!is_newer_release).then(|| set_save::to_text(&works)),
            marks: marks.iter().any(Option::is_some).then(|| self.set.percent(&marks)),
            student: self.student().unwrap_or_default().into(),
            record: String::new(),
            is_partial: marks.contains(&None),
        })
    }

    /// Removes all of this student's work on the set from the browser.
    pub fn remove(&self, tab: &dyn Store) {
        for (link, own_slot) in self.set.puzzles().iter().zip(&self.slots) {
            for (place, owner) in self.owners() {
                let slots = place.slots(own_slot);
                slots.iter().for_each(|slot| sets::remove_work(self.device, slot, &owner));
            }
            if link.student().is_some() || !self.status.owns_saves {
                for slot in self.place.slots(own_slot) {
                    student::remove_games(Stores { device: self.device, tab }, &slot);
                }
            }
        }
    }
}
