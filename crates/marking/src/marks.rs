//! A row for each submission, a mark for each student, and what is held back.

use crate::class_list::{ClassList, Student};
use crate::identify::{Claim, Identity, identify};
use crate::sender::Sender;

/// What the instructor has said about a submission.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    /// It is the student's at this place in the class list.
    Student(usize),
    /// It gets this mark, whatever it would earn and whatever the gradebook has.
    Mark {
        /// Whose it is, unless that is certain anyway.
        student: Option<usize>,
        /// The share of full marks, from 0 to 1.
        share: f64,
    },
    /// It counts for nobody.
    Skip,
}

impl Decision {
    /// The student that was chosen, if one was.
    pub fn student(self) -> Option<usize> {
        match self {
            Self::Student(student) => Some(student),
            Self::Mark { student, .. } => student,
            Self::Skip => None,
        }
    }

    /// The mark that was given, if one was.
    pub fn share(self) -> Option<f64> {
        if let Self::Mark { share, .. } = self { Some(share) } else { None }
    }
}

/// What one submission is worth, whoever's it is.
pub(crate) struct Work {
    /// The share of full marks that it earns in each part of the assignment. It is empty if
    /// nothing was handed in.
    pub earned: Vec<f64>,
    /// Why it may be worth more than that.
    pub doubt: Option<String>,
    pub feedback: String,
}

/// What became of one submission.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The file, and the row or line.
    pub source: String,
    /// Who handed it in, as the export names them.
    pub submitter: String,
    /// Whose it is: one student's or a group's, or nobody's while that isn't certain.
    pub students: Vec<usize>,
    /// The students that it may be from, while that isn't certain.
    pub likely: Vec<usize>,
    /// Why no mark is written for it, with the names of the likely students.
    pub held: Option<String>,
    /// What the instructor has said about it.
    pub decision: Option<Decision>,
    /// Whose marks it could raise, once it is no longer held.
    concerns: Vec<usize>,
    /// The most that it could then earn in each part.
    at_most: Vec<f64>,
    earned: Vec<f64>,
    pub(crate) feedback: String,
}

impl Row {
    pub(crate) fn new(
        class: &ClassList,
        source: &str,
        claim: &Claim,
        identity: Identity,
        Work { earned, doubt, feedback }: Work,
    ) -> Self {
        let doubt = doubt.filter(|_| claim.decision.and_then(Decision::share).is_none());
        let at_most = earned.iter().map(|&it| if doubt.is_some() { f64::INFINITY } else { it });
        let mut row = Self {
            source: source.into(),
            submitter: claim.sender.label.clone(),
            students: Vec::new(),
            likely: Vec::new(),
            held: None,
            decision: claim.decision,
            concerns: Vec::new(),
            at_most: at_most.collect(),
            earned,
            feedback,
        };
        match identity {
            _ if claim.decision == Some(Decision::Skip) => {}
            Identity::Certain(students) => {
                (row.concerns, row.students, row.held) = (students.clone(), students, doubt);
            }
            Identity::Unsure { .. } if claim.is_empty => {}
            Identity::Unsure { reason, candidates } => {
                row.likely = match candidates.is_empty() {
                    true => class.similar(&row.submitter),
                    false => candidates.clone(),
                };
                let likely = (!row.likely.is_empty())
                    .then(|| format!("Likely: {}.", class.names(row.likely.iter().copied(), "or")));
                let sentences: Vec<String> =
                    [Some(reason), likely, doubt].into_iter().flatten().collect();
                (row.concerns, row.held) = (candidates, Some(sentences.join(" ")));
            }
        }
        row
    }

    /// Where it is, and who it is from if the export says.
    pub fn title(&self) -> String {
        match self.submitter.as_str() {
            "" => self.source.clone(),
            submitter => format!("{} ({submitter})", self.source),
        }
    }

    /// Whether the export lists someone here, but with nothing from them.
    pub fn is_empty(&self) -> bool {
        self.earned.is_empty()
    }

    /// Whether it goes into its students' marks.
    fn counts(&self) -> bool {
        self.held.is_none() && !self.is_empty()
    }
}

/// What one student came to, over all of their submissions.
#[derive(Clone, Debug, PartialEq)]
pub struct StudentMark {
    /// Who they are.
    pub student: Student,
    /// Their share of full marks, from 0 to 1. There is none if they handed in nothing, or while
    /// it is held.
    pub share: Option<f64>,
    /// Whether the instructor gave that mark.
    pub is_given: bool,
    /// Whether a submission that is held may be theirs.
    pub is_awaited: bool,
    /// The places of their rows.
    pub rows: Vec<usize>,
}

/// A class's results.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    /// In the order of the export.
    pub rows: Vec<Row>,
    /// In the order of the class list.
    pub students: Vec<StudentMark>,
}

