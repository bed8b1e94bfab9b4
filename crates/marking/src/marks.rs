//! A row for each submission, and a mark for each student.

use ninefold_core::ProblemSet;
use ninefold_protocol::class::{CheckedRecord, RecordResult};

use crate::copying;
use crate::export::{Export, Submission};
use crate::person::Person;
use crate::roster::Roster;

/// The names of a [`SubmissionResult`]'s cells, in JSON and CSV alike.
pub const COLUMNS: [&str; 12] = [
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
];

/// One record, and what it came to.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// The record's text.
    pub record: String,
    /// What replaying it showed, and what is wrong with who handed it in.
    pub checked: CheckedRecord,
    /// The place of who handed it in, among the [students](Marks::students).
    pub student: usize,
}

impl Attempt {
    pub(crate) fn reject(&mut self, reason: String) {
        (self.checked.result.valid, self.checked.result.marks, self.checked.result.message) =
            (false, 0, reason);
    }

    pub(crate) fn flag(&mut self, remark: &str) {
        self.checked.result.message =
            format!("{} {remark}", self.checked.result.message).trim().into();
    }

    fn rank(&self) -> impl Ord + use<> {
        let RecordResult { valid, marks, solved, moves, .. } = self.checked.result;
        (valid, marks, solved, std::cmp::Reverse(moves))
    }
}

/// What one submission came to.
#[derive(Clone, Debug, PartialEq)]
pub struct SubmissionResult {
    /// As for one record. For a set, it sums up the puzzles.
    pub row: RecordResult,
    /// Who handed it in, as the export names them.
    pub submitter: String,
    /// The file, and the row or line.
    pub source: String,
    /// Its best attempt at each puzzle.
    pub attempts: Vec<Option<Attempt>>,
}

impl SubmissionResult {
    /// The fields as text, in the order of [`COLUMNS`].
    pub fn cells(&self) -> Vec<String> {
        [&self.row.cells()[..], &[self.submitter.clone(), self.source.clone()]].concat()
    }
}

/// What one student came to, over all of their submissions.
#[derive(Clone, Debug, PartialEq)]
pub struct StudentResult {
    /// Who they are.
    pub person: Person,
    /// Whether they are one of the gradebook's students.
    pub is_enrolled: bool,
    /// Their best attempt at each puzzle.
    pub attempts: Vec<Option<Attempt>>,
    /// Their share of all points, from 0 to 1, unless they handed in nothing.
    pub share: Option<f64>,
}

impl StudentResult {
    /// What to call them.
    pub fn name(&self) -> &str {
        if self.person.label.is_empty() { "someone with no name or id" } else { &self.person.label }
    }
}

/// A class's results.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    /// In the order of the export.
    pub submissions: Vec<SubmissionResult>,
    /// The gradebook's students in its order, and then all others.
    pub students: Vec<StudentResult>,
}

impl Marks {
    /// The marks of `export`. `checked` is the answer to its [question](Export::question).
    pub fn new(
        export: &Export,
        checked: Vec<CheckedRecord>,
        set: Option<&ProblemSet>,
        enrolled: &[Person],
    ) -> Self {
        let mut roster = Roster::new(enrolled);
        let (mut checked, mut attempts, mut senders) =
            (checked.into_iter(), Vec::new(), Vec::new());
        for Submission { sender, records, .. } in &export.submissions {
            let own: Vec<CheckedRecord> = checked.by_ref().take(records.len()).collect();
            let typed =
                own.iter().max_by_key(|it| it.result.valid).map_or("", |it| &it.result.student);
            let student = roster.place(sender, typed);
            senders.push(student);
            let with_text = |(checked, record): (CheckedRecord, &String)| Attempt {
                record: record.clone(),
                checked,
                student,
            };
            attempts.extend(own.into_iter().zip(records).map(with_text));
        }
        copying::check_ids(&roster, &mut attempts);
        copying::check_moves(&roster, &mut attempts);

        let mut students = students(roster, set.map_or(1, |set| set.puzzles().len()));
        let (mut attempts, mut submissions) = (attempts.into_iter(), Vec::new());
        for (submission, at) in export.submissions.iter().zip(senders) {
            let own: Vec<Attempt> = attempts.by_ref().take(submission.records.len()).collect();
            let student = &mut students[at];
            own.iter().for_each(|it| keep_best(&mut student.attempts, it));
            if !submission.is_empty {
                let marks = marks_of(&student.attempts);
                let alone = || marks[0].unwrap_or(0) as f64 / 100.0;
                student.share = Some(set.map_or_else(alone, |set| set.share(&marks)));
            }
            match set {
                // Without an assignment, nothing says which records are attempts at one puzzle.
                None if own.len() > 1 => submissions
                    .extend(own.chunks(1).map(|it| submission_result(submission, it, None))),
                _ => submissions.push(submission_result(submission, &own, set)),
            }
        }
        Self { submissions, students }
    }

