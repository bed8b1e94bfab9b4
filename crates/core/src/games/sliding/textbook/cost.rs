use std::fmt;
use std::ops::Add;

use super::Weight;

/// How many of a cost's units make a move.
const MOVE: i64 = 1_000_000;

/// A number of moves to six decimals: a heuristic's value, or a sum with one. Sums are exact, so
/// equal values always tie. It displays as `7` or `7.25`, with at most the decimals asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(i64);

impl Cost {
    /// No moves.
    pub const ZERO: Self = Self(0);

    /// More than any sum.
    pub const MAX: Self = Self(i64::MAX);

    /// The furthest from 0 that a heuristic's value may be.
    pub const LARGEST_VALUE: u32 = 1_000_000_000;

    /// The cost that is nearest to `moves`, if that is a number within [`Self::LARGEST_VALUE`].
    pub fn nearest(moves: f64) -> Option<Self> {
        let is_within = moves.abs() <= Self::LARGEST_VALUE.into();
        is_within.then(|| Self((moves * MOVE as f64).round() as i64))
    }

    /// The same as a float.
    pub fn moves(self) -> f64 {
        self.0 as f64 / MOVE as f64
    }

    pub(super) fn times(self, weight: Weight) -> Self {
        Self(self.0 * i64::from(weight.0) / i64::from(Weight::ONE.0))
    }
}

impl From<u32> for Cost {
    #[inline]
    fn from(moves: u32) -> Self {
        Self(i64::from(moves) * MOVE)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(6).min(6);
        let last_place = MOVE.unsigned_abs() / 10_u64.pow(decimals as u32);
        let size = (self.0.unsigned_abs() + last_place / 2) / last_place * last_place;
        let sign = if self.0 < 0 && size > 0 { "-" } else { "" };
        let (whole, part) = (size / MOVE.unsigned_abs(), size % MOVE.unsigned_abs());
        match part {
            0 => write!(f, "{sign}{whole}"),
            _ => write!(f, "{sign}{whole}.{}", format!("{part:06}").trim_end_matches('0')),
        }
    }
}

#[test]
fn a_cost_is_exact_to_six_decimals() {
    let cost = |moves| Cost::nearest(moves).unwrap();
    assert_eq!(cost(0.1) + cost(0.2), cost(0.3));
    let written = [20.0, -0.5, 2_f64.sqrt()].map(|moves| cost(moves).to_string());
    assert_eq!(written, ["20", "-0.5", "1.414214"]);
    assert_eq!([9.999, -0.001].map(|moves| format!("{:.2}", cost(moves))), ["10", "0"]);
    assert_eq!([f64::NAN, f64::INFINITY, -2e9].map(Cost::nearest), [None; 3]);
}
