//! What `grade` puts in a class's row.

use ninefold_core::Refusal;
use serde_json::{Value, json};

use super::grader::{Grader, Verdict};
use crate::commands::class::{Assessment, Assessor};
use crate::execution::interrupt;
use crate::execution::program::{Failure, Outcome, Submission};

const COUNTED: [Outcome; 4] =
    [Outcome::Correct, Outcome::Wrong, Outcome::Timeout, Outcome::Crashed];

/// The fields with the student's count of expansions, and with ours.
const COUNT_FIELDS: [&str; 2] = ["expanded", "our_expanded"];

impl<G: Grader> Assessor for G {
    const COLUMNS: &'static [&'static str] =
        &["correct", "wrong", "timeout", "crashed", G::COUNTS[0], G::COUNTS[1]];

    fn words(&self) -> &[String] {
        Grader::words(self)
    }

    fn task(&self) -> Option<ninefold_exercise::Task> {
        Grader::task(self)
    }

    fn assess(&self, submission: Result<&Submission, &Failure>) -> Result<Assessment, Refusal> {
        let tests = (0..self.count()).take_while(|_| !interrupt::has_come());
        let verdicts = tests.map(|test| match submission {
            Ok(submission) => self.grade(test, Some(submission)),
            Err(failure) => self.fail(test, failure),
        });
        let verdicts: Vec<Verdict> = verdicts.collect::<Result<_, _>>()?;
        let count = |outcome| verdicts.iter().filter(|it| it.outcome == outcome).count();

        // The grader's own failure outranks the program's.
        let faults = verdicts.iter().zip(1..).filter(|(it, _)| it.outcome != Outcome::Correct);
        let first = faults.min_by_key(|(it, _)| it.outcome != Outcome::Ungraded);
        let failure = first.map(|(verdict, number)| {
            let line = verdict.report.text.lines().next().unwrap_or_default();
            Failure::new(verdict.outcome, format!("Board {number}: {line}"))
        });
        let counts = COUNTED.map(|outcome| count(outcome).to_string());
        let nodes = COUNT_FIELDS.map(|name| node_count(&verdicts, name));
        Ok(Assessment {
            failure: submission.err().cloned().or(failure),
            cells: counts.into_iter().chain(nodes).collect(),
            fields: json!({
                "correct": count(Outcome::Correct),
                "boards": verdicts.len(),
                "results": Vec::from_iter(verdicts.iter().map(|it| &it.report.fields)),
            }),
            tests: verdicts.iter().zip(0..).map(|(it, test)| it.to_test(self.name(test))).collect(),
        })
    }
}

/// The sum of the field `name`, over the boards for which both counts are known.
fn node_count(verdicts: &[Verdict], name: &str) -> String {
    let fields = verdicts.iter().map(|it| &it.report.fields);
    let compared = fields
        .filter(|it| COUNT_FIELDS.iter().all(|&name| it.get(name).is_some_and(Value::is_u64)));
    let sum = compared.filter_map(|it| it[name].as_u64()).reduce(u64::saturating_add);
    sum.map(|sum| sum.to_string()).unwrap_or_default()
}
