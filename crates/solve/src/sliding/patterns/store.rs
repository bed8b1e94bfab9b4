//! The tables that this thread has built or begun.

use std::cell::RefCell;
use std::sync::Arc;

use super::Patterns;
use super::assembly::Assembly;
use super::layout::Grade;
use crate::sliding::puzzle::Shape;

/// How many sets of tables are kept. The largest takes 20 MB.
const KEPT: usize = 4;

enum Set {
    Begun(Box<Assembly>),
    Complete(Arc<Patterns>),
}

thread_local! {
    /// The one that was used last comes last.
    static STORE: RefCell<Vec<((Shape, Grade), Set)>> = const { RefCell::new(Vec::new()) };
}

/// The tables of `grade` if they are complete. If not, builds on for a moment, counting the `work`.
pub(in crate::sliding) fn build(
    shape: Shape,
    grade: Grade,
    work: &mut u64,
) -> Option<Arc<Patterns>> {
    STORE.with_borrow_mut(|store| {
        let mut set = match store.iter().position(|(key, _)| *key == (shape, grade)) {
            Some(index) => store.remove(index).1,
            None => Set::Begun(Box::new(Assembly::new(shape, grade))),
        };
        let tables = match &mut set {
            Set::Begun(assembly) => assembly.advance(work),
            Set::Complete(tables) => Some(tables.clone()),
        };
        if store.len() == KEPT {
            store.remove(0);
        }
        store.push(((shape, grade), tables.clone().map_or(set, Set::Complete)));
        tables
    })
}

pub(super) fn is_complete(shape: Shape, grade: Grade) -> bool {
    STORE.with_borrow(|store| {
        store.iter().any(|(key, set)| *key == (shape, grade) && matches!(set, Set::Complete(_)))
    })
}
