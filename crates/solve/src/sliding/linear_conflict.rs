//! Manhattan distance with linear conflict: the lower bound for boards too large for tables.

use std::sync::OnceLock;

use ninefold_core::Size;
use ninefold_core::sliding::textbook::must_leave;

use super::ida_star::LowerBound;
use super::move_pruning::MoveAutomaton;
use super::puzzle::{GapMove, MAX_AREA, Puzzle};

pub(super) struct LinearConflict {
    size: Size,
    /// The row and column of each cell.
    places: Vec<[u8; 2]>,
    automaton: OnceLock<MoveAutomaton>,
}

#[derive(Clone, Copy)]
pub(super) struct ConflictNode {
    tiles: [u8; MAX_AREA],
    estimate: u32,
}

impl LinearConflict {
    pub fn new(size: Size) -> Self {
        let place = |cell| <[usize; 2]>::from(size.row_col(cell)).map(|index| index as u8);
        Self { size, places: (0..size.area()).map(place).collect(), automaton: OnceLock::new() }
    }

    /// The extra moves in a row (`axis` 0) or column (1), given the tile on each cell.
    fn detours(&self, axis: usize, line: u8, tile_on: impl Fn(usize) -> Option<usize>) -> u32 {
        let Size { rows, cols } = self.size;
        let (first, stride, count) = [(cols, 1, cols), (1, cols, rows)][axis];
        let cells = (0..count).map(|index| usize::from(line) * first + index * stride);
        let homes = cells.filter_map(tile_on).map(|tile| self.places[tile]);
        2 * must_leave(homes.filter(|home| home[axis] == line).map(|home| home[1 - axis]))
    }
}

impl LowerBound for LinearConflict {
    type Node = ConflictNode;
    type Change = u32;

    fn automaton(&self) -> &MoveAutomaton {
        self.automaton.get_or_init(|| MoveAutomaton::plain(self.size))
    }

    fn root(&self, puzzle: &Puzzle) -> (ConflictNode, u32) {
        let tile_on = |cell| (cell != puzzle.gap).then(|| usize::from(puzzle.tiles[cell]));
        let rows = (0..self.size.rows).map(|row| self.detours(0, row as u8, tile_on));
        let cols = (0..self.size.cols).map(|col| self.detours(1, col as u8, tile_on));
        let estimate = puzzle.manhattan() as u32 + rows.chain(cols).sum::<u32>();
        (ConflictNode { tiles: puzzle.array(), estimate }, estimate)
    }

    #[inline]
    fn change(&self, node: &ConflictNode, step: GapMove, _view: usize) -> u32 {
        let (tile, axis) = (step.tile(&node.tiles), usize::from(step.way % 2));
        let (old, new) = (usize::from(step.to), usize::from(step.from));
        let [home, before, after] = [tile, old, new].map(|cell| self.places[cell][axis]);
        let mut estimate =
            node.estimate + u32::from(home.abs_diff(after)) - u32::from(home.abs_diff(before));
        // Only the line that the tile belongs in can gain or lose a conflict.
        if home == before || home == after {
            let detours = |at, gap| {
                self.detours(axis, home, |cell| {
                    (cell != gap).then(|| if cell == at { tile } else { node.tiles[cell].into() })
                })
            };
            estimate = estimate + detours(new, old) - detours(old, new);
        }
        estimate
    }

    #[inline]
    fn estimate(change: u32) -> u32 {
        change
    }

    #[inline]
    fn apply(node: &mut ConflictNode, step: GapMove, [estimate, _]: [u32; 2]) {
        step.apply(&mut node.tiles);
        node.estimate = estimate;
    }
}
