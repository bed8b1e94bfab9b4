use std::fmt;

/// Why something can't be done, as a sentence for the person who asked.
///
/// Each game has error types of its own. They turn into this with `?` where the game meets the
/// code that all games share, which only ever shows them.
#[derive(Clone, Debug, Eq)]
pub struct Refusal {
    message: String,
    /// The line of a text that is at fault.
    pub(crate) line: Option<usize>,
    /// Whether a text should be refused even if it can be read in some other way.
    pub(crate) is_final: bool,
    is_english: bool,
}

impl Refusal {
    /// A refusal that says `message`, in English.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, is_final: false, is_english: true }
    }

    /// A refusal whose `message` is in the player's language.
    pub fn translated(message: impl Into<String>) -> Self {
        Self { is_english: false, ..Self::new(message) }
    }

    /// Whether it is in English whatever the player's language, as the faults of a file are.
    pub fn is_english(&self) -> bool {
        self.is_english
    }

    /// This refusal with `line` at fault, unless it knows better.
    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: self.line.or((!self.is_final).then_some(line)), ..self }
    }

    /// This refusal with `line` at fault, whichever was before.
    pub(crate) fn placed(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub(crate) fn into_final(self) -> Self {
        Self { is_final: true, ..self }
    }

    /// This refusal with one more sentence.
    pub(crate) fn and(self, sentence: &str) -> Self {
        Self { message: format!("{} {sentence}", self.message), ..self }
    }
}

/// Refusals that say the same are equal.
impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}

/// Returns early with a [`Refusal`], written as for `format!`.
#[macro_export]
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Refusal::new(format!($($message)*)))
    };
}

/// The beginning of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    // A control character would be obeyed by the terminal that shows the message.
    let shown = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    shown.take(LENGTH).chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}
