//! Builds a table by a breadth-first search from the goal that can stop anywhere.

use super::orders::{FULL, Mover, WORD};
use super::space::Space;
use super::table::PatternTable;

/// How much is built in one go.
const CHUNK: u64 = 4000;

/// How many words are moved in a unit of work.
const WORDS_A_UNIT: usize = 64;

/// At each depth, a class gathers what its neighbours have seen. They are of the other parity, so
/// they don't change meanwhile, and the search needs no list of its frontier.
pub(super) struct TableBuilder {
    mover: Mover,
    /// How many words each class has.
    words: usize,
    /// By class, the orders that were reached.
    seen: Vec<u32>,
    /// How many placements that is.
    count: usize,
    /// By class, the depth at which it last grew.
    grew_at: Vec<u8>,
    /// By class, the last depth at which it may grow, since a neighbour did at the one before.
    due_at: Vec<u8>,
    depth: u8,
    class: usize,
    has_grown: bool,
}

impl TableBuilder {
    /// How many words of scratch memory it takes to build `table`.
    pub fn scratch_words(table: &PatternTable) -> usize {
        table.space.classes() * table.space.orders.words
    }

    /// A builder that works in the memory of `scratch`.
    pub fn new(table: &mut PatternTable, mut scratch: Vec<u32>) -> Self {
        table.bits.resize(table.words(), 0);
        scratch.clear();
        scratch.resize(Self::scratch_words(table), 0);
        let (classes, goal) = (table.space.classes(), table.space.parts(table.goal).0);
        let mut builder = Self {
            mover: Mover::new(&table.space.orders),
            seen: scratch,
            words: table.space.orders.words,
            count: 0,
            grew_at: vec![u8::MAX; classes],
            due_at: vec![0; classes],
            depth: 0,
            class: classes,
            has_grown: false,
        };
        builder.settle(table, goal, &mut [1]);
        builder
    }

    pub fn into_scratch(self) -> Vec<u32> {
        self.seen
    }

    /// How much is built, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.count as f64 / (self.seen.len() as f64 * f64::from(FULL.count_ones()))
    }

    /// Builds on for a moment, and says whether the table is complete.
    pub fn advance(&mut self, table: &mut PatternTable, work: &mut u64) -> bool {
        let mut gathered = vec![0; self.words];
        let end = *work + CHUNK;
        while *work < end {
            let Some(due_at) = self.due_at.get(self.class) else {
                *work += self.class as u64 / 32;
                (self.class, self.depth) = (0, self.depth + 1);
                match std::mem::take(&mut self.has_grown) {
                    true => continue,
                    false => return true,
                }
            };
            if *due_at == self.depth && self.seen_in(self.class).iter().any(|&word| word != FULL) {
                let neighbours = self.gather(&table.space, &mut gathered);
                self.settle(table, self.class, &mut gathered);
                *work += 2 + (neighbours * gathered.len() / WORDS_A_UNIT) as u64;
            }
            self.class += 1;
        }
        false
    }

    fn seen_in(&self, class: usize) -> &[u32] {
        &self.seen[class * self.words..][..self.words]
    }

    /// Finds the class's orders that are one move from any seen. Says how many neighbours had news.
    fn gather(&self, space: &Space, gathered: &mut [u32]) -> usize {
        gathered.fill(0);
        let mut neighbours = 0;
        for (other, leap) in space.edges(self.class) {
            if self.grew_at[other] == self.depth - 1 {
                self.mover.add(self.seen_in(other), leap.back(), gathered);
                neighbours += 1;
            }
        }
        neighbours
    }

    /// Records those of the `gathered` orders that are new.
    fn settle(
        &mut self,
        PatternTable { space, bits, .. }: &mut PatternTable,
        class: usize,
        gathered: &mut [u32],
    ) {
        let mut new = 0;
        for (word, seen) in gathered.iter_mut().zip(&mut self.seen[class * self.words..]) {
            *word &= !*seen;
            *seen |= *word;
            new += word.count_ones();
        }
        if new == 0 {
            return;
        }
        if self.depth & 2 != 0 {
            let bits = &mut bits[space.spot(class, 0) as usize / WORD..];
            bits.iter_mut().zip(gathered).for_each(|(bits, new)| *bits |= *new);
        }
        self.count += new as usize;
        (self.grew_at[class], self.has_grown) = (self.depth, true);
        space.edges(class).for_each(|(other, _)| self.due_at[other] = self.depth + 1);
    }
}
