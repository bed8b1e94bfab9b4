use std::ops::RangeInclusive;

use crate::{Params, Position, Refusal, Size, refuse};

/// How hard a step is, and so a puzzle: it is as hard as the hardest step that it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// One clue or one dark cell shows it.
    #[default]
    Easy,
    /// A light on some cell would starve a clue or a dark cell.
    Medium,
    /// It takes a pair of clues, or one assumption followed to a contradiction.
    Hard,
}

impl Difficulty {
    /// All three by name, easiest first.
    pub const NAMED: [(&str, Self); 3] =
        [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];

    /// The difficulty as a word in lower case.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The smallest boards, short side first, on which puzzles of this grade can be made.
    fn smallest(self) -> &'static [(usize, usize)] {
        match self {
            Self::Easy => &[(2, 2), (1, 3)],
            Self::Medium => &[(2, 3)],
            Self::Hard => &[(3, 4), (2, 6)],
        }
    }
}

/// What kind of puzzle to make. It is one that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    size: Size,
    difficulty: Difficulty,
}

impl Deal {
    /// How long the sides of a new puzzle may be.
    pub const SIDES: RangeInclusive<usize> = 1..=40;

    /// Reads `rows`, `cols` and `difficulty`, and refuses a size too small for its grade.
    pub fn from_options(options: &Params) -> Result<Self, Refusal> {
        let size = Size::from_options(options, Self::SIDES, 7)?;
        let difficulty = options.choice("difficulty", &Difficulty::NAMED)?.unwrap_or_default();
        let (short, long) = (size.rows.min(size.cols), size.rows.max(size.cols));
        let smallest = difficulty.smallest();
        if !smallest.iter().any(|least| short >= least.0 && long >= least.1) {
            let sizes: Vec<String> =
                smallest.iter().map(|&(rows, cols)| Size::new(rows, cols).to_string()).collect();
            refuse!(
                "{size} is too small for a symmetric puzzle that is {}: that takes at least {}.",
                difficulty.name(),
                sizes.join(" or ")
            );
        }
        Ok(Self { size, difficulty })
    }

    /// The board's shape.
    pub fn size(self) -> Size {
        self.size
    }

    /// The hardest step that the puzzle needs.
    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }
}

/// Only checks the options: making a puzzle takes the solver.
pub(super) fn deal(options: &Params, _seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    Deal::from_options(options).map(|_| None)
}
