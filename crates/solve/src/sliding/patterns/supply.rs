//! Which tables a search gets.

use std::rc::Rc;

use super::Patterns;
use super::store::{Grade, build, is_complete};
use crate::sliding::puzzle::Shape;

/// Hands one search its tables.
///
/// Most searches gain from what earlier ones have built. A repeatable one must not, or its result
/// would depend on what the thread did before: it gets only the tables that it has asked for, and
/// building them is no part of its work.
#[derive(Default)]
pub(in crate::sliding) struct Supply {
    is_repeatable: bool,
    /// The shape for which this search has had large tables.
    large: Option<Shape>,
    /// The work that a repeatable search has spent waiting for tables.
    pub waited: u64,
}

impl Supply {
    pub fn repeatable() -> Self {
        Self { is_repeatable: true, ..Self::default() }
    }

    /// The tables of `grade` if they are ready. If not, builds on for a moment.
    pub fn get(&mut self, shape: Shape, grade: Grade, work: &mut u64) -> Option<Rc<Patterns>> {
        if self.is_repeatable && !is_complete(shape, grade) {
            self.waited += 1;
            build(shape, grade, &mut self.waited);
            return None;
        }
        let tables = build(shape, grade, work)?;
        if grade == Grade::Large {
            self.large = Some(shape);
        }
        Some(tables)
    }

    /// The large tables if they are to be had at once, or else as [`get`](Self::get) for the small.
    pub fn best(&mut self, shape: Shape, work: &mut u64) -> Option<Rc<Patterns>> {
        let has_large = match self.is_repeatable {
            true => self.large == Some(shape),
            false => is_complete(shape, Grade::Large),
        };
        self.get(shape, if has_large { Grade::Large } else { Grade::Small }, work)
    }
}
