//! Which tables a search gets.

use std::sync::Arc;

use super::layout::Grade;
use super::store::{build, is_complete};
use super::{Patterns, huge};
use crate::sliding::puzzle::Shape;

/// Hands one search its tables.
///
/// Most searches gain from what earlier ones have built. A repeatable one must not, or its result
/// would depend on what the thread did before: it gets only the tables that it has asked for, and
/// building them is no part of its work. Nor is building the small tables part of any search's.
#[derive(Default)]
pub(in crate::sliding) struct Supply {
    is_repeatable: bool,
    /// The shape for which this search has had large tables.
    large: Option<Shape>,
    /// The work that was spent waiting for tables.
    pub waited: u64,
}

impl Supply {
    pub fn repeatable() -> Self {
        Self { is_repeatable: true, ..Self::default() }
    }

    /// The best grade that is to be had at once, or else the small one.
    pub fn at_hand(&self, shape: Shape) -> Grade {
        match self.is_repeatable {
            true if self.large == Some(shape) => Grade::Large,
            false if huge::installed(shape).is_some() => Grade::Huge,
            false if is_complete(shape, Grade::Large) => Grade::Large,
            _ => Grade::Small,
        }
    }

    /// The tables of `grade` if they are ready. If not, builds on for a moment.
    pub fn get(&mut self, shape: Shape, grade: Grade, work: &mut u64) -> Option<Arc<Patterns>> {
        if grade == Grade::Huge {
            return huge::installed(shape);
        }
        if (self.is_repeatable || grade == Grade::Small) && !is_complete(shape, grade) {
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
}
