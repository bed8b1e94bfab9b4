//! Finding the puzzle that each of a class's records is a try at, and what it earns there.

use std::time::Duration;

use ninefold_core::{Record, Refusal, Reply, Set};
use ninefold_protocol::class::{Check, Checked, Finding, fits};

use crate::verify::{Row, Verifier};
use crate::{Flow, Job};

pub(super) struct Checker {
    set: Option<Set>,
    records: Vec<String>,
    /// One for each puzzle, or without a set one for all.
    verifiers: Vec<Verifier>,
    findings: Vec<Finding>,
    /// The puzzles that the record in hand is yet to be tried at, from the last to the one under way.
    candidates: Vec<usize>,
    /// The best that this record has come to so far.
    best: Option<Finding>,
}

impl Checker {
    pub fn new(Check { set, records, effort }: Check) -> Result<Self, Refusal> {
        let links = match &set {
            Some(set) => set.puzzles().iter().cloned().map(Some).collect(),
            None => vec![None],
        };
        let effort = Duration::from_millis(effort.into());
        let verifier = |link| Ok(Verifier::new(link)?.bounded(effort));
        let verifiers = links.into_iter().map(verifier).collect::<Result<_, Refusal>>()?;
        let (findings, candidates) = (Vec::new(), Vec::new());
        Ok(Self { set, records, verifiers, findings, candidates, best: None })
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
                    self.findings.push(stray(&record));
                }
                found
            }
            _ => vec![0],
        };
    }

    fn conclude(&mut self, puzzle: usize, row: Row) {
        let is_placed =
            self.set.as_ref().is_some_and(|it| it.single().is_some() || !row.game.is_empty());
        let found = Finding { puzzles: Vec::from_iter(is_placed.then_some(puzzle)), row };
        match &mut self.best {
            // A set may have one board twice.
            Some(best)
                if best.row.valid && found.row.valid && best.row.marks == found.row.marks =>
            {
                best.puzzles.push(puzzle);
            }
            Some(best) if best.row.valid || !found.row.valid => {}
            best => *best = Some(found),
        }
    }
}

fn stray(record: &Record) -> Finding {
    let row = Row {
        student: record.link.student().unwrap_or_default().into(),
        game: record.link.game().name.into(),
        board: record.start.to_string(),
        message: "This is none of the set's puzzles.".into(),
        ..Row::default()
    };
    Finding { puzzles: Vec::new(), row }
}

impl Job for Checker {
    fn step(&mut self, budget: u64) -> Flow {
        let Some(text) = self.records.get(self.findings.len()).cloned() else { return Flow::Done };
        match self.candidates.last().copied() {
            None => self.begin(&text),
            Some(puzzle) if self.verifiers[puzzle].step(budget) == Flow::Done => {
                self.conclude(puzzle, self.verifiers[puzzle].row());
                self.candidates.pop();
            }
            Some(_) => return Flow::Working,
        }
        match self.candidates.last() {
            Some(&next) => self.verifiers[next].begin(&text),
            None => self.findings.extend(self.best.take()),
        }
        Flow::Working
    }

    fn reply(&self) -> Reply {
        match self.findings.len() {
            done if done < self.records.len() => Checked::Some(done).into_reply(),
            _ => Checked::All(self.findings.clone()).into_reply(),
        }
    }
}
