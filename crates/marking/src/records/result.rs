//! What one submission's records came to, for the instructor and for the student.

use ninefold_core::{Link, ProblemSet};
use ninefold_protocol::class::RecordResult;

use super::{Attempt, replay_link};
use crate::export::Submission;
use crate::marks::{Decision, Marks};

/// The names of a [`SubmissionResult`]'s cells, in JSON and CSV alike.
pub const COLUMNS: [&str; 13] = [
    "student",
    "game",
    "board",
    "valid",
    "solved",
    "moves",
    "minimum",
    "assisted",
    "score",
    "message",
    "submitter",
    "source",
    "held",
];

/// What one submission's records came to.
#[derive(Clone, Debug, PartialEq)]
pub struct SubmissionResult {
    /// The place of its row among the [marks](Marks::rows).
    pub row: usize,
    /// As for one record. For a set, it sums up the puzzles.
    pub summary: RecordResult,
    /// Its best attempt at each puzzle.
    pub attempts: Vec<Option<Attempt>>,
    /// What is wrong with the things in it that are no attempt at any puzzle.
    faults: Vec<String>,
}

/// How a submission stands, in a word or two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The instructor has said that it doesn't count.
    Skipped,
    /// The instructor has given its mark.
    Given,
    /// A record in it is another student's, or may be.
    Copied,
    /// No mark is written for it yet, for any other reason.
    Held,
    /// Every puzzle is solved.
    Done,
    /// It has the student's own moves, but they don't finish everything.
    PartlyDone,
    /// It has no record that counts.
    NotDone,
    /// The export has nothing from this student.
    Empty,
}

impl SubmissionResult {
    pub(super) fn new(
        row: usize,
        submission: &Submission,
        own: &[Attempt],
        set: Option<&ProblemSet>,
    ) -> Self {
        let several = set.filter(|set| set.single().is_none());
        let mut attempts: Vec<Option<Attempt>> =
            vec![None; several.map_or(1, |set| set.puzzles().len())];
        for new in own {
            for &at in if several.is_some() { &new.checked.puzzles[..] } else { &[0] } {
                if attempts[at].as_ref().is_none_or(|old| new.rank() > old.rank()) {
                    attempts[at] = Some(new.clone());
                }
            }
        }
        let strays = own.iter().filter(|it| several.is_some() && it.checked.puzzles.is_empty());
        let mut faults: Vec<String> = strays.map(|it| it.checked.result.message.clone()).collect();
        faults.dedup();
        if own.is_empty() {
            faults.push(match (&submission.content.fault, submission.content.is_filled) {
                (Some(fault), _) => format!("No record was found. {fault}"),
                (None, true) => "No record was found.".into(),
                (None, false) => "Nothing was handed in here.".into(),
            });
        }
        let summary = match (several, &attempts[0]) {
            _ if own.is_empty() => {
                RecordResult { message: faults.concat(), ..RecordResult::default() }
            }
            (None, Some(best)) => judged(best),
            (set, _) => sum_up(set.expect("one puzzle takes any attempt"), &attempts, own, &faults),
        };
        Self { row, summary, attempts, faults }
    }

    /// The fields as text, in the order of [`COLUMNS`].
    pub fn cells(&self, marks: &Marks) -> Vec<String> {
        let row = &marks.rows[self.row];
        let own = [row.submitter.clone(), row.source.clone(), row.held.clone().unwrap_or_default()];
        [&self.summary.cells()[..], &own].concat()
    }

    /// How it stands among `marks`.
    pub fn standing(&self, marks: &Marks) -> Standing {
        let (row, attempts) = (&marks.rows[self.row], || self.attempts.iter().flatten());
        match row.decision {
            Some(Decision::Skip) => Standing::Skipped,
            Some(Decision::Mark { .. }) if row.held.is_none() => Standing::Given,
            _ if attempts().any(|it| it.is_disputed) => Standing::Copied,
            _ if row.held.is_some() => Standing::Held,
            _ if row.is_empty() => Standing::Empty,
            _ if self.summary.solved && self.summary.valid => Standing::Done,
            _ if attempts().any(Attempt::counts) => Standing::PartlyDone,
            _ => Standing::NotDone,
        }
    }

