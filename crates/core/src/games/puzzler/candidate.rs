//! A shuffled board that is played to its end, and mended on the way.
//!
//! A marble that is still there may be repainted, on the starting board too, without changing any
//! earlier move, so long as it takes no colour that vanished beside it. So a candidate can make a pair
//! where it needs one. Marbles with few colours left go first, and repainting is steered to keep
//! the starting board as mixed as the shuffle left it.
//!
//! Every number here decides what a seed deals, so none may change.

use super::board::flood;
use super::{Board, DealOptions, MAX_COLORS, Rules};
use crate::{Random, Size};

// The weights with which pairs compete to be removed next.
const URGENCY: i32 = 48;
const CHANCE: usize = 32;
const REPAINTING: i32 = 48;
const DRIFT: i32 = 24;
const IMBALANCE: i32 = 8;

/// A marble goes by the cell on which it starts.
type Marble = usize;

pub(super) struct Candidate {
    size: Size,
    colors: usize,
    rules: Rules,
    /// The colour of each marble, from 0.
    paint: Vec<u8>,
    /// For each marble, a bit for each colour that vanished beside it.
    banned: Vec<u16>,
    /// The marble on each cell now.
    standing: Vec<Option<Marble>>,
    left: usize,
    /// A bit for each colour of which no group was removed yet.
    unused: u16,
    /// How many marbles of each colour the starting board has.
    totals: [i32; MAX_COLORS],
    /// How many more like neighbours the starting board has than it was shuffled with: side by
    /// side, and one above the other.
    surplus: [i32; 2],
    line: Vec<usize>,
}

impl Candidate {
    pub(super) fn new(
        DealOptions { size, colors, rules }: DealOptions,
        random: &mut Random,
    ) -> Self {
        let area = size.area();
        let mut paint: Vec<u8> = (0..area).map(|marble| (marble % colors) as u8).collect();
        random.shuffle(&mut paint);
        let mut totals = [0; MAX_COLORS];
        for &color in &paint {
            totals[usize::from(color)] += 1;
        }
        Self {
            size,
            colors,
            rules,
            paint,
            banned: vec![0; area],
            standing: (0..area).map(Some).collect(),
            left: area,
            unused: (1 << colors) - 1,
            totals,
            surplus: [0; 2],
            line: Vec::new(),
        }
    }

    /// The starting board and the cells at which to clear it, if all is cleared and every colour
    /// took part.
    pub(super) fn finished(&self) -> Option<(Board, Vec<usize>)> {
        if self.left > 0 || self.unused != 0 {
            return None;
        }
        let letters = self.paint.iter().map(|color| b'A' + color).collect();
        Some((Board::new(self.size, letters).ok()?, self.line.clone()))
    }

    /// Makes a move, and says whether there was one to make.
    pub(super) fn remove_a_group(&mut self, random: &mut Random) -> bool {
        let Some((cell, pair, color)) = self.choose(random) else {
            return false;
        };
        for marble in pair {
            self.surplus = self.surplus_with(marble, color);
            self.totals[usize::from(self.paint[marble])] -= 1;
            self.totals[usize::from(color)] += 1;
            self.paint[marble] = color;
        }
        let is_like = |cell: usize| self.standing[cell].is_some_and(|m| self.paint[m] == color);
        let group = flood(self.size, cell, is_like);
        let mut filled: Vec<bool> = self.standing.iter().map(Option::is_some).collect();
        for &cell in &group {
            filled[cell] = false;
            for other in self.size.neighbours(cell) {
                if let Some(marble) = self.standing[other] {
                    self.banned[marble] |= 1 << color;
                }
            }
        }
        let origins = self.rules.settle(self.size, &filled);
        self.standing = origins.iter().map(|&origin| self.standing[origin?]).collect();
        self.left -= group.len();
        self.unused &= !(1 << color);
        self.line.push(cell);
        true
    }

    /// The best two neighbours to remove next: the cell of one, both marbles, and their colour.
    fn choose(&self, random: &mut Random) -> Option<(usize, [Marble; 2], u8)> {
        // Where the marbles left only just suffice for the unused colours, one of those is next.
        let pressed = self.unused != 0 && self.left < 2 * self.unused.count_ones() as usize + 2;
        let forced = pressed.then_some(self.unused.trailing_zeros() as u8);
        let (mut best, mut best_merit) = (None, i32::MIN);
        for (cell, first) in self.standing.iter().enumerate() {
            let Some(first) = *first else { continue };
            let right = ((cell + 1) % self.size.cols != 0).then_some(cell + 1);
            for other in [right, Some(cell + self.size.cols)] {
                let Some(&Some(second)) = other.and_then(|other| self.standing.get(other)) else {
                    continue;
                };
                let bans = [self.banned[first], self.banned[second]];
                let narrowed = bans[0].count_ones().pow(2) + bans[1].count_ones().pow(2);
                let urgency = URGENCY * narrowed as i32 / (self.colors as i32 - 1);
                for (marble, model) in [(first, second), (second, first)] {
                    let color = forced.unwrap_or(self.paint[model]);
                    if (bans[0] | bans[1]) >> color & 1 == 1 {
                        continue;
                    }
                    let merit = urgency - self.cost(marble, color) + random.below(CHANCE) as i32;
                    if merit > best_merit {
                        (best, best_merit) = (Some((cell, [first, second], color)), merit);
                    }
                }
            }
        }
        best
    }

    /// How much it would spoil the starting board to give `marble` this colour.
    fn cost(&self, marble: Marble, color: u8) -> i32 {
        let old = self.paint[marble];
        if old == color {
            return 0;
        }
        let square = |[across, down]: [i32; 2]| across * across + down * down;
        let drift = square(self.surplus_with(marble, color)) - square(self.surplus);
        let imbalance = self.totals[usize::from(color)] - self.totals[usize::from(old)];
        REPAINTING + DRIFT * drift + IMBALANCE * imbalance
    }

    /// What `surplus` would be if `marble` had this colour.
    fn surplus_with(&self, marble: Marble, color: u8) -> [i32; 2] {
        let mut surplus = self.surplus;
        for other in self.size.neighbours(marble) {
            let is_like = |color| i32::from(self.paint[other] == color);
            let axis = usize::from(other.abs_diff(marble) == self.size.cols);
            surplus[axis] += is_like(color) - is_like(self.paint[marble]);
        }
        surplus
    }
}