    /// The marks of senders whose `shares` of all points are known. Each student's best counts.
    pub fn of_shares<'a>(
        shares: impl Iterator<Item = (&'a Person, f64)>,
        enrolled: &[Person],
    ) -> Self {
        let mut roster = Roster::new(enrolled);
        let shares: Vec<(usize, f64)> =
            shares.map(|(sender, share)| (roster.place(sender, ""), share)).collect();
        let mut students = students(roster, 0);
        for (at, share) in shares {
            students[at].share = Some(students[at].share.map_or(share, |other| other.max(share)));
        }
        Self { submissions: Vec::new(), students }
    }

    /// Those who handed something in, and match none or several of the gradebook's students.
    pub fn unmatched(&self) -> impl Iterator<Item = &StudentResult> {
        self.students.iter().filter(|it| !it.is_enrolled && it.share.is_some())
    }

    /// Those who are listed, and handed in nothing.
    pub fn absent(&self) -> impl Iterator<Item = &StudentResult> {
        self.students.iter().filter(|it| it.share.is_none())
    }
}

/// Everyone in `roster`, with no attempt yet at any of so many `puzzles`.
fn students(roster: Roster, puzzles: usize) -> Vec<StudentResult> {
    let student = |(at, person)| StudentResult {
        person,
        is_enrolled: at < roster.enrolled,
        attempts: vec![None; puzzles],
        share: None,
    };
    roster.people.into_iter().enumerate().map(student).collect()
}

fn keep_best(best: &mut [Option<Attempt>], new: &Attempt) {
    let places = if best.len() == 1 { &[0][..] } else { &new.checked.puzzles };
    for &at in places {
        if best[at].as_ref().is_none_or(|old| new.rank() > old.rank()) {
            best[at] = Some(new.clone());
        }
    }
}

fn marks_of(attempts: &[Option<Attempt>]) -> Vec<Option<usize>> {
    attempts.iter().map(|it| it.as_ref().map(|it| it.checked.result.marks)).collect()
}

fn submission_result(
    submission: &Submission,
    own: &[Attempt],
    set: Option<&ProblemSet>,
) -> SubmissionResult {
    let mut attempts = vec![None; set.map_or(1, |set| set.points().len())];
    own.iter().for_each(|it| keep_best(&mut attempts, it));
    let row = match (set.filter(|set| set.single().is_none()), &attempts[0]) {
        (Some(set), _) if !own.is_empty() => row_of_set(set, &attempts, own),
        (_, Some(best)) => best.checked.result.clone(),
        _ => {
            let message = match (&submission.fault, submission.is_empty) {
                (Some(fault), _) => format!("No record was found. {fault}"),
                (None, true) => "Nothing was handed in.".into(),
                (None, false) => "No record was found.".into(),
            };
            RecordResult { message, ..RecordResult::default() }
        }
    };
    SubmissionResult {
        row,
        submitter: submission.sender.label.clone(),
        source: submission.source.clone(),
        attempts,
    }
}

fn row_of_set(set: &ProblemSet, best: &[Option<Attempt>], own: &[Attempt]) -> RecordResult {
    let found = || best.iter().flatten().map(|it| &it.checked);
    let placed = best.iter().zip(1..).filter_map(|(it, number)| match it {
        None => Some(format!("Puzzle {number}: no record.")),
        Some(it) if it.checked.result.message.is_empty() => None,
        Some(it) => Some(format!("Puzzle {number}: {}", it.checked.result.message)),
    });
    let unplaced: Vec<&Attempt> = own.iter().filter(|it| it.checked.puzzles.is_empty()).collect();
    let remarks: Vec<String> =
        placed.chain(unplaced.iter().map(|it| it.checked.result.message.clone())).collect();
    let ids = found().chain(own.iter().map(|it| &it.checked)).map(|it| it.result.student.clone());
    RecordResult {
        student: ids.into_iter().find(|id| !id.is_empty()).unwrap_or_default(),
        game: set.page().into(),
        valid: unplaced.is_empty() && found().all(|it| it.result.valid),
        solved: found().filter(|it| it.result.valid && it.result.solved).count() == best.len(),
        moves: found().map(|it| it.result.moves).sum(),
        assisted: found().any(|it| it.result.assisted),
        marks: set.percent(&marks_of(best)),
        message: remarks.join(" "),
        ..RecordResult::default()
    }
}
