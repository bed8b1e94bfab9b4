//! The tables that this thread has built or begun.

use std::cell::RefCell;
use std::sync::Arc;

use super::database::PatternDatabase;
use super::database_builder::DatabaseBuilder;
use super::layout::TableSize;
use crate::sliding::puzzle::Shape;

/// How many sets of tables are kept. The largest takes 20 MB.
const KEPT: usize = 4;

enum CachedDatabase {
    Begun(Box<DatabaseBuilder>),
    Complete(Arc<PatternDatabase>),
}

thread_local! {
    /// The one that was used last comes last.
    static CACHE: RefCell<Vec<((Shape, TableSize), CachedDatabase)>> = const { RefCell::new(Vec::new()) };
}

/// The tables of `table_size` if they are complete. If not, builds on for a moment, counting the `work`.
pub(in crate::sliding) fn build(
    shape: Shape,
    table_size: TableSize,
    work: &mut u64,
) -> Option<Arc<PatternDatabase>> {
    CACHE.with_borrow_mut(|cache| {
        let mut set = match cache.iter().position(|(key, _)| *key == (shape, table_size)) {
            Some(index) => cache.remove(index).1,
            None => CachedDatabase::Begun(Box::new(DatabaseBuilder::new(shape, table_size))),
        };
        let tables = match &mut set {
            CachedDatabase::Begun(builder) => builder.advance(work),
            CachedDatabase::Complete(tables) => Some(tables.clone()),
        };
        if cache.len() == KEPT {
            cache.remove(0);
        }
        cache.push(((shape, table_size), tables.clone().map_or(set, CachedDatabase::Complete)));
        tables
    })
}

pub(super) fn is_complete(shape: Shape, table_size: TableSize) -> bool {
    CACHE.with_borrow(|cache| {
        cache.iter().any(|(key, set)| {
            *key == (shape, table_size) && matches!(set, CachedDatabase::Complete(_))
        })
    })
}
