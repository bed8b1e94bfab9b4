use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::excerpt;
use crate::{Refusal, refuse};

/// How many times h counts in weighted A*, in hundredths. It displays as `1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(pub u32);

impl Weight {
    /// The weight with which it is plain A*.
    pub const ONE: Self = Self(100);

    const RANGE: RangeInclusive<u32> = 100..=1000;
}

impl Default for Weight {
    fn default() -> Self {
        Self(200)
    }
}

impl FromStr for Weight {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (whole, part) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        match [whole, part, &"00"[part.len().min(2)..]].concat().parse() {
            Ok(weight) if part.len() <= 2 && Self::RANGE.contains(&weight) => Ok(Self(weight)),
            _ => refuse!("“weight” must be from 1 to 10, such as 1.25, not “{}”.", excerpt(text)),
        }
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{}{}", self.0 / 100, self.0 / 10 % 10, self.0 % 10);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[test]
fn a_weight_has_up_to_two_decimals() {
    for (text, weight) in [("1", 100), ("1.5", 150), ("1.05", 105), ("10", 1000)] {
        assert_eq!((text.parse(), Weight(weight).to_string()), (Ok(Weight(weight)), text.into()));
    }
    assert!(["", "0.5", "0.125", "11", "1,5", "-2"].iter().all(|it| it.parse::<Weight>().is_err()));
}
