//! How promising a position is, in sixteenths of a point.

use ninefold_core::Random;
use ninefold_core::puzzler::{CLEARING_BONUS, MAX_COLORS, points};

use super::column::Column;

/// How many marbles there are of each colour. Colour 1, the commonest at the start, is first.
pub(super) type Counts = [u16; MAX_COLORS];

const POINT: i32 = 16;

/// Neighbouring positions share most of their columns, so their clutter is remembered.
const MEMO_BITS: u32 = 13;

/// What each kind of clutter costs.
struct Weights {
    /// A group or a lone marble.
    piece: i32,
    /// The same, of the saved colour.
    saved_piece: i32,
    /// A marble with none of its colour beside it; nor within one row of that; nor two; nor four.
    apart: [i32; 4],
    /// Such a marble with none of its colour anywhere in the neighbouring columns.
    cut_off: i32,
    /// A row by which neighbouring columns differ in height.
    step: i32,
    /// A gain, by the square of a column's marbles: emptying some columns beats thinning all.
    heap: i32,
    /// The most that luck adds, which keeps the positions of a layer varied.
    luck: i32,
}

/// One round's opinion of positions.
pub(super) struct Outlook {
    /// The colour that is saved up for one great group, or 0 if points don't matter.
    saved: u8,
    weights: Weights,
    memo: Vec<(u32, i32)>,
}

impl Outlook {
    /// An outlook that saves up the colour `saved`, or with 0 only wants to clear the board.
    ///
    /// No one set of weights suits every board, so each round varies them by up to a half.
    pub(super) fn new(saved: u8, random: &mut Random) -> Self {
        let mut about = |weight: i32| weight * (50 + random.below(100) as i32) / 100;
        let weights = Weights {
            piece: about(if saved == 0 { 1000 } else { 600 }),
            saved_piece: about(1200),
            apart: [500, 400, 300, 300].map(&mut about),
            cut_off: about(1800),
            step: about(50),
            heap: about(20),
            luck: about(2000),
        };
        Self { saved, weights, memo: vec![(0, 0); 1 << MEMO_BITS] }
    }

    /// What the points so far and the marbles of every colour are worth.
    pub(super) fn tally(&self, earned: i32, counts: &Counts) -> i32 {
        let stocks = (1..).zip(counts).map(|(color, &count)| self.stock(color, count.into()));
        self.earnings(earned) + stocks.sum::<i32>()
    }

    /// How the tally changes when `size` of the `count` marbles of `color` go.
    #[inline]
    pub(super) fn change(&self, color: u8, count: usize, size: usize) -> i32 {
        self.earnings(points(size)) + self.stock(color, count - size) - self.stock(color, count)
    }

    #[inline]
    fn earnings(&self, earned: i32) -> i32 {
        if self.saved == 0 { 0 } else { POINT * earned }
    }

    #[inline]
    fn stock(&self, color: u8, count: usize) -> i32 {
        match count {
            1 => -POINT * CLEARING_BONUS / 2,
            2.. if color == self.saved => POINT * points(count),
            _ => 0,
        }
    }

    /// A little luck, the same for the same `key`.
    #[inline]
    pub(super) fn luck(&self, key: u32) -> i32 {
        ((key.wrapping_mul(0x9e37_79b1) >> 24) as i32 * self.weights.luck) >> 8
    }

    /// What it costs that the marbles of `column` are scattered, between these two neighbours.
    #[inline]
    pub(super) fn clutter<C: Column>(&mut self, before: C, column: C, after: C) -> i32 {
        let hash = C::hash(&[before, column, after]);
        let (slot, tag) = ((hash >> (64 - MEMO_BITS)) as usize, (hash >> 19) as u32);
        if self.memo[slot].0 != tag {
            self.memo[slot] = (tag, self.weigh(before, column, after));
        }
        self.memo[slot].1
    }

    #[inline(never)]
    fn weigh<C: Column>(&self, before: C, column: C, after: C) -> i32 {
        let weights = &self.weights;
        let saved = column.like(C::filled(self.saved));
        let (up, across) = (column.like(column >> 4), column.like(after));
        // Euler's formula: pieces are marbles, less links, plus squares of four.
        let ends = column.occupied() & !(up | across);
        let forks = up & across & !(across >> 4);
        let pieces = |among: C| (ends & among).count() - (forks & among).count();
        let others = (column.occupied() & !saved).count();
        let mut cost = weights.piece * pieces(!saved)
            + weights.saved_piece * pieces(saved)
            + weights.step * column.height().abs_diff(after.height()) as i32
            - weights.heap * others * others;

        // The marbles that have one of their colour at each distance.
        let beside = |rows: u32| {
            let near =
                |other: C| column.like(other >> (4 * rows)) | column.like(other << (4 * rows));
            near(before) | near(after)
        };
        let within = |rows: u32| {
            let lower = column.like(column >> (4 * rows));
            lower | lower << (4 * rows)
        };
        let mut lone = ends & !saved & !(up << 4 | column.like(before));
        let rings = [beside(1) | within(2), beside(2) | within(3), beside(3) | beside(4)];
        for (weight, ring) in weights.apart.iter().zip(rings) {
            cost += weight * lone.count();
            lone = lone & !ring;
        }
        while lone != C::NONE {
            let row = lone.lowest();
            let color = C::filled(column.color(row));
            let is_cut_off = before.like(color) | after.like(color) == C::NONE;
            cost += weights.apart[3] + weights.cut_off * i32::from(is_cut_off);
            lone = lone & !C::below(row + 1);
        }
        cost
    }
}
