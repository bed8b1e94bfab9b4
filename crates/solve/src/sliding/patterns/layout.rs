//! Which tiles form groups.

use ninefold_core::Size;

use super::tuned::Tuned;
use crate::sliding::puzzle::Shape;

/// How strong a set of tables is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::sliding) enum TableSize {
    /// Groups of four tiles, built in milliseconds.
    Small,
    /// As large as the next. The lab's counts rest on these groups, so they never change.
    Lab,
    /// Groups of five or six, built in a tenth of a second or so.
    Large,
    /// Groups of up to eight, built in seconds. Only the command has them.
    Huge,
}

impl TableSize {
    /// The longest runs of moves in which the proof looks for [repeats](crate::sliding::move_pruning).
    pub(super) fn longest_run(self, shape: Shape) -> u8 {
        match (self, shape.size.area()) {
            (Self::Small | Self::Lab, _) => 6,
            (Self::Large | Self::Huge, ..=16) => 10,
            (Self::Large | Self::Huge, _) => 8,
        }
    }
}

/// Layouts that no trial has picked: plain blocks, and the lab's. A layout has a letter for each
/// cell, which names the group of the tile that belongs there, and a dot for the gap.
const LAYOUTS: [(TableSize, &str); 5] = [
    (TableSize::Small, "aabb aabb ccdd ccd."),
    (TableSize::Lab, "aaab aaab cbbb ccb."),
    (TableSize::Huge, "aaaa aaaa bbbb bbb."),
    (TableSize::Small, "aabbc aabbc ddecc ddeff eeff."),
    (TableSize::Lab, "aaabb aacbb dccbe dccee ddde."),
];

/// The shape that `layout` is for.
pub(super) fn shape_of(layout: &str) -> Shape {
    let (rows, cells) = (layout.split(' ').count(), layout.replace(' ', ""));
    let home = cells.find('.').expect("a layout has a gap");
    Shape { size: Size::new(rows, cells.len() / rows), home }
}

/// The tiles of each group of `layout`, in rising order.
pub(super) fn groups_of(layout: &str) -> Vec<Vec<u8>> {
    let letters = layout.replace(' ', "").into_bytes();
    let group = |letter| (0..).zip(&letters).filter(move |it| *it.1 == letter).map(|it| it.0);
    let groups = (b'a'..=b'f').map(|letter| group(letter).collect::<Vec<u8>>());
    groups.filter(|group| !group.is_empty()).collect()
}

/// The tiles of each group, in rising order.
pub(super) fn groups(shape @ Shape { size, home }: Shape, table_size: TableSize) -> Vec<Vec<u8>> {
    let tuned = Tuned::of(shape).map(|tuned| (TableSize::Large, tuned.layout()));
    let fits = |&(other, layout): &_| other == table_size && shape_of(layout) == shape;
    if let Some((_, layout)) = LAYOUTS.into_iter().chain(tuned).find(fits) {
        return groups_of(layout);
    }
    // Tiles get in each other's way most when their homes are close: take them from strips two
    // cells wide, down one and up the next.
    let mut tiles: Vec<u8> = (0..size.area() as u8).filter(|&it| usize::from(it) != home).collect();
    tiles.sort_by_key(|&tile| {
        let (row, col) = size.row_col(tile.into());
        (col / 2, if col / 2 % 2 == 0 { row } else { size.rows - row })
    });
    let most = match (table_size, size.area()) {
        (TableSize::Small, _) => 4,
        (TableSize::Lab | TableSize::Large, ..=18) => 6,
        (TableSize::Lab | TableSize::Large, _) => 5,
        (TableSize::Huge, _) => 8,
    };
    let sorted = |group: &[u8]| (0..size.area() as u8).filter(|it| group.contains(it)).collect();
    tiles.chunks(most).map(sorted).collect()
}
