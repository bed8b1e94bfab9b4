//! What a run came to, in the words of a report.

use std::fmt::Display;

use ninefold_confine::{End, Limits, MAX_FILE_MEGABYTES, MAX_PROCESSES, Run, WAITING_FACTOR};
use ninefold_core::text;
pub use ninefold_exercise::Outcome;

use crate::output::{printable, quoted};

/// How many bytes from the end of the error output are reported.
const TAIL: usize = 2000;

/// How many characters of an exception are reported.
const MAX_EXCEPTION: usize = 160;

/// Why a run has no answer to judge.
#[derive(Clone)]
pub struct Failure {
    pub outcome: Outcome,
    pub message: String,
}

impl Failure {
    pub fn new(outcome: Outcome, message: impl Into<String>) -> Self {
        Self { outcome, message: message.into() }
    }

    pub fn ungraded(cause: impl Display) -> Self {
        let cause = cause.to_string();
        Self::new(Outcome::Ungraded, format!("Not graded: {}.", cause.trim_end_matches('.')))
    }
}

/// What a program did.
#[derive(Default)]
pub struct ProgramRun {
    /// What it printed, or wrote to the file of `--answer-from`.
    pub answer: String,
    /// What it printed, if the answer is a file's.
    pub remarks: String,
    /// The end of its error output.
    pub errors: String,
    /// Of CPU time.
    pub seconds: f64,
    pub failure: Option<Failure>,
}

impl From<Failure> for ProgramRun {
    fn from(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }
}

impl ProgramRun {
    pub(super) fn new(run: Run, limits: &Limits, good_statuses: &[i32]) -> Self {
        // That line is about our own setting.
        let lines = run.errors.split_inclusive('\n');
        let errors: String =
            lines.filter(|it| !it.starts_with("Picked up JAVA_TOOL_OPTIONS")).collect();
        let is_good = |code| code == 0 || good_statuses.contains(&code);
        let failure = match &run.end {
            End::Exited { code, .. } if code.is_some_and(is_good) => None,
            end => Some(failure(end, &errors, limits)),
        };
        Self {
            answer: text::encoding(&run.printed).decode(&run.printed).0.into(),
            remarks: String::new(),
            errors: errors[errors.ceil_char_boundary(errors.len().saturating_sub(TAIL))..].into(),
            seconds: run.time.as_millis() as f64 / 1000.0,
            failure,
        }
    }

    /// Takes the answer from a file, or the reason why there is none.
    pub(super) fn take_answer(&mut self, from_file: Result<String, String>) {
        match from_file {
            Ok(answer) => self.remarks = std::mem::replace(&mut self.answer, answer),
            Err(why) => self.failure = Some(Failure::new(Outcome::Wrong, why)),
        }
    }

    /// The failure of a program that ended well and said nothing.
    pub fn silence(&self) -> Option<Failure> {
        let cause = exception(&self.errors).map(|it| format!(" Its error output has: {it}"));
        let message = format!("The program printed nothing.{}", cause.unwrap_or_default());
        self.answer.trim().is_empty().then(|| Failure::new(Outcome::Wrong, message))
    }

    /// The end of the error output as lines that can follow a message, or nothing.
    pub fn quoted_errors(&self) -> String {
        quoted(&self.errors)
    }
}

fn failure(end: &End, errors: &str, limits: &Limits) -> Failure {
    let crashed = |message| Failure::new(Outcome::Crashed, message);
    let timeout = |message| Failure::new(Outcome::Timeout, message);
    let seconds = limits.time.as_secs_f64();
    match end {
        End::FileTooLarge => {
            crashed(format!("The program wrote a file of more than {MAX_FILE_MEGABYTES} MB."))
        }
        End::Exited { description, .. } => {
            let cause = exception(errors).map(|it| format!(" {it}")).unwrap_or_default();
            crashed(format!("The program crashed, with {description}.{cause}"))
        }
        End::NotStarted(why) => crashed(format!("The program can't be started: {why}.")),
        End::OutOfTime => {
            timeout(format!("The program was still running after {seconds} s of CPU time."))
        }
        End::WaitedTooLong => timeout(format!(
            "The program was still running after {seconds} s, and slept or waited for {WAITING_FACTOR} times as long."
        )),
        End::TooMuchMemory => {
            crashed(format!("The program used more than {} MB of memory.", limits.memory_megabytes))
        }
        End::TooManyProcesses => crashed(format!(
            "The program had more than {MAX_PROCESSES} processes, or thousands of threads."
        )),
        End::TooMuchOutput => Failure::new(
            Outcome::Wrong,
            format!("The program printed more than {} MB.", limits.output_megabytes),
        ),
        End::SystemFailure(cause) => Failure::ungraded(cause),
        End::Stopped => Failure::ungraded("the run was stopped"),
    }
}

/// The line of `errors` that best says what went wrong.
fn exception(errors: &str) -> Option<String> {
    let lines = || errors.lines().rev().filter(|it| !it.trim().is_empty());
    // Stack frames and quoted source are indented.
    let names_one = |line: &&str| {
        !line.starts_with(char::is_whitespace)
            && ["Error", "Exception", "error:", "panicked"].iter().any(|word| line.contains(word))
    };
    let line = lines().find(names_one).or(lines().next())?;
    Some(printable(&String::from_iter(line.trim().chars().take(MAX_EXCEPTION))))
}

#[test]
fn the_exception_is_found_in_each_languages_report() {
    for (before, line, after) in [
        ("Traceback:\n    raise KeyError(3)\n", "KeyError: 3", ""),
        (
            "",
            "Exception in thread \"main\" java.lang.StackOverflowError",
            "\tat A.onError(A.java:3)\n",
        ),
        ("a.js:1\n^\n", "TypeError: f is not a function", "    at a.js:1\n\nNode.js v20.0.0\n"),
        ("", "A.java:1: error: ';' expected", "  int a\n1 error\n"),
        ("first\n", "no luck", "\n"),
    ] {
        assert_eq!(exception(&format!("{before}{line}\n{after}")).unwrap(), line);
    }
}
