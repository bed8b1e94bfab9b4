//! How many moves of its own tiles one group needs, at one bit a placement.
//!
//! Every move takes a group one nearer home or one farther, and those two distances differ in their
//! second bit. So that bit is all that a search needs, and the tables fit the processor's cache.

use std::rc::Rc;

use super::space::{Space, ones};

/// How much is built in one go.
const CHUNK: u64 = 4000;

/// A placement, with its distance modulo 4.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot(u32);

impl Spot {
    #[inline]
    fn new(class: usize, order: usize, distance: usize) -> Self {
        Self(((class << 15) | (order << 2) | (distance % 4)) as u32)
    }

    #[inline]
    fn parts(self) -> (usize, usize, usize) {
        (self.0 as usize >> 15, self.0 as usize >> 2 & 0x1fff, self.0 as usize % 4)
    }
}

pub(super) struct Table {
    pub space: Rc<Space>,
    /// The group's tiles, in rising order.
    pub tiles: Vec<u8>,
    /// The class of the goal. Its order is 0.
    goal: usize,
    /// How many words each class has.
    words: usize,
    bits: Vec<u64>,
}

impl Table {
    #[inline]
    fn is_at(&self, class: usize, order: usize, distance: usize) -> bool {
        (self.bits[class * self.words + order / 64] >> (order % 64)) as usize & 1
            == distance >> 1 & 1
    }

    /// The spot after the gap goes `way` and moves the group's `member`, with the old distance.
    #[inline(always)]
    pub fn moved(&self, spot: Spot, member: u8, way: u8) -> Spot {
        let (class, order, distance) = spot.parts();
        let (class, order) = self.space.after(class, order, member.into(), way.into());
        Spot::new(class, order, distance)
    }

    /// Corrects the distance of a spot that has [moved](Self::moved), and says whether it grew.
    #[inline(always)]
    pub fn measure(&self, spot: &mut Spot) -> bool {
        let (class, order, distance) = spot.parts();
        let farther = self.is_at(class, order, distance + 1);
        *spot = Spot::new(class, order, distance + 3 + 2 * usize::from(farther));
        farther
    }

    /// The spot with the tiles on `cells`, and its distance, which is found by walking home.
    pub fn locate(&self, cells: &[u8], gap: usize) -> (Spot, u8) {
        let space = &self.space;
        let start = space.placement(cells, gap);
        let odd = space.parity(start.0) ^ space.parity(self.goal);
        let residue = if self.is_at(start.0, start.1, 0) { odd } else { odd + 2 };
        let (mut at, mut walked) = (start, 0);
        while at != (self.goal, 0) {
            walked += 1;
            at = space
                .edges(at.0)
                .map(|(slot, edge)| (edge.class(), space.reorders(slot, edge.slot())[at.1].into()))
                .find(|&(class, order)| self.is_at(class, order, residue.wrapping_sub(walked)))
                .expect("a solvable placement has a neighbour nearer home");
        }
        (Spot::new(start.0, start.1, residue), walked as u8)
    }
}

/// A breadth-first search from the goal that can stop anywhere.
pub(super) struct Builder {
    pub table: Table,
    seen: Vec<u64>,
    /// The placements that were reached. This depth and the next lie in classes of unlike parity.
    reached: Vec<u64>,
    /// The classes in which some were.
    is_waiting: Vec<bool>,
    depth: usize,
    class: usize,
    has_grown: bool,
}

impl Builder {
    pub fn new(space: Rc<Space>, tiles: Vec<u8>, gap: usize) -> Self {
        let (goal, words) = (space.placement(&tiles, gap).0, space.orders.div_ceil(64));
        let empty = || vec![0; space.classes() * words];
        let (bits, seen, mut reached) = (empty(), empty(), empty());
        let mut is_waiting = vec![false; space.classes()];
        (reached[goal * words], is_waiting[goal]) = (1, true);
        let table = Table { space, tiles, goal, words, bits };
        Self { table, seen, reached, is_waiting, depth: 0, class: 0, has_grown: false }
    }

    /// Builds on for a moment, and says whether the table is complete.
    pub fn advance(&mut self, work: &mut u64) -> bool {
        let space = self.table.space.clone();
        let (mut fresh, mut orders) = (vec![0; self.table.words], Vec::new());
        let end = *work + CHUNK;
        while *work < end {
            if self.class == space.classes() {
                *work += self.class as u64 / 32;
                (self.class, self.depth) = (0, self.depth + 1);
                if !std::mem::take(&mut self.has_grown) {
                    return true;
                }
            }
            if self.is_waiting[self.class]
                && space.parity(self.class) == (space.parity(self.table.goal) + self.depth) % 2
            {
                self.settle(&mut fresh, &mut orders);
                if !orders.is_empty() {
                    self.spread(&space, &fresh, &orders);
                }
                *work += 2 + orders.len() as u64 / 6;
            }
            self.class += 1;
        }
        false
    }

    /// Records the class's placements that are new at this depth. Gives them as bits and a list.
    fn settle(&mut self, fresh: &mut [u64], orders: &mut Vec<usize>) {
        self.is_waiting[self.class] = false;
        orders.clear();
        for (word, fresh) in fresh.iter_mut().enumerate() {
            let index = self.class * self.table.words + word;
            *fresh = self.reached[index] & !self.seen[index];
            self.seen[index] |= *fresh;
            if self.depth & 2 != 0 {
                self.table.bits[index] |= *fresh;
            }
            orders.extend(ones(*fresh).map(|bit| word * 64 + bit));
        }
    }

    fn spread(&mut self, space: &Space, fresh: &[u64], orders: &[usize]) {
        self.has_grown = true;
        for (slot, edge) in space.edges(self.class) {
            self.is_waiting[edge.class()] = true;
            let reached = &mut self.reached[edge.class() * fresh.len()..][..fresh.len()];
            if slot == edge.slot() {
                reached.iter_mut().zip(fresh).for_each(|(word, fresh)| *word |= fresh);
            } else {
                let reorders = space.reorders(slot, edge.slot());
                for order in orders.iter().map(|&order| usize::from(reorders[order])) {
                    reached[order / 64] |= 1 << (order % 64);
                }
            }
        }
    }
}
