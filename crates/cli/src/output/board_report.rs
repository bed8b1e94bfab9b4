use ninefold_core::Refusal;
use ninefold_core::answers::{AnswerForm, AnswerLines};
use ninefold_exercise::AnswerFault;
use ninefold_language::{Words, sentences};
use serde_json::{Map, Value, json};

use super::exit::Exit;

/// The result for one board, both for people and for `--json`.
#[derive(Clone)]
pub struct BoardReport {
    pub text: String,
    pub fields: Map<String, Value>,
    /// For standard error.
    pub notices: Vec<String>,
    pub exit: Exit,
    /// The share of the board's point that a checked answer earns.
    pub credit: f64,
}

impl BoardReport {
    /// A report with no status, such as a board that is shown.
    pub fn new(text: impl Into<String>) -> Self {
        let (fields, notices) = (Map::new(), Vec::new());
        Self { text: text.into(), fields, notices, exit: Exit::Answered, credit: 0.0 }
    }

    pub fn solved(text: impl Into<String>) -> Self {
        Self::new(text).with("status", "solved")
    }

    /// It is proved that there is no solution.
    pub fn unsolvable(reason: impl ToString) -> Self {
        let reason = reason.to_string();
        let report = Self::new(format!("Unsolvable. {reason}").trim_end());
        report.with("status", "unsolvable").with("message", reason)
    }

    /// The time ran out before there was an answer.
    pub fn stopped() -> Self {
        Self::new("Stopped: no answer in time. Allow more with --time.").with("status", "stopped")
    }

    /// The answer that was checked is right. `remark` may be empty.
    pub fn correct(remark: &str) -> Self {
        let report = Self { credit: 1.0, ..Self::new(format!("Correct. {remark}").trim_end()) };
        report.with("correct", true).with("fault", Value::Null)
    }

    /// The answer that was checked is wrong or can't be read, and no one step is to blame.
    pub fn fault(message: impl ToString) -> Self {
        Self::fault_at(None, message)
    }

    /// The same, at a `step` that counts from 1.
    pub fn fault_at(step: impl Into<Option<usize>>, message: impl ToString) -> Self {
        let (step, message) = (step.into(), message.to_string());
        let text = match step {
            Some(step) => format!("Wrong at step {step}. {message}"),
            None => format!("Wrong. {message}"),
        };
        let report = Self { exit: Exit::Fault, ..Self::new(text) };
        report.with("correct", false).with("fault", json!({ "step": step, "message": message }))
    }

    /// The report of a check that has no remark on a right answer.
    pub fn checked(result: Result<(), AnswerFault>) -> Self {
        result.map_or_else(Self::from, |()| Self::correct(""))
    }

    /// Judges the answer that there is no solution, by what `solving` the puzzle came to.
    pub fn for_unsolvable_claim(solving: &Self) -> Self {
        let report = match solving.fields["status"].as_str() {
            Some("unsolvable") => Self::correct("The puzzle has no solution."),
            Some("solved") => {
                let solution = solving.fields.get("solution").and_then(Value::as_str);
                let message = solution.map_or(".".into(), |board| format!(": {board}"));
                Self::fault(format!("The puzzle has a solution{message}"))
            }
            _ => Self::stopped(),
        };
        report.read_as(Some(AnswerForm::Own("a claim that there is no solution")))
    }

    /// The input can't be read.
    pub fn error(refusal: &Refusal) -> Self {
        let report = Self { exit: Exit::Unreadable, ..Self::new(refusal.to_string()) };
        report.with("status", "error").with("message", refusal.to_string())
    }

    /// This check's report, as a fault that has nothing to do with the answer.
    pub fn overruled(self, message: String) -> Self {
        let mut fault = Self { text: message.clone(), ..Self::fault(message) };
        for (name, value) in self.fields {
            let is_of_board = name == "minimum";
            fault.fields.entry(name).or_insert(if is_of_board { value } else { Value::Null });
        }
        fault
    }

    /// Adds a field to the JSON object.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.fields.insert(name.into(), value.into());
        self
    }

    /// Says how the answer was read, if it could be. The text mentions only other forms than our own.
    pub fn read_as(mut self, form: Option<AnswerForm>) -> Self {
        match form {
            Some(AnswerForm::Other(how)) if how.starts_with("the way") => {
                self.text += &format!(" Directions were read as {how}.");
            }
            Some(AnswerForm::Other(how)) => self.text += &format!(" The answer was read as {how}."),
            Some(AnswerForm::Own(_)) | None => {}
        }
        self.with("read_as", form.map(|(AnswerForm::Own(how) | AnswerForm::Other(how))| how))
    }

    /// Says which lines were read as the answer, if one was found.
    pub fn read_from(mut self, lines: Option<AnswerLines>) -> Self {
        if let Some(lines) = &lines {
            self.text = sentences([self.text, lines.words()]);
        }
        self.with("read_lines", lines.map(|it| json!([it.range.start(), it.range.end()])))
    }

    pub fn with_notice(mut self, notice: impl Into<String>) -> Self {
        self.notices.push(notice.into());
        self
    }
}

impl From<AnswerFault> for BoardReport {
    fn from(fault: AnswerFault) -> Self {
        Self::fault_at(fault.step(), fault)
    }
}
