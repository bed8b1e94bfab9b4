//! Results as the documents that course platforms and CI services read.

use std::time::Duration;

use clap::ValueEnum;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Value, json};

#[derive(Clone, Copy, ValueEnum)]
pub enum ReportFormat {
    Gradescope,
    Prairielearn,
    Junit,
}

/// One thing that earns one point.
pub struct TestResult {
    pub name: String,
    /// The share of that point that was earned.
    pub credit: f64,
    /// The verdict, and then any details on further lines.
    pub message: String,
    pub seconds: f64,
}

impl TestResult {
    pub fn is_passed(&self) -> bool {
        self.credit == 1.0
    }
}

impl ReportFormat {
    /// The document for `tests`, which are those of `suite`.
    pub fn document(self, suite: &str, tests: &[TestResult]) -> String {
        let passed = tests.iter().filter(|test| test.is_passed()).count();
        let earned: f64 = tests.iter().map(|test| test.credit).sum();
        let summary = format!("Passed {passed} of {}.", tests.len());
        let listed = |[points, most, text]: [&str; 3]| -> Vec<Value> {
            let entry = |it: &TestResult| json!({ "name": it.name, points: number(it.credit), most: 1, text: it.message });
            tests.iter().map(entry).collect()
        };
        let document = match self {
            Self::Gradescope => {
                json!({ "score": number(earned), "output": summary, "tests": listed(["score", "max_score", "output"]) })
            }
            Self::Prairielearn => json!({
                "gradable": true,
                "score": earned / tests.len() as f64,
                "message": summary,
                "tests": listed(["points", "max_points", "message"]),
            }),
            Self::Junit => return junit(suite, tests),
        };
        format!("{document:#}")
    }
}

/// Whole points have no fraction.
fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}

fn junit(name: &str, tests: &[TestResult]) -> String {
    let mut suite = TestSuite::new(name);
    for test @ TestResult { name: title, message, seconds, .. } in tests {
        let mut status = TestCaseStatus::success();
        if !test.is_passed() {
            status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(message.lines().next().unwrap_or_default()).set_description(message);
        }
        let mut case = TestCase::new(title, status);
        case.set_classname(name).set_time(Duration::from_secs_f64(*seconds));
        suite.add_test_case(case);
    }
    let mut report = quick_junit::Report::new("ninefold");
    report.add_test_suite(suite).to_string().expect("writing to memory can't fail")
}
