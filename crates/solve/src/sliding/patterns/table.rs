//! How many moves of its own tiles one group needs, at one bit a placement.
//!
//! Every move takes a group one nearer home or one farther, and those two distances differ in their
//! second bit. So that bit is all that a search needs, and the tables fit the processor's cache.

use std::sync::Arc;

use super::orders::WORD;
use super::space::{Space, Spot};

pub(super) struct PatternTable {
    pub space: Arc<Space>,
    /// The group's tiles, in rising order.
    pub tiles: Vec<u8>,
    pub goal: Spot,
    /// By spot. It is empty until it is built or read.
    pub bits: Vec<u32>,
}

impl PatternTable {
    /// A table whose bits are yet to be built or read.
    pub fn blank(space: Arc<Space>, tiles: Vec<u8>, gap: usize) -> Self {
        Self { goal: space.placement(&tiles, gap), space, tiles, bits: Vec::new() }
    }

    /// How many words its bits take.
    pub fn words(&self) -> usize {
        self.space.spot(self.space.classes(), 0) as usize / WORD
    }

    /// The word that has the spot's bit.
    #[inline(always)]
    pub fn word(&self, spot: Spot) -> &u32 {
        &self.bits[spot as usize / WORD]
    }

    /// The spot with the tiles on `cells`, and its distance, which is found by walking home.
    pub fn locate(&self, cells: &[u8], gap: usize) -> (Spot, u8) {
        let space = &self.space;
        let start = space.placement(cells, gap);
        let odd = space.parity(start) ^ space.parity(self.goal);
        let residue = if may_be_at(*self.word(start), start, 0) { odd } else { odd + 2 };
        let (mut at, mut walked) = (start, 0);
        while at != self.goal {
            walked += 1;
            let (class, order) = space.parts(at);
            at = space
                .edges(class)
                .map(|(class, leap)| space.spot(class, space.orders.after(order, leap)))
                .find(|&next| may_be_at(*self.word(next), next, residue.wrapping_sub(walked)))
                .expect("a solvable placement has a neighbour nearer home");
        }
        (start, walked)
    }
}

/// Whether the second bit of the spot's distance, which is in `word`, is that of `distance`.
#[inline(always)]
pub(super) fn may_be_at(word: u32, spot: Spot, distance: u8) -> bool {
    word >> (spot as usize % WORD) & 1 == u32::from(distance >> 1 & 1)
}
