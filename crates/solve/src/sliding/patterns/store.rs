//! Which tiles form groups, and the tables that this thread has built or begun.

use std::cell::RefCell;
use std::rc::Rc;

use super::Patterns;
use super::space::Space;
use super::table::{Builder, Table};
use crate::sliding::puzzle::Shape;

/// How many sets of tables are kept. The largest takes 12 MB.
const KEPT: usize = 4;

/// How strong a set of tables is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sliding) enum Grade {
    /// Groups of four tiles, built in milliseconds.
    Small,
    /// Groups of five or six, built in some tenths of a second.
    Large,
}

/// Groups that were found to work well, as a letter for each cell.
const LAYOUTS: [(Grade, &str); 4] = [
    (Grade::Small, "aabb aabb ccdd ccd."),
    (Grade::Large, "aaab aaab cbbb ccb."),
    (Grade::Small, "aabbc aabbc ddecc ddeff eeff."),
    (Grade::Large, "aaabb aacbb dccbe dccee ddde."),
];

fn groups(Shape { size, home }: Shape, grade: Grade) -> Vec<Vec<u8>> {
    for (_, layout) in LAYOUTS.iter().filter(|(other, _)| *other == grade) {
        let letters = layout.replace(' ', "").into_bytes();
        if layout.find(' ') == Some(size.cols)
            && letters.len() == size.area()
            && letters[home] == b'.'
        {
            let group =
                |letter| (0..).zip(&letters).filter(move |it| *it.1 == letter).map(|it| it.0);
            let groups = (b'a'..=b'f').map(|letter| group(letter).collect::<Vec<u8>>());
            return groups.filter(|group| !group.is_empty()).collect();
        }
    }
    // Tiles get in each other's way most when their homes are close: take them from strips two
    // cells wide, down one and up the next.
    let mut tiles: Vec<u8> = (0..size.area() as u8).filter(|&it| usize::from(it) != home).collect();
    tiles.sort_by_key(|&tile| {
        let (row, col) = size.row_col(tile.into());
        (col / 2, if col / 2 % 2 == 0 { row } else { size.rows - row })
    });
    let most = match grade {
        Grade::Small => 4,
        Grade::Large if size.area() <= 18 => 6,
        Grade::Large => 5,
    };
    let sorted = |group: &[u8]| (0..size.area() as u8).filter(|it| group.contains(it)).collect();
    tiles.chunks(most).map(sorted).collect()
}

/// A set of tables, complete or not.
struct Entry {
    shape: Shape,
    grade: Grade,
    groups: Vec<Vec<u8>>,
    space: Option<Space>,
    builder: Option<Builder>,
    tables: Vec<Table>,
    complete: Option<Rc<Patterns>>,
}

impl Entry {
    fn new(shape: Shape, grade: Grade) -> Self {
        let groups = groups(shape, grade);
        Self {
            shape,
            grade,
            groups,
            space: None,
            builder: None,
            tables: Vec::new(),
            complete: None,
        }
    }

    fn advance(&mut self, work: &mut u64) {
        if let Some(builder) = &mut self.builder {
            if builder.advance(work) {
                self.tables.extend(self.builder.take().map(|builder| builder.table));
            }
        } else if let Some(group) = self.groups.get(self.tables.len()) {
            let alike = self.tables.iter().find(|table| table.tiles.len() == group.len());
            let space = alike.map(|table| table.space.clone()).or_else(|| {
                self.space.get_or_insert_with(|| Space::new(self.shape.size, group.len()));
                self.space.take_if(|space| space.advance(work)).map(Rc::new)
            });
            self.builder = space.map(|space| Builder::new(space, group.clone(), self.shape.home));
        } else {
            let tables = std::mem::take(&mut self.tables);
            self.complete = Some(Rc::new(Patterns::new(self.shape, self.grade, tables)));
        }
    }
}

thread_local! {
    /// The one that was used last comes last.
    static STORE: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
}

/// The tables of `grade` if they are complete. If not, builds on for a moment, counting the `work`.
pub(in crate::sliding) fn build(
    shape: Shape,
    grade: Grade,
    work: &mut u64,
) -> Option<Rc<Patterns>> {
    STORE.with_borrow_mut(|store| {
        let index = store.iter().position(|entry| (entry.shape, entry.grade) == (shape, grade));
        let mut entry = index.map_or_else(|| Entry::new(shape, grade), |index| store.remove(index));
        if entry.complete.is_none() {
            entry.advance(work);
        }
        if store.len() == KEPT {
            store.remove(0);
        }
        store.push(entry);
        store.last()?.complete.clone()
    })
}

pub(super) fn is_complete(shape: Shape, grade: Grade) -> bool {
    let is_it = |entry: &Entry| (entry.shape, entry.grade) == (shape, grade);
    STORE.with_borrow(|store| store.iter().any(|entry| is_it(entry) && entry.complete.is_some()))
}