/// What running one student's program came to.
pub struct GradedProgram<'a> {
    /// Who handed it in.
    pub sender: &'a Sender,
    /// Where it is in the export.
    pub source: &'a str,
    /// Its share of full marks, from 0 to 1.
    pub share: f64,
    /// Why that is no mark to write, such as a failure of the grader.
    pub held: Option<String>,
    /// What was right and what wasn't, for the student.
    pub feedback: String,
    /// What the instructor has said about it.
    pub decision: Option<Decision>,
}

impl Marks {
    /// The marks of a class's `programs`, with a row for each in their order.
    pub fn of_programs(mut class: ClassList, programs: &[GradedProgram]) -> Self {
        let claims = Vec::from_iter(programs.iter().map(|it| Claim {
            sender: it.sender,
            typed: None,
            is_empty: false,
            decision: it.decision,
        }));
        let identities = identify(&mut class, &claims);
        let rows = programs.iter().zip(&claims).zip(identities).map(|((it, claim), identity)| {
            let (doubt, feedback) = (it.held.clone(), it.feedback.clone());
            Row::new(
                &class,
                it.source,
                claim,
                identity,
                Work { earned: vec![it.share], doubt, feedback },
            )
        });
        Self::new(&class, rows.collect())
    }

    /// Gives each student their best in each part, unless a row that is held could raise that.
    pub(crate) fn new(class: &ClassList, rows: Vec<Row>) -> Self {
        let blank = |student: &Student| StudentMark {
            student: student.clone(),
            share: None,
            is_given: false,
            is_awaited: false,
            rows: Vec::new(),
        };
        let mut marks = Self { students: class.students().iter().map(blank).collect(), rows };
        let mut awaited = vec![Vec::new(); marks.students.len()];
        for (at, row) in marks.rows.iter().enumerate() {
            row.students.iter().for_each(|&it| marks.students[it].rows.push(at));
            row.concerns.iter().filter(|_| row.held.is_some()).for_each(|&it| awaited[it].push(at));
        }
        let mut waiting = Vec::new();
        for (at, (student, awaited)) in marks.students.iter_mut().zip(awaited).enumerate() {
            let own = || student.rows.iter().map(|&row| &marks.rows[row]);
            let given = own().filter_map(|row| row.decision?.share()).reduce(f64::max);
            let best =
                own().filter(|row| row.counts()).map(|row| row.earned.clone()).reduce(higher);
            if let (None, Some(best)) = (given, &best) {
                let could_raise = |row: &&Row| {
                    total(best) < 1.0 && higher(best.clone(), row.at_most.clone()) != *best
                };
                let held = awaited.iter().map(|&row| &marks.rows[row]).find(could_raise);
                waiting.extend(held.map(|row| (at, row.source.clone())));
            }
            student.share = given.or(best.as_deref().map(total));
            (student.is_given, student.is_awaited) = (given.is_some(), !awaited.is_empty());
        }
        for (student, source) in waiting {
            marks.hold(student, &format!("It waits for {source}, which could raise this mark."));
        }
        marks
    }

    /// Takes back the mark of `student`, and gives their rows the `reason`.
    pub(crate) fn hold(&mut self, student: usize, reason: &str) {
        let student = &mut self.students[student];
        (student.share, student.is_awaited) = (None, true);
        for &at in &student.rows {
            let row = &mut self.rows[at];
            // The other members of a group still get their marks.
            let whose = (row.students.len() > 1).then(|| format!("{}: ", student.student.label));
            let reason = format!("{}{reason}", whose.as_deref().unwrap_or_default());
            match &mut row.held {
                None if !row.earned.is_empty() => row.held = Some(reason),
                Some(held) if whose.is_some() => *held += &format!(" {reason}"),
                _ => {}
            }
        }
    }

    /// The rows for which no mark is written, each with the reason.
    pub fn held(&self) -> impl Iterator<Item = (&Row, &str)> {
        self.rows.iter().filter_map(|row| Some((row, row.held.as_deref()?)))
    }

    /// The students from whom the exports have nothing that counts or is held.
    pub fn absent(&self) -> impl Iterator<Item = &Student> {
        self.students.iter().filter(|it| it.share.is_none() && !it.is_awaited).map(|it| &it.student)
    }
}

fn higher(one: Vec<f64>, other: Vec<f64>) -> Vec<f64> {
    one.into_iter().zip(other).map(|(one, other)| one.max(other)).collect()
}

/// The sum of `parts`, without the error by which thirds would fall short of 1.
pub(crate) fn total(parts: &[f64]) -> f64 {
    (parts.iter().sum::<f64>() * 1e9).round() / 1e9
}

/// A `share` of full marks in percent, to one decimal place.
pub fn percent(share: f64) -> String {
    format!("{}%", (share * 1000.0).round() / 10.0)
}
