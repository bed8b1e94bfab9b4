//! Additive pattern databases: the lower bound, and the beams' guide, for boards up to 5×5.
//!
//! The tiles are split into groups. A table gives the fewest moves of a group's own tiles that take
//! it home, and no move counts for two groups, so the sum is a lower bound. Where the goal is its
//! own mirror image, the mirrored board gives a second bound from the same tables.

mod assembly;
mod builder;
mod guide;
mod huge;
mod layout;
mod orders;
mod space;
mod store;
mod supply;
mod table;

use ninefold_core::Direction;

pub(super) use guide::TableGuide;
pub use huge::HugeTables;
pub(super) use layout::Grade;
use space::Spot;
pub(super) use store::build;
pub(super) use supply::Supply;
use table::Table;

use super::proof::Bound;
use super::puzzle::{Puzzle, Shape, Step};
use super::routes::Routes;

const MAX_CELLS: usize = 25;
const MAX_GROUPS: usize = 6;

/// Whether there are tables for this shape.
pub(super) fn cover(shape: Shape) -> bool {
    shape.size.area() <= MAX_CELLS
}

/// The board as it is, or in the mirror. Its arrays have room for any byte, which spares checks.
struct View {
    /// By tile.
    groups: [u8; 256],
    /// By the gap's cell and its way.
    borders: [u8; 256],
}

impl View {
    fn new(view: usize, shape: Shape, tables: &[Table]) -> Self {
        let (mut groups, mut borders) = ([0; 256], [0; 256]);
        for (group, table) in (0..).zip(tables) {
            table.tiles.iter().for_each(|&tile| groups[seen_in(view, shape, tile.into())] = group);
        }
        for (border, pair) in (0..).zip(space::borders(shape.size)) {
            let [one, other] = pair.map(|cell| seen_in(view, shape, cell));
            let way = if shape.size.step(one, Direction::Right) == Some(other) {
                Direction::Right
            } else {
                Direction::Down
            };
            borders[4 * one + way as usize] = border;
            borders[4 * other + way.opposite() as usize] = border;
        }
        Self { groups, borders }
    }
}

pub(super) struct Patterns {
    shape: Shape,
    tables: Vec<Table>,
    routes: Routes,
    /// The plain one, and the mirror image if that has the same goal.
    views: Vec<View>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    spots: [[Spot; MAX_GROUPS]; 2],
    distances: [[u8; MAX_GROUPS]; 2],
    tiles: [u8; MAX_CELLS],
    sums: [u8; 2],
}

/// What a step does in one view.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    group: u8,
    spot: Spot,
    distance: u8,
    sum: u8,
}

impl Patterns {
    fn new(shape: Shape, tables: Vec<Table>, routes: Routes) -> Self {
        let (row, col) = shape.size.row_col(shape.home);
        let views = if shape.size.rows == shape.size.cols && row == col { 2 } else { 1 };
        let views = (0..views).map(|view| View::new(view, shape, &tables)).collect();
        Self { shape, tables, routes, views }
    }

    /// The tiles of each group with the moves that they need, in the view that needs more.
    pub fn groups(&self, puzzle: &Puzzle) -> Vec<(Vec<usize>, u32)> {
        let sums = self.root(puzzle).0.sums;
        let view = usize::from(sums[1] > sums[0]);
        let group = |table: &Table| {
            let tiles = table.tiles.iter().map(|&tile| seen_in(view, self.shape, tile.into()));
            (tiles.collect(), self.locate(puzzle, view, table).1.into())
        };
        self.tables.iter().map(group).collect()
    }

    fn locate(&self, puzzle: &Puzzle, view: usize, table: &Table) -> (Spot, u8) {
        let image = |cell| seen_in(view, self.shape, cell);
        let cell_of = |&tile: &u8| image(puzzle.cell_of(image(tile.into()))) as u8;
        table.locate(&table.tiles.iter().map(cell_of).collect::<Vec<_>>(), image(puzzle.gap))
    }
}

/// Where `cell` is in the plain view (0) or the mirrored one (1).
fn seen_in(view: usize, Shape { size, .. }: Shape, cell: usize) -> usize {
    let (row, col) = size.row_col(cell);
    if view == 0 { cell } else { col * size.cols + row }
}

impl Bound for Patterns {
    type Node = Node;
    type Change = Change;

    fn routes(&self) -> &Routes {
        &self.routes
    }

    fn root(&self, puzzle: &Puzzle) -> (Node, u32) {
        let mut node = Node {
            spots: Default::default(),
            distances: Default::default(),
            tiles: puzzle.array(),
            sums: [0; 2],
        };
        for view in 0..self.views.len() {
            for (group, table) in self.tables.iter().enumerate() {
                let (spot, distance) = self.locate(puzzle, view, table);
                (node.spots[view][group], node.distances[view][group]) = (spot, distance);
                node.sums[view] += distance;
            }
        }
        (node, node.sums[0].max(node.sums[1]).into())
    }

    fn views(&self) -> usize {
        self.views.len()
    }

    #[inline(always)]
    fn begin(&self, node: &Node, step: Step, view: usize) -> Change {
        let View { groups, borders } = &self.views[view];
        let group = groups[step.tile(&node.tiles)];
        let (space, index) = (&self.tables[usize::from(group)].space, usize::from(group));
        let border = borders[usize::from(4 * step.from + step.way)];
        let spot = space.after(node.spots[view][index], border);
        Change { group, spot, distance: node.distances[view][index], sum: node.sums[view] }
    }

    #[inline(always)]
    fn complete(&self, Change { group, spot, distance, sum }: &mut Change) -> u32 {
        let farther = self.tables[usize::from(*group)].may_be_at(*spot, *distance + 1);
        *distance = *distance + 2 * u8::from(farther) - 1;
        *sum = *sum + 2 * u8::from(farther) - 1;
        (*sum).into()
    }

    #[inline(always)]
    fn apply(node: &mut Node, step: Step, changes: [Change; 2]) {
        step.apply(&mut node.tiles);
        for (view, Change { group, spot, distance, sum }) in changes.into_iter().enumerate() {
            let group = usize::from(group);
            (node.spots[view][group], node.distances[view][group]) = (spot, distance);
            node.sums[view] = sum;
        }
    }
}
