//! What one student's program came to: in the table, in JSON and in their feedback.

use ninefold_marking::HandIn;
use serde_json::{Value, json};

use crate::execution::program::{Failure, Outcome};
use crate::output::autograder::TestResult;
use crate::output::printable;

/// What one program came to.
pub struct Assessment {
    /// They weigh the same.
    pub tests: Vec<TestResult>,
    /// What went wrong first, if anything did.
    pub failure: Option<Failure>,
    /// An object, for `--json`.
    pub fields: Value,
    /// For the table.
    pub cells: Vec<String>,
}

pub struct StudentRow {
    pub assessment: Assessment,
    /// Whether a person might find the program, or a file that it imports, where we found none.
    pub is_doubtful: bool,
}

impl StudentRow {
    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        let tests = &self.assessment.tests;
        tests.iter().map(|it| it.credit).sum::<f64>() / tests.len() as f64
    }

    pub fn outcome(&self) -> Outcome {
        self.assessment.failure.as_ref().map_or(Outcome::Correct, |it| it.outcome)
    }

    pub fn message(&self) -> &str {
        self.assessment.failure.as_ref().map_or("", |it| &it.message)
    }

    pub fn feedback(&self) -> String {
        let test = |it: &TestResult| format!("{}\n  {}\n", it.name, it.message);
        self.assessment.tests.iter().map(test).collect()
    }

    pub fn to_json(&self, hand_in: &HandIn, held: Option<&str>) -> Value {
        let mut object = json!({
            "submitter": hand_in.sender.label,
            "source": hand_in.source,
            "score": (self.outcome() != Outcome::Ungraded).then(|| self.share()),
            "outcome": self.outcome().name(),
            "message": self.message(),
            "held": held,
        });
        for (name, value) in self.assessment.fields.as_object().into_iter().flatten() {
            object[name] = value.clone();
        }
        object
    }

    /// The submitter, the score, so many `columns` of the assessment's, and the message.
    pub fn cells(&self, hand_in: &HandIn, held: Option<&str>, columns: usize) -> Vec<String> {
        let score = match (self.outcome(), held) {
            (Outcome::Ungraded, _) => "ungraded".into(),
            (_, None) => format!("{:.0}%", self.share() * 100.0),
            (_, Some(_)) => format!("{:.0}%, held", self.share() * 100.0),
        };
        let mut cells = vec![printable(&hand_in.sender.label), score];
        cells.extend_from_slice(&self.assessment.cells);
        cells.resize(2 + columns, String::new());
        cells.push(printable(held.filter(|_| self.message().is_empty()).unwrap_or(self.message())));
        cells
    }
}
