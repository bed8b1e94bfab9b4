//! Whether a returned value has the form that its task asks for.

use std::fmt;

use ninefold_core::text::excerpt;
use serde_json::Value;

use crate::harness::as_python;

/// What a function must return. It displays as words that can follow “must return”.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant has its words")]
pub enum Shape {
    #[error("a list of tiles or a list of directions")]
    Tiles,
    #[error("a list of (row, col) pairs, counted from 0")]
    Cells,
    #[error("rows of pieces with four sides each, or a list of moves")]
    Pieces,
    #[error("a list with a string for each item")]
    Targets,
    #[error("a number")]
    Number,
    #[error("a list of clauses, each a list of integers other than 0")]
    Clauses,
}

impl Shape {
    /// The items of the list `value`, if `read` takes them all.
    pub(crate) fn list<'a, T>(
        self,
        value: &'a Value,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Vec<T>, BadReturn> {
        let items = value.as_array().ok_or_else(|| self.refusing(value))?.iter().enumerate();
        let refused = |index, item| BadReturn { index: Some(index), ..self.refusing(item) };
        items.map(|(index, item)| read(item).ok_or_else(|| refused(index, item))).collect()
    }

    pub(crate) fn refusing(self, value: &Value) -> BadReturn {
        BadReturn { wanted: self, found: excerpt(&as_python(value)), index: None }
    }
}

/// A returned value that has the wrong form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadReturn {
    /// The right form.
    pub wanted: Shape,
    /// The beginning of the value, or of its item at `index`.
    pub found: String,
    /// The place in the returned list that is at fault, from 0.
    pub index: Option<usize>,
}

impl fmt::Display for BadReturn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wanted, found, index } = self;
        match index {
            // As after `return path, count`.
            Some(0)
                if matches!(wanted, Shape::Tiles | Shape::Targets) && found.starts_with('(') =>
            {
                write!(
                    f,
                    "The function must return {wanted}, but what it returned begins with a list or a \
                 tuple. Return only the moves, in one flat list."
                )
            }
            None => write!(f, "The function must return {wanted}, but it returned {found}."),
            Some(index) => write!(
                f,
                "The function must return {wanted}, but what it returned has {found} at index {index}."
            ),
        }
    }
}
