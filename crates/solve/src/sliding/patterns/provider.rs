//! Which tables a search gets.

use std::sync::Arc;

use super::cache::{build, is_complete};
use super::database::PatternDatabase;
use super::huge;
use super::layout::TableSize;
use crate::sliding::puzzle::Shape;

/// Hands one search its tables.
///
/// Most searches gain from what earlier ones have built. A repeatable one must not, or its result
/// would depend on what the thread did before: it gets only the tables that it has asked for, and
/// building them is no part of its work. Nor is building the small tables part of any search's.
#[derive(Default)]
pub(in crate::sliding) struct TableProvider {
    is_repeatable: bool,
    /// The shape for which this search has had large tables.
    large: Option<Shape>,
    /// The work that was spent waiting for tables.
    pub waited: u64,
}

impl TableProvider {
    pub fn repeatable() -> Self {
        Self { is_repeatable: true, ..Self::default() }
    }

    /// The largest size that is to be had at once, or else the small one.
    pub fn at_hand(&self, shape: Shape) -> TableSize {
        match self.is_repeatable {
            true if self.large == Some(shape) => TableSize::Large,
            false if huge::installed(shape).is_some() => TableSize::Huge,
            false if is_complete(shape, TableSize::Large) => TableSize::Large,
            _ => TableSize::Small,
        }
    }

    /// The tables of `table_size` if they are ready. If not, builds on for a moment.
    pub fn get(
        &mut self,
        shape: Shape,
        table_size: TableSize,
        work: &mut u64,
    ) -> Option<Arc<PatternDatabase>> {
        if table_size == TableSize::Huge {
            return huge::installed(shape);
        }
        if (self.is_repeatable || table_size == TableSize::Small) && !is_complete(shape, table_size)
        {
            self.waited += 1;
            build(shape, table_size, &mut self.waited);
            return None;
        }
        let tables = build(shape, table_size, work)?;
        if table_size == TableSize::Large {
            self.large = Some(shape);
        }
        Some(tables)
    }
}
