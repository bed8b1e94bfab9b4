use std::ops::RangeInclusive;

use super::{Goal, SIDES};
use crate::play::Options;
use crate::{Difficulty, Params, Refusal, Size, refuse};

/// The fewest moves that solve a deal of `difficulty` lie in this range. A hard deal has no
/// upper limit, so its range ends at `usize::MAX`.
///
/// ```
/// # use ninefold_core::{Difficulty, Size, sliding::band};
/// assert_eq!(band(Difficulty::Medium, Size::new(3, 3)), 14..=20);
/// assert_eq!(*band(Difficulty::Hard, Size::new(4, 4)).start(), 38);
/// ```
pub fn band(difficulty: Difficulty, size: Size) -> RangeInclusive<usize> {
    let Size { rows, cols } = size;
    let (easy, medium, hard) = match size.area() {
        // With the gap at home, a 2×2 is solved or four moves from it.
        ..=4 => (4..=4, 4..=4, 4),
        5..=6 => (4..=8, 10..=14, 16),
        7..=9 => (6..=12, 14..=20, 24),
        area => {
            // The mean Manhattan distance of a shuffled board, made even.
            let mean = (area - 1) * (area - 1) * (rows + cols) / (3 * area);
            let hard = mean / 2 * 2 + 2;
            let easy = (rows + cols).min(hard / 4) / 2 * 2;
            // On a narrow board most moves go into passing, so few tiles need be far from home.
            let medium = hard / if rows.min(cols) <= 3 { 8 } else { 4 } * 2;
            (easy..=2 * easy, medium.max(2 * easy + 2)..=hard - 2, hard)
        }
    };
    match difficulty {
        Difficulty::Easy => easy,
        Difficulty::Medium => medium,
        Difficulty::Hard => hard..=usize::MAX,
    }
}

/// Which boards a deal chooses among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scramble {
    /// All solvable boards alike.
    Uniform,
    /// Those in a band of distances.
    Band(Difficulty),
    /// Those that need exactly this many moves. At 2 the gap can't be at home, so it isn't.
    Exactly(usize),
}

/// The options of a deal, checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealOptions {
    /// The rows and columns.
    pub size: Size,
    /// What wins. The gap starts where the goal has it.
    pub goal: Goal,
    /// How far from the goal the board is.
    pub scramble: Scramble,
}

impl Default for DealOptions {
    fn default() -> Self {
        Self { size: Size::new(3, 3), goal: Goal::Last, scramble: Scramble::Uniform }
    }
}

impl Options for DealOptions {
    /// Reads `rows`, `cols`, `goal`, `difficulty` and `distance`.
    fn from_params(options: &Params) -> Result<Self, Refusal> {
        let goal = Goal::from_params(options)?;
        let size = match (&goal, options.get("rows").or(options.get("cols"))) {
            (Goal::Custom(board), None) => board.size(),
            _ => Size::from_options(options, SIDES, 3)?,
        };
        goal.target(size)?;
        let band = options.choice("difficulty", &Difficulty::NAMED)?;
        let scramble = match (band, options.number("distance", 2..=30)?) {
            (None, None) => Scramble::Uniform,
            (Some(band), None) => Scramble::Band(band),
            (Some(_), Some(_)) => refuse!("Give a difficulty or a distance, not both."),
            (None, Some(_)) if size != Size::new(3, 3) => {
                refuse!("An exact distance can be dealt on 3×3 only, not on {size}.")
            }
            (None, Some(distance)) if distance % 2 == 1 => {
                refuse!(
                    "The distance must be even, since the gap starts at home; {distance} is odd."
                )
            }
            (None, Some(distance)) => Scramble::Exactly(distance),
        };
        Ok(Self { size, goal, scramble })
    }

    fn to_params(&self) -> Params {
        let mut params = self.size.to_options();
        match self.scramble {
            Scramble::Uniform => {}
            Scramble::Band(difficulty) => params.set("difficulty", difficulty.name()),
            Scramble::Exactly(distance) => params.set("distance", distance),
        }
        params.and(&self.goal.to_params())
    }
}
