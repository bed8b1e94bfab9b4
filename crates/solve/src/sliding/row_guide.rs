//! The guide that solves the top row of a board too large for tables.
//!
//! Every tile is pulled towards its home, the row's own tiles hardest, so the moves that fetch
//! them also tidy the rest. Positions that differ only in the rest share a key: otherwise the beam
//! would fill with variants of one idea, and never find the detour that a row's last tile needs.

use ninefold_core::Size;
use ninefold_core::sliding::SIDES;

use super::beam::{Guide, Rating, mark};
use super::puzzle::{GapMove, MAX_AREA, Puzzle, Shape};

/// The weights of a tile's distance from home and of its square, in the row and outside it. The
/// square favours moving far tiles first, so that none is left to be fetched on its own.
const ROW_PULL: [usize; 2] = [8, 2];
const REST_PULL: [usize; 2] = [1, 1];
/// The weight of the gap's distance from the nearest of the row's tiles that isn't home.
const GAP_PULL: u32 = 6;

/// Short rows are solved several at a time, up to this many tiles, to give the beam a choice.
const SHORT_ROWS: usize = 8;

pub(super) struct RowGuide {
    size: Size,
    /// The tiles below this number are the ones to bring home.
    focus: usize,
    /// By tile and cell.
    shares: Vec<Rating>,
    /// By cell and cell.
    distances: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(super) struct RowNode {
    tiles: [u8; MAX_AREA],
    /// Where the row's tiles are.
    cells: [u8; *SIDES.end()],
    /// The sum of the tiles' shares.
    total: Rating,
}

impl RowGuide {
    pub fn new(Shape { size, home }: Shape) -> Self {
        let rows = (SHORT_ROWS / size.cols).min(home / size.cols).min(size.rows - 2).max(1);
        let focus = rows * size.cols;
        let places: Vec<_> = (0..size.area()).map(|cell| size.row_col(cell)).collect();
        let (mut shares, mut distances) = (Vec::new(), Vec::new());
        for (tile, home) in places.iter().enumerate() {
            let in_row = tile < focus;
            let [plain, square] = if in_row { ROW_PULL } else { REST_PULL };
            for (cell, place) in places.iter().enumerate() {
                let (down, across) = (home.0.abs_diff(place.0), home.1.abs_diff(place.1));
                let score = plain * (down + across) + square * (down * down + across * across);
                let (key, left) = if in_row { (mark(tile, cell), down + across) } else { (0, 0) };
                shares.push(Rating { score: score as u32, key, left: left as u32 });
                distances.push((down + across) as u8);
            }
        }
        Self { size, focus, shares, distances }
    }

    #[inline]
    fn total(&self, node: &RowNode, step: GapMove) -> Rating {
        let shares = &self.shares[step.tile(&node.tiles) * self.size.area()..];
        let (old, new) = (shares[usize::from(step.to)], shares[usize::from(step.from)]);
        Rating {
            score: node.total.score + new.score - old.score,
            key: node.total.key ^ new.key ^ old.key,
            left: node.total.left + new.left - old.left,
        }
    }
}

impl Guide for RowGuide {
    type Node = RowNode;
    type Change = ();

    fn root(&self, puzzle: &Puzzle) -> RowNode {
        let mut total = Rating::default();
        for (tile, cell) in puzzle.placed() {
            let share = self.shares[tile * self.size.area() + cell];
            total.score += share.score;
            total.key ^= share.key;
            total.left += share.left;
        }
        let cells = std::array::from_fn(|tile| puzzle.cell_of(tile) as u8);
        RowNode { tiles: puzzle.array(), cells, total }
    }

    fn changes(&self, steps: &[(&RowNode, GapMove)]) -> Vec<()> {
        vec![(); steps.len()]
    }

    #[inline]
    fn rate(&self, node: &RowNode, step: GapMove, (): ()) -> Rating {
        let Rating { score, key, left } = self.total(node, step);
        let distances = &self.distances[usize::from(step.to) * self.size.area()..];
        let mut nearest = if left == 0 { 0 } else { u8::MAX };
        for (tile, &cell) in node.cells[..self.focus].iter().enumerate() {
            let cell = usize::from(if cell == step.to { step.from } else { cell });
            let distance = distances[cell];
            nearest = nearest.min(if cell == tile { u8::MAX } else { distance });
        }
        let key = key ^ mark(MAX_AREA, step.to.into());
        Rating { score: score + GAP_PULL * u32::from(nearest), key, left }
    }

    #[inline]
    fn child(&self, node: &RowNode, step: GapMove, (): ()) -> RowNode {
        let mut child = RowNode { total: self.total(node, step), ..*node };
        if let Some(cell) = child.cells.get_mut(step.tile(&node.tiles)) {
            *cell = step.from;
        }
        step.apply(&mut child.tiles);
        child
    }
}
