//! What each submission's records come to.

mod copying;
mod result;

use std::collections::HashMap;

use ninefold_core::{ProblemSet, Record};
use ninefold_protocol::class::{CheckRecords, CheckedRecord, RecordResult};

use crate::class_list::ClassList;
use crate::export::Submission;
use crate::identify::{Claim, identify};
use crate::marks::{Decision, Marks, Row, Work, total};
pub use result::{COLUMNS, Standing, SubmissionResult};

/// One record in one submission, and what it came to.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// The record's text.
    pub record: String,
    /// What replaying it showed.
    pub checked: CheckedRecord,
    /// Why it may not be the sender's own work. Only the instructor is told, since it names others.
    pub remark: Option<String>,
    /// Whether it doesn't count for that reason.
    pub is_disputed: bool,
}

impl Attempt {
    /// Its marks, from 0 to 100.
    pub fn marks(&self) -> usize {
        if self.is_disputed { 0 } else { self.checked.result.marks }
    }

    /// Whether it is valid, and the sender's own.
    pub fn counts(&self) -> bool {
        self.checked.result.valid && !self.is_disputed
    }

    /// Whether its text is a whole record.
    fn is_whole(&self) -> bool {
        !self.checked.result.game.is_empty()
    }

    fn rank(&self) -> impl Ord + use<> {
        let RecordResult { solved, moves, .. } = self.checked.result;
        (self.counts(), self.marks(), solved, std::cmp::Reverse(moves))
    }
}

/// The fragment of the link that plays `record` through, if that is whole.
pub fn replay_link(record: &str) -> Option<String> {
    let Record { link, start, moves, .. } = Record::parse(record).ok()?;
    Some(format!("#/{}?{}", link.game().name, start.to_params().with("answer", moves)))
}

/// A class's marks for its records.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordMarks {
    /// A row for each submission, and a mark for each student.
    pub marks: Marks,
    /// What the records of each row came to. Without an assignment, each record has its own.
    pub results: Vec<SubmissionResult>,
}

/// The solver's work on a class's records.
pub struct Replayed<'a> {
    /// What it was [asked](crate::Export::question).
    pub question: &'a CheckRecords,
    /// Its answer.
    pub checked: &'a [CheckedRecord],
}

impl RecordMarks {
    /// Marks `submissions`, whose senders were looked up in `class`. `decisions` has what the
    /// instructor said about each, and `site` is the address that feedback's links begin with.
    pub fn new(
        mut class: ClassList,
        submissions: &[Submission],
        decisions: &[Option<Decision>],
        Replayed { question, checked }: Replayed,
        site: &str,
    ) -> Self {
        let set = question.set.as_ref();
        let claims =
            Vec::from_iter(submissions.iter().zip(decisions).map(|(it, &decision)| Claim {
                sender: &it.sender,
                typed: it.content.typed(),
                is_empty: !it.content.is_filled,
                decision,
            }));
        let identities = identify(&mut class, &claims);

        let checked: HashMap<&String, &CheckedRecord> =
            question.records.iter().zip(checked).collect();
        let attempt = |record: &String| Attempt {
            record: record.clone(),
            checked: checked[record].clone(),
            remark: None,
            is_disputed: false,
        };
        let mut attempts: Vec<Vec<Attempt>> =
            submissions.iter().map(|it| it.content.records.iter().map(attempt).collect()).collect();
        copying::check(&class, &claims, &identities, &mut attempts);

        let (mut rows, mut results) = (Vec::new(), Vec::new());
        for (at, (identity, own)) in identities.into_iter().zip(&attempts).enumerate() {
            let submission = &submissions[at];
            let result = SubmissionResult::new(at, submission, own, set);
            let work = work(submission, own, &result, set, site);
            rows.push(Row::new(&class, &submission.source, &claims[at], identity, work));
            match set {
                // Without an assignment, nothing says which records are attempts at one puzzle.
                None if own.len() > 1 => results.extend(
                    own.chunks(1).map(|it| SubmissionResult::new(at, submission, it, None)),
                ),
                _ => results.push(result),
            }
        }
        Self { marks: Marks::new(&class, rows), results }
    }
}

fn work(
    submission: &Submission,
    own: &[Attempt],
    result: &SubmissionResult,
    set: Option<&ProblemSet>,
    site: &str,
) -> Work {
    let points = set.map_or(&[1][..], ProblemSet::points);
    let full = (100 * points.iter().sum::<usize>()) as f64;
    let earned = |(best, points): (&Option<Attempt>, &usize)| {
        (best.as_ref().map_or(0, Attempt::marks) * points) as f64 / full
    };
    let mut earned: Vec<f64> = result.attempts.iter().zip(points).map(earned).collect();
    if !submission.content.is_filled {
        earned.clear();
    }
    let doubt = doubt(submission, own).filter(|_| total(&earned) < 1.0);
    Work { earned, doubt, feedback: result.feedback(set, site) }
}

/// Why a submission with these attempts may deserve more than they earn.
fn doubt(submission: &Submission, own: &[Attempt]) -> Option<String> {
    let disputed = || own.iter().find(|it| it.is_disputed)?.remark.clone();
    let foreign = || {
        let found = own.iter().find(|it| it.checked.is_foreign)?;
        Some(format!("It has a record of another assignment. {}", found.checked.result.message))
    };
    let damaged = || {
        let first = own.first().filter(|_| !own.iter().any(Attempt::is_whole))?;
        Some(first.checked.result.message.clone())
    };
    let python = || {
        let is_all = own.is_empty() && submission.content.has_python;
        is_all.then(|| "It has a Python file, and no record.".into())
    };
    let unreadable = || submission.content.fault.clone();
    disputed().or_else(foreign).or_else(unreadable).or_else(damaged).or_else(python)
}
