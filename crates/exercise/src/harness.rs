//! What `python/harness.py` is asked, and what it replies.

use std::fmt;

use ninefold_core::text::excerpt;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Task, limits};

/// The names and texts of the Python files that a runner puts on its path. It then calls
/// `harness.run` with a test's request, or runs `harness.py` with that as standard input.
pub const FILES: &[(&str, &str)] = &[("harness.py", include_str!("../python/harness.py"))];

/// The characters that are kept of a reply's output and of its message. An honest one has fewer.
pub(crate) const MOST_PRINTED: usize = 8_100;
const LONGEST_MESSAGE: usize = 500;

/// The request to call the function of `task` in `code`. `arguments` names what it is called with.
pub(crate) fn request(task: Task, code: &str, puzzle: &str, mut arguments: Value) -> String {
    // Python takes a byte order mark in a file, but not in a string.
    arguments["code"] = json!(code.trim_start_matches('\u{feff}'));
    arguments["function"] = json!(task.function());
    arguments["puzzle"] = json!(puzzle);
    arguments.to_string()
}

/// What the harness says happened. The student's code could have written any of it.
#[derive(Default, Deserialize)]
pub(crate) struct Reply {
    /// What the function returned: for a heuristic, a list with its value for each position.
    #[serde(default)]
    pub value: Value,
    pub failure: Option<PythonFailure>,
    /// The position on which a heuristic failed.
    pub position: Option<usize>,
    pub expansions: u64,
    pub printed: String,
}

impl Reply {
    pub fn read(text: &str) -> Result<Self, RunFailure> {
        if text.len() > limits::REPLY {
            let failure = PythonFailure { error: PythonError::TooLarge, line: None };
            return Ok(Self { failure: Some(failure), ..Self::default() });
        }
        let mut reply: Self = serde_json::from_str(text).map_err(|_| RunFailure::NoReply)?;
        reply.printed = reply.printed.chars().take(MOST_PRINTED).collect();
        if let Some(
            PythonError::Syntax { name, message } | PythonError::Exception { name, message },
        ) = reply.failure.as_mut().map(|it| &mut it.error)
        {
            *name = excerpt(name);
            let shown = message.chars().map(|c| if c.is_control() { ' ' } else { c });
            *message = shown.take(LONGEST_MESSAGE).collect();
        }
        Ok(reply)
    }
}

/// A failure that only the runner of the harness can see.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RunFailure {
    /// The test's time ran out.
    #[error("The code ran out of time. Look for an endless loop, or a search that is too slow.")]
    Timeout,
    /// Python was stopped for the memory that it used.
    #[error("The code ran out of memory.")]
    Memory,
    /// Python itself ended, in this way.
    #[error("Python stopped. {0}")]
    Crashed(String),
    /// What came back isn't the harness's reply.
    #[error("The code ended Python, or broke the tests' own code, before there was an answer.")]
    NoReply,
}

/// Why the student's function gave no value, and where.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct PythonFailure {
    /// What happened.
    #[serde(flatten)]
    pub error: PythonError,
    /// The line of the student's code, from 1.
    pub line: Option<usize>,
}

/// What kept the student's function from giving a value.
#[derive(Clone, Debug, PartialEq, Deserialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant has its sentence")]
pub enum PythonError {
    #[error("Python can't read the code. {name}: {message}")]
    Syntax { name: String, message: String },
    #[error("{name}{}{message}", if message.is_empty() { "" } else { ": " })]
    Exception { name: String, message: String },
    #[error(
        "The code has no function {function}(board). Check its name, and that it isn't indented."
    )]
    Missing { function: String },
    #[error("The recursion went too deep. Look for a call that never reaches its base case.")]
    Recursion,
    #[error("The code waits for input, but nobody types in a test. The board is the argument.")]
    Input,
    #[error("The code called exit. Return the answer instead.")]
    Exit,
    #[error("The code ran out of memory.")]
    Memory,
    #[error("The code printed a flood of output, and was stopped. Look for an endless loop.")]
    Flood,
    #[error("The returned value is too large: it has more than a million parts.")]
    TooLarge,
}

impl fmt::Display for PythonFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "Line {line}: {}", self.error),
            None => self.error.fmt(f),
        }
    }
}

/// A value of a request or a reply, as Python would write it with tuples.
pub(crate) fn as_python(value: &Value) -> String {
    match value {
        Value::Null => "None".into(),
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Number(_) | Value::String(_) => value.to_string(),
        Value::Array(parts) if parts.len() == 1 => format!("({},)", as_python(&parts[0])),
        Value::Array(parts) => {
            format!("({})", Vec::from_iter(parts.iter().map(as_python)).join(", "))
        }
        Value::Object(_) => value["python"].as_str().unwrap_or_default().into(),
    }
}
