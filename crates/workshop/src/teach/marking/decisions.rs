//! The instructor's decisions about held submissions, which the device remembers.

use std::collections::BTreeMap;
use std::rc::Rc;

use ninefold_app::browser::storage::STORES;
use ninefold_app::store::decisions::{self, Fingerprint, StoredDecision};
use ninefold_core::Refusal;
use ninefold_marking::{ClassList, Decision, Student};
use yew::Reducible;

const UNSAVED: &str =
    "This browser's storage is blocked or full, so your decisions last only until you check again.";

#[derive(Clone, PartialEq)]
pub struct Decisions {
    all: BTreeMap<Fingerprint, StoredDecision>,
    /// Whether one of them couldn't be stored.
    is_unsaved: bool,
}

/// A decision about one submission, or none to take it back.
pub struct DecisionEdit(Fingerprint, Option<StoredDecision>);

/// A decision holds for the very same work in the same assignment, wherever it stands in an export.
pub fn of_submission(slot: &str, description: &str) -> Fingerprint {
    Fingerprint::of(&[slot, description].join("\n"))
}

fn of_student(student: &Student) -> Fingerprint {
    Fingerprint::of(&student.description())
}

impl Decisions {
    pub fn stored() -> Self {
        Self { all: decisions::all(STORES.device), is_unsaved: false }
    }

    /// What to tell the instructor, if one of them couldn't be stored.
    pub fn problem(&self) -> Option<Refusal> {
        self.is_unsaved.then(|| Refusal::new(UNSAVED))
    }

    /// The decision about each of `submissions`. One for a student who isn't in `class` is left out.
    pub fn about(&self, submissions: &[Fingerprint], class: &ClassList) -> Vec<Option<Decision>> {
        if self.all.is_empty() {
            return vec![None; submissions.len()];
        }
        let places: BTreeMap<Fingerprint, usize> =
            class.students().iter().map(of_student).zip(0..).collect();
        let decision = |submission| {
            let StoredDecision { student, share } = self.all.get(submission)?;
            let student =
                student.as_ref().map(|it| places.get(it).copied().ok_or(())).transpose().ok()?;
            Some(match (student, *share) {
                (student, Some(share)) => Decision::Mark { student, share },
                (Some(student), None) => Decision::Student(student),
                (None, None) => Decision::Skip,
            })
        };
        submissions.iter().map(decision).collect()
    }
}

impl DecisionEdit {
    pub fn new(submission: &Fingerprint, class: &ClassList, decision: Option<Decision>) -> Self {
        let stored = |decision: Decision| StoredDecision {
            student: decision.student().map(|at| of_student(&class.students()[at])),
            share: decision.share(),
        };
        Self(submission.clone(), decision.map(stored))
    }
}

impl Reducible for Decisions {
    type Action = DecisionEdit;

    fn reduce(self: Rc<Self>, DecisionEdit(submission, decision): DecisionEdit) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.is_unsaved |= decisions::keep(STORES.device, &submission, decision.as_ref()).is_err();
        match decision {
            Some(decision) => next.all.insert(submission, decision),
            None => next.all.remove(&submission),
        };
        Rc::new(next)
    }
}
