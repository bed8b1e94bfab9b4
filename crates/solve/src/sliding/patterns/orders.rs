//! The orders in which a group's tiles can stand, and what a move does to them.
//!
//! Reading the board row by row, each tile has a *slot*: it is the first, the second… of its group.
//! An *order* numbers the list of those slots. A sideways move changes no slot. A move up or down
//! takes one tile past a few others.
//!
//! The numbers are laid out for building tables. Orders that differ only in how the last four tiles
//! share their slots are 24 bits of one word, and every move takes a whole word to a whole word.

use crate::sliding::permutation::{list_of, rank_of};

pub(super) const MAX_TILES: usize = 8;

/// How many bits a word has.
pub(super) const WORD: usize = u32::BITS as usize;

/// How many of them stand for an order.
const USED: usize = 24;

/// A word with every order.
pub(super) const FULL: u32 = (1 << USED) - 1;

/// A tile's slot before and after a move, three bits each.
#[derive(Clone, Copy)]
pub(super) struct Leap(pub u32);

impl Leap {
    pub const BITS: u32 = 6;

    pub fn new(from: usize, to: usize) -> Self {
        Self((from * MAX_TILES + to) as u32)
    }

    fn slots(self) -> (u8, u8) {
        (self.0 as u8 / MAX_TILES as u8, self.0 as u8 % MAX_TILES as u8)
    }

    /// The leap that undoes this one.
    pub fn back(self) -> Self {
        let (from, to) = self.slots();
        Self::new(to.into(), from.into())
    }

    /// Where the tile in `slot` is afterwards.
    fn moved(self, slot: u8) -> u8 {
        match self.slots() {
            (from, to) if slot == from => to,
            (from, to) => {
                slot - u8::from(from < slot && slot <= to) + u8::from(to <= slot && slot < from)
            }
        }
    }
}

pub(super) struct Orders {
    tiles: usize,
    /// How many words hold them all.
    pub words: usize,
    /// How many bits hold an order, and a [`Leap`] too.
    pub bits: u32,
    /// The leaps that moves can make.
    leaps: Vec<Leap>,
    /// By leap and order, the new order.
    reorders: Vec<u16>,
}

impl Orders {
    /// For a board on which a move up or down passes fewer than `cols` cells.
    pub fn new(tiles: usize, cols: usize) -> Self {
        let count: usize = (1..=tiles).product();
        let words = count.div_ceil(USED);
        let bits = (words * WORD).next_power_of_two().trailing_zeros().max(Leap::BITS);
        let pairs = (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to)));
        let near = pairs.filter(|(from, to)| from.abs_diff(*to) < cols);
        let leaps: Vec<Leap> = near.map(|(from, to)| Leap::new(from, to)).collect();
        let mut reorders = vec![0; 1 << Leap::BITS << bits];
        for slots in (0..count).map(|rank| list_of(rank, tiles)) {
            let (order, mut moved) = (Self::of(&slots), slots.clone());
            for leap in &leaps {
                moved.iter_mut().zip(&slots).for_each(|(new, &old)| *new = leap.moved(old));
                reorders[(leap.0 << bits | order) as usize] = Self::of(&moved) as u16;
            }
        }
        Self { tiles, words, bits, leaps, reorders }
    }

    /// The order in which the tiles have these `slots`.
    pub fn of(slots: &[u8]) -> u32 {
        let rank = rank_of(slots);
        (rank / USED * WORD + rank % USED) as u32
    }

    #[inline(always)]
    pub fn after(&self, order: u32, leap: Leap) -> u32 {
        self.reorders[(leap.0 << self.bits | order) as usize].into()
    }
}

/// Moves whole sets of orders, a word at a time.
pub(super) struct Mover {
    /// By leap and word: the new word, and its shuffle.
    words: Vec<Vec<(u16, u8)>>,
    /// By a word's byte and its value: where those bits go. There are 16 shuffles at most.
    shuffles: Box<[[[u32; 256]; 3]; 16]>,
}

impl Mover {
    pub fn new(orders: &Orders) -> Self {
        let mut words = vec![Vec::new(); 1 << Leap::BITS];
        let used = USED.min((1..=orders.tiles).product());
        let mut kinds: Vec<[u32; USED]> = Vec::new();
        for &leap in &orders.leaps {
            for word in 0..orders.words {
                let after = |bit| orders.after((word * WORD + bit) as u32, leap) as usize;
                let kind = std::array::from_fn(|bit| u32::from(bit < used) << (after(bit) % WORD));
                if !kinds.contains(&kind) {
                    kinds.push(kind);
                }
                let shuffle = kinds.iter().take_while(|&other| *other != kind).count();
                words[leap.0 as usize].push(((after(0) / WORD) as u16, shuffle as u8));
            }
        }
        let mut shuffles = Box::new([[[0; 256]; 3]; 16]);
        for (index, kind) in kinds.iter().enumerate() {
            for (table, bits) in shuffles[index].iter_mut().zip(kind.chunks(8)) {
                for byte in 1..256_usize {
                    table[byte] = table[byte & (byte - 1)] | bits[byte.trailing_zeros() as usize];
                }
            }
        }
        Self { words, shuffles }
    }

    /// Adds to `target` the orders of `source`, as they are after `leap`.
    #[inline]
    pub fn add(&self, source: &[u32], leap: Leap, target: &mut [u32]) {
        let (from, to) = leap.slots();
        if from == to {
            return target.iter_mut().zip(source).for_each(|(target, source)| *target |= source);
        }
        for (bits, &(word, shuffle)) in source.iter().zip(&self.words[leap.0 as usize]) {
            let [low, middle, high] = &self.shuffles[usize::from(shuffle) % 16];
            let [a, b, c, _] = bits.to_le_bytes().map(usize::from);
            target[usize::from(word)] |= low[a] | middle[b] | high[c];
        }
    }
}
