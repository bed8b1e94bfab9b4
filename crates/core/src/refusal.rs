use std::fmt;

/// Why something can't be done, as a sentence for the person who asked.
///
/// Each game has error types of its own. They turn into this with `?` where the game meets the
/// code that all games share, which only ever shows them.
#[derive(Clone, Eq)]
pub struct Refusal {
    message: String,
    /// Whether a text was refused for holding more than one board.
    pub(crate) is_several_boards: bool,
}

impl Refusal {
    /// A refusal that says `message`.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), is_several_boards: false }
    }
}

/// Refusals that say the same are equal.
impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl fmt::Debug for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Refusal").field(&self.message).finish()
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
