//! How promising a position is, in sixteenths of a point.

use ninefold_core::Random;
use ninefold_core::puzzler::{MAX_COLORS, points};

use super::column::Column;
use super::column_cost::{SavedColors, Weights};

/// How many marbles there are of each colour. Colour 1, the commonest at the start, is first.
pub(super) type ColorCounts = [u16; MAX_COLORS];

const POINT: i32 = 16;

/// A point of the first saved colour counts double, so that a round doesn't nibble at it.
const SAVED_POINT: i32 = 2 * POINT;

/// What it costs that a colour is down to one marble, which nothing can remove.
const STRANDED: i32 = 800 * POINT;

/// The most that luck adds, which keeps the positions of a layer varied.
const LUCK: i32 = 175 * POINT;

/// By how many hundredths a round's weights may differ from the tuned ones.
const VARIETY: i32 = 40;

/// Neighbouring positions share most of their columns, so their costs are remembered.
const MEMO_BITS: u32 = 13;

/// One round's opinion of positions.
pub(super) struct Evaluator {
    saving: SavedColors,
    /// What a point counts for that the second saved colour would make as one group.
    second_hope: i32,
    weights: Weights,
    luck: i32,
    memo: Vec<(u32, i32)>,
}

impl Evaluator {
    /// No one set of weights suits every board, so each round varies them.
    pub(super) fn new(saving: SavedColors, random: &mut Random) -> Self {
        let second_hope = 3 + random.below(9) as i32;
        let mut vary =
            |weight| weight * (100 - VARIETY + random.below(2 * VARIETY as usize) as i32) / 100;
        let (luck, weights) = (vary(LUCK), Weights::new(vary));
        Self { saving, second_hope, weights, luck, memo: vec![(0, 0); 1 << MEMO_BITS] }
    }

    /// What it is worth that `size` of the `count` marbles of `color` go.
    #[inline]
    pub(super) fn worth(&self, color: u8, count: usize, size: usize) -> i32 {
        // What a point counts for once it is made, and while it is only hoped for.
        let (made, hoped) = match color {
            _ if self.saving.first == 0 => (0, 0),
            _ if color == self.saving.first => (SAVED_POINT, SAVED_POINT),
            _ if color == self.saving.second => (POINT, self.second_hope),
            _ => (POINT, 0),
        };
        let stock = |count| match count {
            0 => 0,
            1 => -STRANDED,
            _ => hoped * points(count),
        };
        made * points(size) + stock(count - size) - stock(count)
    }

    /// A little luck, the same for the same `key`.
    #[inline]
    pub(super) fn luck(&self, key: u32) -> i32 {
        ((key.wrapping_mul(0x9e37_79b1) >> 24) as i32 * self.luck) >> 8
    }

    /// What it costs that the marbles of `column` are scattered, between these two neighbours.
    #[inline]
    pub(super) fn column_cost<C: Column>(&mut self, before: C, column: C, after: C) -> i32 {
        let hash = C::hash(&[before, column, after]);
        let (slot, tag) = ((hash >> (64 - MEMO_BITS)) as usize, (hash >> 19) as u32);
        if self.memo[slot].0 != tag {
            self.memo[slot] = (tag, self.weights.weigh(self.saving, [before, column, after]));
        }
        self.memo[slot].1
    }
}
