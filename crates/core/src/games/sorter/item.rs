use std::fmt;

/// Which sorter is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SorterKind {
    /// Swatches. One that misses its basket comes back.
    Laundry,
    /// Scores. Each stays where it falls.
    Grades,
}

impl SorterKind {
    /// The names of the baskets or bins, from left to right.
    pub fn targets(self) -> &'static [&'static str] {
        match self {
            Self::Laundry => &["whites", "darks", "colors"],
            Self::Grades => &["A", "B", "C", "D"],
        }
    }
}

/// The class of a colour, in the order of the baskets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// The components sum to more than [`Shade::WHITE_ABOVE`].
    White,
    /// They sum to less than [`Shade::DARK_BELOW`].
    Dark,
    /// Anything else.
    Color,
}

impl Shade {
    /// All three, in the order of the baskets.
    pub const ALL: [Self; 3] = [Self::White, Self::Dark, Self::Color];
    /// The lowest sum that isn't dark.
    pub const DARK_BELOW: usize = 230;
    /// The highest sum that isn't white.
    pub const WHITE_ABOVE: usize = 675;

    /// The class of the colour with these red, green and blue components.
    pub fn of(color: [u8; 3]) -> Self {
        match SorterItem::Swatch(color).value() {
            sum if sum < Self::DARK_BELOW => Self::Dark,
            sum if sum > Self::WHITE_ABOVE => Self::White,
            _ => Self::Color,
        }
    }

    /// `white`, `dark` or `color`.
    pub fn name(self) -> &'static str {
        ["white", "dark", "color"][self as usize]
    }
}

/// A thing to sort. It displays as `R,G,B` or as the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SorterItem {
    /// A colour's red, green and blue.
    Swatch([u8; 3]),
    /// A score from 60 to 100.
    Score(u8),
}

impl SorterItem {
    /// The colour with three `values`, or else the score that is the first.
    pub(super) fn of(values: &[u8]) -> Self {
        match *values {
            [red, green, blue] => Self::Swatch([red, green, blue]),
            _ => Self::Score(values[0]),
        }
    }

    /// The number that decides where it belongs: a colour's sum, or the score.
    pub fn value(self) -> usize {
        match self {
            Self::Swatch(color) => color.into_iter().map(usize::from).sum(),
            Self::Score(score) => score.into(),
        }
    }

    /// Where it belongs, as an index into [`SorterKind::targets`].
    pub fn target(self) -> usize {
        match self {
            Self::Swatch(color) => Shade::of(color) as usize,
            Self::Score(score) => usize::from(9 - score.clamp(60, 99) / 10),
        }
    }
}

impl fmt::Display for SorterItem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swatch([red, green, blue]) => write!(f, "{red},{green},{blue}"),
            Self::Score(score) => score.fmt(f),
        }
    }
}
