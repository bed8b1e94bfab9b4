use std::ops::RangeInclusive;

use crate::play::Options;
use crate::{Difficulty, Params, Refusal, Size, refuse};

/// The smallest boards, short side first, on which puzzles of a grade can be made.
fn smallest(difficulty: Difficulty) -> &'static [(usize, usize)] {
    match difficulty {
        Difficulty::Easy => &[(2, 2), (1, 3)],
        Difficulty::Medium => &[(2, 3)],
        Difficulty::Hard => &[(3, 4), (2, 6)],
    }
}

const USUAL_SIDE: usize = 7;

/// The options of a deal as they are asked for. A [`FeasibleDeal`] has options that can be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealOptions {
    /// The rows and columns.
    pub size: Size,
    /// The hardest step that the puzzle should need.
    pub difficulty: Difficulty,
}

impl DealOptions {
    /// The smallest boards that its difficulty can have, if its own is too small for that.
    pub fn least_sizes(self) -> Option<Vec<Size>> {
        let Size { rows, cols } = self.size;
        let smallest = smallest(self.difficulty);
        let fits =
            smallest.iter().any(|least| rows.min(cols) >= least.0 && rows.max(cols) >= least.1);
        (!fits).then(|| smallest.iter().map(|&(rows, cols)| Size::new(rows, cols)).collect())
    }
}

impl Default for DealOptions {
    fn default() -> Self {
        Self { size: Size::new(USUAL_SIDE, USUAL_SIDE), difficulty: Difficulty::default() }
    }
}

impl Options for DealOptions {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        let size = Size::from_options(params, FeasibleDeal::SIDES, USUAL_SIDE)?;
        let difficulty = params.choice("difficulty", &Difficulty::NAMED)?.unwrap_or_default();
        Ok(Self { size, difficulty })
    }

    fn to_params(&self) -> Params {
        self.size.to_options().with("difficulty", self.difficulty.name())
    }
}

/// What kind of puzzle to make. It is one that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeasibleDeal(DealOptions);

impl FeasibleDeal {
    /// How long the sides of a new puzzle may be.
    pub const SIDES: RangeInclusive<usize> = 1..=40;

    /// Refuses a size that is too small for its difficulty.
    pub fn new(options: DealOptions) -> Result<Self, Refusal> {
        let DealOptions { size, difficulty } = options;
        if let Some(least) = options.least_sizes() {
            let sizes = Vec::from_iter(least.iter().map(Size::to_string));
            refuse!(
                "{size} is too small for a symmetric puzzle that is {}: that takes at least {}.",
                difficulty.name(),
                sizes.join(" or ")
            );
        }
        Ok(Self(options))
    }

    /// The board's shape.
    pub fn size(self) -> Size {
        self.0.size
    }

    /// The hardest step that the puzzle needs.
    ///
    /// - Easy: one clue or one dark cell shows it.
    /// - Medium: a light on some cell would starve a clue or a dark cell.
    /// - Hard: it takes a pair of clues, or one assumption followed to a contradiction.
    pub fn difficulty(self) -> Difficulty {
        self.0.difficulty
    }
}
