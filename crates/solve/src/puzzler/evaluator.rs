//! How promising a position is, in sixteenths of a point.

use ninefold_core::puzzler::{MAX_COLORS, points};

use super::column::Column;
use super::column_cost::{ColumnCosts, SavedColors};
use super::guide::Guide;
use super::weights::{Weights, stage};

/// How many marbles there are of each colour. Colour 1, the commonest at the start, is first.
pub(super) type ColorCounts = [u16; MAX_COLORS];

/// Neighbouring positions share most of their columns, so their costs are remembered.
const MEMO_BITS: u32 = 13;

/// How many times as much a point counts with a guide, which already knows a way to the end.
const GUIDED_GREED: i32 = 2;

/// The weights at one stage of a game.
#[derive(Default)]
struct StageWeights {
    /// What a point counts for.
    point: i32,
    /// One of the first saved colour, whether made or hoped for. The more, the less a round
    /// nibbles at that colour.
    saved_point: i32,
    /// One that the second saved colour would make as one group.
    second_hope: i32,
    /// What it costs that a colour is down to one marble, which nothing can remove; to two; to three.
    few: [i32; 3],
    /// The most that luck adds, which keeps the positions of a layer varied.
    luck: i32,
    columns: ColumnCosts,
}

impl StageWeights {
    fn new(greed: i32, weight: impl Fn(&str) -> i32) -> Self {
        Self {
            point: greed * weight("point"),
            saved_point: greed * weight("saved_point"),
            second_hope: weight("second_hope"),
            few: ["one_left", "two_left", "three_left"].map(&weight),
            luck: weight("luck"),
            columns: ColumnCosts::new(weight),
        }
    }
}

/// One round's opinion of positions.
pub(super) struct Evaluator {
    saving: SavedColors,
    weights: Weights,
    stage: i32,
    now: StageWeights,
    memo: Vec<(u32, i32)>,
    pub guide: Option<Guide>,
}

impl Evaluator {
    /// It is ready once it has [kept up](Self::keep_up) with a position.
    pub(super) fn new(weights: Weights, saving: SavedColors) -> Self {
        Self {
            saving,
            weights,
            stage: i32::MAX,
            now: StageWeights::default(),
            memo: Vec::new(),
            guide: None,
        }
    }

    /// Goes on to the weights for the stage of a position with these `counts`, if it is a later one.
    pub(super) fn keep_up(&mut self, counts: ColorCounts) {
        let unsaved = (1..).zip(counts).filter(|&(color, _)| color != self.saving.first);
        let stage = stage(unsaved.map(|(_, count)| i32::from(count)).sum());
        if stage < self.stage {
            self.stage = stage;
            let greed = if self.guide.is_some() { GUIDED_GREED } else { 1 };
            self.now = StageWeights::new(greed, |name| self.weights.at(name, stage));
            self.memo = vec![(0, 0); 1 << MEMO_BITS];
        }
    }

    /// What it is worth that `size` of the `count` marbles of `color` go.
    #[inline]
    pub(super) fn worth(&self, color: u8, count: usize, size: usize) -> i32 {
        let StageWeights { point, saved_point, second_hope, few, .. } = self.now;
        // What a point counts for once it is made, and while it is only hoped for.
        let (made, hoped) = match color {
            _ if color == self.saving.first => (saved_point, saved_point),
            _ if color == self.saving.second => (point, second_hope),
            _ => (point, 0),
        };
        let stock = |count| match count {
            0 => 0,
            1..=3 => -few[count - 1],
            _ => hoped * points(count),
        };
        made * points(size) + stock(count - size) - stock(count)
    }

    /// A little luck, the same for the same `key`.
    #[inline]
    pub(super) fn luck(&self, key: u32) -> i32 {
        ((key.wrapping_mul(0x9e37_79b1) >> 24) as i32 * self.now.luck) >> 8
    }

    /// What it costs that the marbles of `column` are scattered, between these two neighbours.
    #[inline]
    pub(super) fn column_cost<C: Column>(&mut self, before: C, column: C, after: C) -> i32 {
        let hash = C::hash(&[before, column, after]);
        let (slot, tag) = ((hash >> (64 - MEMO_BITS)) as usize, (hash >> 19) as u32);
        if self.memo[slot].0 != tag {
            self.memo[slot] = (tag, self.weigh([before, column, after]));
        }
        self.memo[slot].1
    }

    #[inline(never)]
    fn weigh<C: Column>(&self, three: [C; 3]) -> i32 {
        let toll = self.guide.as_ref().map_or(0, |guide| guide.toll(three));
        self.now.columns.weigh(self.saving, three) + toll
    }
}
