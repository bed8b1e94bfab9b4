//! Additive pattern databases: the lower bound, and the beams' guide, for boards up to 5×5.
//!
//! The tiles are split into groups. A table gives the fewest moves of a group's own tiles that take
//! it home, and no move counts for two groups, so the sum is a lower bound. Where the goal is its
//! own mirror image, the mirrored board gives a second bound from the same tables.

mod space;
mod store;
mod supply;
mod table;

use std::rc::Rc;

pub(super) use space::{list_of, order_of};
pub(super) use store::{Grade, build};
pub(super) use supply::Supply;
use table::{Spot, Table};

use super::beam::{Guide, Rating, mark};
use super::proof::Bound;
use super::puzzle::{Puzzle, Shape, Step};

const MAX_CELLS: usize = 25;
const MAX_GROUPS: usize = 6;

/// Whether there are tables for this shape.
pub(super) fn cover(shape: Shape) -> bool {
    shape.size.area() <= MAX_CELLS
}

/// A tile's group, and which of that group's tiles it is.
#[derive(Clone, Copy, Default)]
struct Role {
    group: u8,
    member: u8,
}

pub(super) struct Patterns {
    pub grade: Grade,
    shape: Shape,
    tables: Vec<Table>,
    /// 1, or 2 with the mirror image.
    views: usize,
    /// By view and tile.
    roles: [[Role; MAX_CELLS]; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    spots: [[Spot; MAX_GROUPS]; 2],
    tiles: [u8; MAX_CELLS],
    sums: [u8; 2],
}

/// What a step does in one view.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    role: Role,
    way: u8,
    spot: Spot,
    sum: u8,
}

impl Patterns {
    fn new(shape: Shape, grade: Grade, tables: Vec<Table>) -> Self {
        let (row, col) = shape.size.row_col(shape.home);
        let views = if shape.size.rows == shape.size.cols && row == col { 2 } else { 1 };
        let mut roles = [[Role::default(); MAX_CELLS]; 2];
        for (view, roles) in roles.iter_mut().enumerate().take(views) {
            for (group, table) in (0..).zip(&tables) {
                for (member, &tile) in (0..).zip(&table.tiles) {
                    roles[seen_in(view, shape, tile.into())] = Role { group, member };
                }
            }
        }
        Self { grade, shape, tables, views, roles }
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
    type Change = [Change; 2];

    fn root(&self, puzzle: &Puzzle) -> (Node, u32) {
        let mut node = Node { spots: Default::default(), tiles: puzzle.array(), sums: [0; 2] };
        for view in 0..self.views {
            for (group, table) in self.tables.iter().enumerate() {
                let (spot, distance) = self.locate(puzzle, view, table);
                node.spots[view][group] = spot;
                node.sums[view] += distance;
            }
        }
        (node, node.sums[0].max(node.sums[1]).into())
    }

    #[inline(always)]
    fn begin(&self, node: &Node, step: Step) -> [Change; 2] {
        let change = |view: usize, way| {
            let role = self.roles[view][step.tile(&node.tiles)];
            Change {
                role,
                way,
                spot: node.spots[view][usize::from(role.group)],
                sum: node.sums[view],
            }
        };
        // The mirror exchanges up with left, and right with down.
        [change(0, step.way), change(1, 3 - step.way)]
    }

    /// Each loop is short and has one slow load, so the processor overlaps a dozen turns of it.
    #[inline(always)]
    fn complete(&self, changes: &mut [[Change; 2]]) {
        for view in 0..self.views.min(2) {
            for Change { role, way, spot, .. } in changes.iter_mut().map(|both| &mut both[view]) {
                *spot = self.tables[usize::from(role.group)].moved(*spot, role.member, *way);
            }
            for Change { role, spot, sum, .. } in changes.iter_mut().map(|both| &mut both[view]) {
                let farther = self.tables[usize::from(role.group)].measure(spot);
                *sum = *sum + 2 * u8::from(farther) - 1;
            }
        }
    }

    #[inline(always)]
    fn estimate([plain, mirrored]: &[Change; 2]) -> u32 {
        plain.sum.max(mirrored.sum).into()
    }

    #[inline(always)]
    fn apply(node: &mut Node, step: Step, changes: [Change; 2]) {
        step.apply(&mut node.tiles);
        for (view, Change { role, spot, sum, .. }) in changes.into_iter().enumerate() {
            (node.spots[view][usize::from(role.group)], node.sums[view]) = (spot, sum);
        }
    }
}

impl Guide for Rc<Patterns> {
    /// With its key.
    type Node = (Node, u32);

    fn root(&self, puzzle: &Puzzle) -> Self::Node {
        (Bound::root(&**self, puzzle).0, 0)
    }

    #[inline]
    fn rate(&self, (node, key): &Self::Node, step: Step) -> Rating {
        let changes @ [plain, mirrored] = self.change(node, step);
        let score = u32::from(plain.sum) + u32::from(mirrored.sum);
        Rating { score, key: rekey(node, *key, step), left: Patterns::estimate(&changes) }
    }

    #[inline]
    fn child(&self, (node, key): &Self::Node, step: Step) -> Self::Node {
        let mut child = *node;
        Patterns::apply(&mut child, step, self.change(node, step));
        (child, rekey(node, *key, step))
    }
}

#[inline]
fn rekey(node: &Node, key: u32, step: Step) -> u32 {
    let tile = step.tile(&node.tiles);
    key ^ mark(tile, step.from.into()) ^ mark(tile, step.to.into())
}
