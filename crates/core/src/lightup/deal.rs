use std::ops::RangeInclusive;

use super::{Board, LightUp};
use crate::play::Options;
use crate::{Difficulty, Params, Position, Random, Refusal, Size, refuse};

/// The smallest boards, short side first, on which puzzles of a grade can be made.
fn smallest(difficulty: Difficulty) -> &'static [(usize, usize)] {
    match difficulty {
        Difficulty::Easy => &[(2, 2), (1, 3)],
        Difficulty::Medium => &[(2, 3)],
        Difficulty::Hard => &[(3, 4), (2, 6)],
    }
}

const USUAL_SIDE: usize = 7;

/// The options of a deal as they are asked for. A [`Deal`] is a wish that can be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wish {
    /// The rows and columns.
    pub size: Size,
    /// The hardest step that the puzzle should need.
    pub difficulty: Difficulty,
}

impl Default for Wish {
    fn default() -> Self {
        Self { size: Size::new(USUAL_SIDE, USUAL_SIDE), difficulty: Difficulty::default() }
    }
}

impl Options for Wish {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        let size = Size::from_options(params, Deal::SIDES, USUAL_SIDE)?;
        let difficulty = params.choice("difficulty", &Difficulty::NAMED)?.unwrap_or_default();
        Ok(Self { size, difficulty })
    }

    fn to_params(&self) -> Params {
        self.size.to_options().with("difficulty", self.difficulty.name())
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
        let Wish { size, difficulty } = Wish::from_params(options)?;
        let (short, long) = (size.rows.min(size.cols), size.rows.max(size.cols));
        let smallest = smallest(difficulty);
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
    ///
    /// - Easy: one clue or one dark cell shows it.
    /// - Medium: a light on some cell would starve a clue or a dark cell.
    /// - Hard: it takes a pair of clues, or one assumption followed to a contradiction.
    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }
}

/// Only checks the options: making a puzzle takes the solver.
pub(super) fn deal(options: &Params, _seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    Deal::from_options(options).map(|_| None)
}

/// Easy 7×7 puzzles from the generator.
const READY: [&str; 8] = [
    "7:2g2b2j2cBj2bBg0",
    "7:BeBi11c3e1cB1iBe1",
    "7:f2b11m1m2BbBf",
    "7:aBa2c3hBbBiBbBh2c3aBa",
    "7:aBh1d3e3e2eBdBh2a",
    "7:b1c1gBa0o2aBg2cBb",
    "7:a1dBd1i1e2iBd2dBa",
    "7:c0bBh4aBBk1Ba2hBbBc",
];

/// A puzzle like the default deal that needs no solver: one of a few, turned or mirrored.
pub fn ready(seed: &str) -> Option<LightUp> {
    let mut random = Random::from_seed(seed);
    let board: Board = READY[random.below(READY.len())].parse().ok()?;
    let (size, way) = (board.size(), random.below(8));
    let flip =
        |index: usize, bit: usize| if way & bit == 0 { index } else { size.rows - 1 - index };
    let field = |cell| {
        let (row, col) = size.row_col(cell);
        let (row, col) = if way & 1 == 0 { (row, col) } else { (col, row) };
        board.fields()[flip(row, 2) * size.cols + flip(col, 4)]
    };
    Board::from_fields(size, (0..size.area()).map(field).collect()).ok().map(LightUp::new)
}
