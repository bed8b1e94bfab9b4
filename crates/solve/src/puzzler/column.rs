//! A board as one number a column, four bits a marble, with the lowest marble in the lowest bits.
//!
//! A *mask* marks some marbles of a column by the lowest of their four bits. Columns run from the
//! side towards which gaps close, so both rules close towards column 0.

use std::ops::{BitAnd, BitOr, BitXor, Not, Range, Shl, Shr};

use ninefold_core::puzzler::{Rules, SIDES};

/// Room for the widest board and an empty column after it.
pub(super) const MAX_COLS: usize = *SIDES.end() + 2;

/// A number that holds a column: `u64` up to 16 rows, `u128` above.
pub(super) trait Column:
    'static
    + Copy
    + Eq
    + From<u8>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    /// The mask of every row.
    const ALL: Self;

    /// How many marbles a mask marks.
    fn count(self) -> i32;
    /// The row of the lowest marble, counted upwards.
    fn lowest(self) -> u32;
    /// How many rows there are up to the highest marble.
    fn height(self) -> u32;
    fn filled(color: u8) -> Self;
    /// The column as 64 bits, for hashing.
    fn folded(self) -> u64;

    /// A hash of some columns, best in its high bits.
    #[inline]
    fn hash(columns: &[Self]) -> u64 {
        columns.iter().fold(0, |hash, column| {
            (hash.rotate_left(29) ^ column.folded()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    /// The colour in `row`, from 1.
    #[inline]
    fn color(self, row: u32) -> u8 {
        (self >> (4 * row) & Self::from(15)).folded() as u8
    }

    /// The mask of the rows that aren't zero.
    #[inline]
    fn occupied(self) -> Self {
        let halves = self | self >> 2;
        (halves | halves >> 1) & Self::ALL
    }

    /// The mask of the marbles that `other` has too.
    #[inline]
    fn like(self, other: Self) -> Self {
        self.occupied() & !(self ^ other).occupied()
    }

    /// All bits of the lowest `rows` rows.
    #[inline]
    fn below(rows: u32) -> Self {
        !(!Self::NONE << (2 * rows) << (2 * rows))
    }
}

macro_rules! column {
    ($($number:ty),*) => {$(
        impl Column for $number {
            const NONE: Self = 0;
            const ALL: Self = Self::MAX / 15;

            #[inline]
            fn count(self) -> i32 {
                // Quicker than `count_ones` where that isn't one instruction.
                let wide = u128::from(self);
                let halves = wide as u64 + (wide >> 64) as u64;
                let bytes = (halves + (halves >> 4)) & (u64::MAX / 17);
                (bytes.wrapping_mul(u64::MAX / 255) >> 56) as i32
            }

            #[inline]
            fn lowest(self) -> u32 {
                self.trailing_zeros() / 4
            }

            #[inline]
            fn height(self) -> u32 {
                (Self::BITS - self.leading_zeros()).div_ceil(4)
            }

            #[inline]
            fn filled(color: u8) -> Self {
                Self::ALL * Self::from(color)
            }

            #[inline]
            fn folded(self) -> u64 {
                let wide = u128::from(self);
                wide as u64 ^ ((wide >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9)
            }
        }
    )*};
}

column!(u64, u128);

/// The groups of one board, one after another.
pub(super) struct Groups<C> {
    /// The marbles that are like the one above them.
    up: [C; MAX_COLS],
    /// The marbles that are like the one in the next column.
    across: [C; MAX_COLS],
    /// The marbles of the groups still to come.
    waiting: [C; MAX_COLS],
    /// The marbles of the latest group.
    members: [C; MAX_COLS],
    span: Range<usize>,
    width: usize,
}

/// One marble of a group, and how many it has.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub col: usize,
    /// Counted upwards.
    pub row: u32,
    pub size: usize,
}

impl<C: Column> Groups<C> {
    pub(super) fn new() -> Self {
        let none = [C::NONE; MAX_COLS];
        Self { up: none, across: none, waiting: none, members: none, span: 0..0, width: 0 }
    }

    /// Begins on `columns`, of which the last is empty.
    pub(super) fn look_at(&mut self, columns: &[C]) {
        self.members[self.span.clone()].fill(C::NONE);
        (self.span, self.width) = (0..0, columns.len() - 1);
        let mut behind = C::NONE;
        for (col, pair) in columns.windows(2).enumerate() {
            let (up, across) = (pair[0].like(pair[0] >> 4), pair[0].like(pair[1]));
            (self.up[col], self.across[col]) = (up, across);
            self.waiting[col] = up | up << 4 | across | behind;
            behind = across;
        }
    }

    /// Goes on to the next group of two or more.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Option<Group> {
        for col in self.span.clone() {
            self.members[col] = C::NONE;
        }
        let first = (self.span.start..self.width).find(|&col| self.waiting[col] != C::NONE)?;
        let row = self.waiting[first].lowest();
        self.members[first] = C::from(1) << (4 * row);
        let (mut pending, mut last) = (1u32 << first, first);
        while pending != 0 {
            let col = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            last = last.max(col);
            let (mut members, up) = (self.members[col], self.up[col]);
            loop {
                let grown = members | (members & up) << 4 | (members >> 4 & up);
                if grown == members {
                    break;
                }
                members = grown;
            }
            self.members[col] = members;
            let mut spread = |to: usize, links: C| {
                let new = members & links & !self.members[to];
                self.members[to] = self.members[to] | new;
                pending |= u32::from(new != C::NONE) << to;
            };
            spread(col + 1, self.across[col]);
            if col > first {
                spread(col - 1, self.across[col - 1]);
            }
        }
        self.span = first..last + 1;
        let mut size = 0;
        for col in first..=last {
            self.waiting[col] = self.waiting[col] & !self.members[col];
            size += self.members[col].count();
        }
        Some(Group { col: first, row, size: size as usize })
    }

    /// Takes the latest group out of `columns`, and says which of them changed.
    #[inline(always)]
    pub(super) fn remove(&self, columns: &mut [C], rules: Rules) -> Range<usize> {
        let mut end = self.span.end;
        for col in self.span.clone().rev() {
            let (mut column, mut members) = (columns[col], self.members[col]);
            while members != C::NONE {
                let kept = C::below(members.lowest());
                column = (column & kept) | (column >> 4 & !kept);
                members = members >> 4 & !kept;
            }
            columns[col] = column;
            if rules == Rules::Puzzler || column == C::NONE {
                // Whatever stands higher than this column moves one column towards it.
                let (kept, mut to) = (C::below(column.height()), col);
                while columns[to + 1] & !kept != C::NONE {
                    columns[to] = columns[to] | (columns[to + 1] & !kept);
                    columns[to + 1] = columns[to + 1] & kept;
                    to += 1;
                }
                end = end.max(to + 1);
            }
        }
        self.span.start..end
    }
}
