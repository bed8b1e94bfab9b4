//! Finding the puzzle that each of a class's records is an attempt at, and what it earns there.

use ninefold_core::{ProblemSet, Record, Refusal};
use ninefold_protocol::class::{CheckProgress, CheckRecords, CheckedRecord, RecordResult, fits};

use super::verifier::Verifier;
use crate::job::{Flow, Job};

/// The job that checks a class's records, one after another.
pub struct RecordChecker {
    set: Option<ProblemSet>,
    records: Vec<String>,
    /// One for each puzzle, or without a set one for all.
    verifiers: Vec<Verifier>,
    checked: Vec<CheckedRecord>,
    /// The puzzles that the record in hand is yet to be tried at, from the last to the one under way.
    candidates: Vec<usize>,
    /// The best that this record has come to so far.
    best: Option<CheckedRecord>,
}

impl RecordChecker {
    /// A job that has checked none yet.
    pub fn new(CheckRecords { set, records, effort }: CheckRecords) -> Result<Self, Refusal> {
        let links = match &set {
            Some(set) => set.puzzles().iter().cloned().map(Some).collect(),
            None => vec![None],
        };
        let verifier = |link| Verifier::new(link, effort);
        let verifiers = links.into_iter().map(verifier).collect::<Result<_, Refusal>>()?;
        let (checked, candidates) = (Vec::new(), Vec::new());
        Ok(Self { set, records, verifiers, checked, candidates, best: None })
    }

    /// Chooses the puzzles to try `text` at. It is settled at once if there are none.
    fn begin(&mut self, text: &str) {
        let several = self.set.as_ref().filter(|set| set.single().is_none());
        self.candidates = match (several, Record::parse(text)) {
            (Some(set), Ok(record)) => {
                let places = (0..set.puzzles().len()).rev();
                let found: Vec<usize> =
                    places.filter(|&at| fits(&record, &set.puzzles()[at])).collect();
                if found.is_empty() {
                    self.checked.push(stray(&record));
                }
                found
            }
            _ => vec![0],
        };
    }

    fn conclude(&mut self, puzzle: usize, result: RecordResult) {
        let is_placed =
            self.set.as_ref().is_some_and(|it| it.single().is_some() || !result.game.is_empty());
        let puzzles = Vec::from_iter(is_placed.then_some(puzzle));
        let Verifier { is_foreign, ref failure, .. } = self.verifiers[puzzle];
        let found = CheckedRecord { puzzles, is_foreign, result, failure: failure.clone() };
        let marks = |it: &CheckedRecord| it.result.valid.then_some(it.result.marks);
        match &mut self.best {
            // A set may have one board twice.
            Some(best) if marks(best).is_some() && marks(best) == marks(&found) => {
                best.puzzles.push(puzzle);
            }
            Some(best) if best.result.valid || !found.result.valid => {}
            best => *best = Some(found),
        }
    }
}

fn stray(record: &Record) -> CheckedRecord {
    let result = RecordResult {
        student: record.link.student().unwrap_or_default().into(),
        game: record.link.game().name.into(),
        board: record.start.to_string(),
        message: "This is none of the set's puzzles.".into(),
        ..RecordResult::default()
    };
    CheckedRecord { puzzles: Vec::new(), is_foreign: true, result, failure: None }
}

impl Job for RecordChecker {
    type Finding = CheckProgress;

    fn step(&mut self, budget: u64) -> Flow {
        let Some(text) = self.records.get(self.checked.len()).cloned() else { return Flow::Done };
        match self.candidates.last().copied() {
            None => self.begin(&text),
            Some(puzzle) => {
                let Some(result) = self.verifiers[puzzle].step(budget) else {
                    return Flow::Working;
                };
                self.conclude(puzzle, result);
                self.candidates.pop();
            }
        }
        match self.candidates.last() {
            Some(&next) => self.verifiers[next].begin(&text),
            None => self.checked.extend(self.best.take()),
        }
        Flow::Working
    }

    fn finding(&self) -> CheckProgress {
        match self.checked.len() {
            done if done < self.records.len() => CheckProgress::Working { done },
            _ => CheckProgress::Done(self.checked.clone()),
        }
    }
}
