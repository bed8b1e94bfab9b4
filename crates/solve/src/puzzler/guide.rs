//! Keeps a round close to a good line.
//!
//! A round that only follows a line's opening must be lucky all over again in every part of the
//! board. With a guide, it pays a toll for each column that the line never had between the same
//! neighbours. So it plays as the line does, in any order, except where it sees something better.

use super::column::Column;

/// The size of the table of flags, in which two patterns seldom share one.
const FLAG_BITS: u32 = 16;

pub(super) struct Guide {
    /// The line, as the [`handle`](super::beam::handle) of each group.
    pub cells: Vec<usize>,
    toll: i32,
    is_familiar: Vec<bool>,
}

impl Guide {
    /// A guide that has yet to [learn](Self::learn) the positions of its line.
    pub(super) fn new(cells: &[usize], toll: i32) -> Self {
        Self { cells: cells.to_vec(), toll, is_familiar: vec![false; 1 << FLAG_BITS] }
    }

    /// Takes in a position of the line: its `columns`, between two empty ones.
    pub(super) fn learn<C: Column>(&mut self, columns: &[C]) {
        for three in columns.windows(3) {
            self.is_familiar[flag(three)] = true;
        }
    }

    /// The toll for the middle one of `three` columns.
    pub(super) fn toll<C: Column>(&self, three: [C; 3]) -> i32 {
        if three[1] == C::NONE || self.is_familiar[flag(&three)] { 0 } else { self.toll }
    }
}

fn flag<C: Column>(three: &[C]) -> usize {
    (C::hash(three) >> (64 - FLAG_BITS)) as usize
}
