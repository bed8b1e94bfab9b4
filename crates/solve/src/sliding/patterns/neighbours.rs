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

#[cfg(test)]
mod tests {
    use ninefold_core::{Direction, Random, Size};

    use super::*;

    #[test]
    fn a_change_is_the_difference_of_the_boards_weights() {
        let (size, mut random) = (Size::new(4, 3), Random::from_seed("weights"));
        let (area, borders) = (size.area(), borders(size));
        let weights = Vec::from_iter((0..borders.len() * area * area).map(|_| random.bits() as u8));
        let weigh = |tiles: &[u8]| -> i32 {
            let pairs = borders.iter().map(|cells| cells.map(|cell| usize::from(tiles[cell])));
            let tables = pairs.zip(weights.chunks(area * area));
            tables.map(|([one, other], it)| i32::from(it[one * area + other].cast_signed())).sum()
        };
        let (mut tiles, mut gap) = (Vec::from_iter(0..area as u8), area - 1);
        let neighbours = Neighbours::new(Shape { size, home: gap }, &weights);
        for way in (0..1000).map(|_| Direction::ALL[random.below(4)]) {
            let Some(to) = size.step(gap, way) else { continue };
            let step = GapMove { from: gap as u8, to: to as u8, way: way as u8 };
            let expected = weigh(&tiles) + neighbours.change(&tiles, step);
            tiles.swap(std::mem::replace(&mut gap, to), to);
            assert_eq!(weigh(&tiles), expected);
        }
    }
}
