//! The words for how a save, a record or an answer was read.

use ninefold_core::answers::AnswerLines;
use ninefold_core::{RecordError, SaveError};

use crate::{Words, t};

impl Words for SaveError {
    fn words(&self) -> String {
        let fault = match self {
            Self::Newer => t!("game-save-newer"),
            Self::Damaged => t!("game-save-damaged"),
        };
        fault.into()
    }
}

impl Words for RecordError {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!("assignment-record-too-long").into(),
            Self::Newer => t!("assignment-record-newer").into(),
            Self::NoRecord(text) => t!("assignment-not-a-record", text),
            Self::Changed => t!("assignment-record-changed").into(),
            Self::Unreadable(detail) => detail.words(),
        }
    }
}

/// A sentence that names the lines. It is empty if the text has only one.
impl Words for AnswerLines {
    fn words(&self) -> String {
        match (self.range.start(), self.range.end()) {
            _ if self.is_only_line => String::new(),
            (line, last) if line == last => t!("game-line-read", line),
            (first, last) => t!("game-lines-read", first, last),
        }
    }
}