    /// What was right and what wasn't, with links into `site`. It names no other student.
    pub(super) fn feedback(&self, set: Option<&ProblemSet>, site: &str) -> String {
        let puzzle = |(at, attempt): (usize, &Option<Attempt>)| {
            let link = set.map(|set| &set.puzzles()[at]);
            let title = link.map_or("Your game".into(), Link::title);
            let number =
                if self.attempts.len() > 1 { format!("{}. ", at + 1) } else { String::new() };
            format!(
                "{number}{title}: {}",
                attempt.as_ref().map_or("no record.".into(), |it| verdict(it, site))
            )
        };
        let puzzles = self.attempts.iter().enumerate().map(puzzle);
        puzzles.chain(self.faults.iter().cloned()).collect::<Vec<_>>().join("\n")
    }
}

fn verdict(attempt: &Attempt, site: &str) -> String {
    let RecordResult { solved, moves, minimum, message, valid, .. } = &attempt.checked.result;
    let mut sentences = vec![format!("{}%.", attempt.marks())];
    if attempt.is_disputed {
        sentences.push("It isn't certain that this record is yours.".into());
    } else if *valid && *solved {
        sentences.push(format!("Solved. Moves: {moves}."));
        sentences.extend(minimum.map(|minimum| format!("The fewest possible: {minimum}.")));
    }
    sentences.extend(Some(message.clone()).filter(|it| !it.is_empty()));
    let replay = replay_link(&attempt.record).map(|link| format!("\n   Replay: {site}{link}"));
    sentences.join(" ") + &replay.unwrap_or_default()
}

/// The result of `attempt`, with what is known about whose it is.
fn judged(attempt: &Attempt) -> RecordResult {
    let result = &attempt.checked.result;
    let message = match &attempt.remark {
        Some(remark) if attempt.is_disputed => remark.clone(),
        Some(remark) => format!("{} {remark}", result.message).trim().into(),
        None => result.message.clone(),
    };
    RecordResult { valid: attempt.counts(), marks: attempt.marks(), message, ..result.clone() }
}

fn sum_up(
    set: &ProblemSet,
    best: &[Option<Attempt>],
    own: &[Attempt],
    faults: &[String],
) -> RecordResult {
    let results: Vec<Option<RecordResult>> =
        best.iter().map(|it| it.as_ref().map(judged)).collect();
    let found = || results.iter().flatten();
    let ids = found().chain(own.iter().map(|it| &it.checked.result)).map(|it| &it.student);
    let marks = Vec::from_iter(results.iter().map(|it| it.as_ref().map(|it| it.marks)));
    RecordResult {
        student: ids.into_iter().find(|id| !id.is_empty()).cloned().unwrap_or_default(),
        game: set.page().into(),
        valid: faults.is_empty() && found().all(|it| it.valid),
        solved: found().filter(|it| it.valid && it.solved).count() == best.len(),
        moves: found().map(|it| it.moves).sum(),
        assisted: found().any(|it| it.assisted),
        marks: set.percent(&marks),
        message: [notes(&results), faults.to_vec()].concat().join(" "),
        ..RecordResult::default()
    }
}

/// Each different message once, after the numbers of the puzzles that have it.
fn notes(results: &[Option<RecordResult>]) -> Vec<String> {
    let mut notes: Vec<(&str, Vec<String>)> = Vec::new();
    for (result, number) in results.iter().zip(1..) {
        let message = result.as_ref().map_or("no record.", |it| &it.message);
        match notes.iter_mut().find(|(other, _)| *other == message) {
            Some((_, numbers)) => numbers.push(format!("{number}")),
            None if !message.is_empty() => notes.push((message, vec![format!("{number}")])),
            None => {}
        }
    }
    let note = |(message, numbers): (&str, Vec<String>)| match &numbers[..] {
        [number] => format!("Puzzle {number}: {message}"),
        _ => format!("Puzzles {}: {message}", numbers.join(", ")),
    };
    notes.into_iter().map(note).collect()
}
