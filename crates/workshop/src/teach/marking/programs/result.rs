//! What one program came to on the tests.

use ninefold_exercise::{Finding, Outcome, Verdict};
use serde::{Deserialize, Serialize};

/// A longer link would be cut off by the programs that feedback is read in.
const LONGEST_LINK: usize = 4000;

/// How a test ended, as far as marking cares.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Passed,
    Failed,
    /// The time ran out, which may be this computer's fault.
    TimedOut,
    /// The judge couldn't tell.
    Undecided,
}

/// A verdict, without what the code printed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    pub title: String,
    pub ending: Ending,
    pub credit: f64,
    pub message: String,
    /// The fragment of a link that shows what went wrong.
    pub replay: Option<String>,
    /// Whether the message may have words of the student's, such as an exception's.
    #[serde(skip)]
    pub may_quote: bool,
}

impl TestResult {
    /// A test that runs out of time in its second run has failed.
    pub fn new(title: String, verdict: &Verdict, is_second_run: bool) -> Self {
        let ending = match verdict.outcome {
            Outcome::Correct => Ending::Passed,
            Outcome::Timeout if !is_second_run => Ending::TimedOut,
            Outcome::Timeout | Outcome::Wrong | Outcome::Crashed => Ending::Failed,
            Outcome::Ungraded => Ending::Undecided,
        };
        let message = match (verdict.outcome, is_second_run) {
            (Outcome::Timeout, true) => format!("{verdict} It was run again, with twice the time."),
            _ => verdict.to_string(),
        };
        let may_quote = matches!(
            verdict.finding,
            Finding::Wrong(_) | Finding::BadReturn { .. } | Finding::Python { .. }
        );
        let replay = verdict.replay.as_ref().filter(|_| ending != Ending::Passed);
        let replay = replay.map(|it| it.link()).filter(|it| it.len() <= LONGEST_LINK);
        Self { title, ending, credit: verdict.credit, message, replay, may_quote }
    }
}

/// The result of each test, in their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramResult(pub Vec<TestResult>);

impl ProgramResult {
    /// Its share of full marks, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.0.iter().map(|it| it.credit).sum::<f64>() / self.0.len() as f64
    }

    /// How many tests had this `ending`.
    pub fn count(&self, ending: Ending) -> usize {
        self.0.iter().filter(|it| it.ending == ending).count()
    }

    /// The first test that wasn't passed, and a sentence that says which and why.
    pub fn first_fault(&self) -> Option<(&TestResult, String)> {
        let (test, number) = self.0.iter().zip(1..).find(|(it, _)| it.ending != Ending::Passed)?;
        Some((test, format!("Test {number} ({}): {}", test.title, test.message)))
    }

    /// Each test's verdict, for the student. Links begin with `site`.
    pub fn feedback(&self, site: &str) -> String {
        let test = |(it, number): (&TestResult, usize)| {
            let replay = it.replay.as_ref().map(|link| format!("  Replay: {site}{link}\n"));
            format!("Test {number}: {}\n  {}\n{}", it.title, it.message, replay.unwrap_or_default())
        };
        self.0.iter().zip(1..).map(test).collect()
    }

    /// Its text for storing, unless that might have words of the student's.
    pub fn to_stored(&self) -> Option<String> {
        let is_ours = !self.0.iter().any(|it| it.may_quote);
        is_ours.then(|| serde_json::to_string(self).expect("a result is plain data"))
    }

    pub fn from_stored(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}
