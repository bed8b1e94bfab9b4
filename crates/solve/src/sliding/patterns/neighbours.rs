//! The learned part of a beam's score: a weight for any two tiles on any two neighbouring cells.
//!
//! The tables count each group's moves as if the other tiles weren't there. These weights tell which
//! neighbours help each other along, and which are in each other's way. The gap counts as a tile.

use super::database::MAX_CELLS;
use super::space::borders;
use crate::sliding::puzzle::{GapMove, Shape};

/// One side of a cell. A side at the board's edge weighs nothing.
#[derive(Clone, Copy, Default)]
struct Side {
    neighbour: u8,
    /// By the cell's tile and the neighbour's: how much more they weigh than if the cell were empty.
    weights: [[i16; MAX_CELLS]; MAX_CELLS],
}

/// By cell.
pub(in crate::sliding) struct Neighbours(Vec<[Side; 4]>);

impl Neighbours {
    /// The `weights` are signed bytes: by border, the tile on its first cell, and that on its second.
    pub fn new(Shape { size, home }: Shape, weights: &[u8]) -> Self {
        let area = size.area();
        let (mut sides, mut counts) = (vec![[Side::default(); 4]; area], vec![0; area]);
        for ([first, second], weights) in borders(size).into_iter().zip(weights.chunks(area * area))
        {
            for (cell, neighbour) in [(first, second), (second, first)] {
                let weight = |own: usize, other: usize| {
                    let index = if cell == first { own * area + other } else { other * area + own };
                    i16::from(weights[index].cast_signed())
                };
                let side = &mut sides[cell][counts[cell]];
                side.neighbour = neighbour as u8;
                for (own, other) in (0..area * area).map(|pair| (pair / area, pair % area)) {
                    // A tile sees itself on the cell that it is leaving, which will be the gap.
                    let seen = if other == own { home } else { other };
                    side.weights[own][other] = weight(own, seen) - weight(home, seen);
                }
                counts[cell] += 1;
            }
        }
        Self(sides)
    }

    /// What `step` adds to the board's weight. Among the `tiles`, the gap has the number of its home.
    #[inline]
    pub fn change(&self, tiles: &[u8], step: GapMove) -> i32 {
        let tile = step.tile(tiles);
        let weigh =
            |side: &Side| side.weights[tile][usize::from(tiles[usize::from(side.neighbour)])];
        let on = |cell: u8| self.0[usize::from(cell)].iter().map(weigh).sum::<i16>();
        (on(step.from) - on(step.to)).into()
    }
}
