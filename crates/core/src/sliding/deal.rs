use std::ops::RangeInclusive;

use super::{Board, Goal, SIDES, Sliding};
use crate::play::Options;
use crate::{Difficulty, Params, Position, Random, Refusal, Size, refuse};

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
pub enum Spread {
    /// All solvable boards alike.
    Uniform,
    /// Those in a band of distances.
    Band(Difficulty),
    /// Those that need exactly this many moves. At 2 the gap can't be at home, so it isn't.
    Exactly(usize),
}

/// The options of a deal, checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The rows and columns.
    pub size: Size,
    /// What wins. The gap starts where the goal has it.
    pub goal: Goal,
    /// How far from the goal the board is.
    pub spread: Spread,
}

impl Deal {
    /// Reads `rows`, `cols`, `goal`, `difficulty` and `distance`.
    pub fn from_options(options: &Params) -> Result<Self, Refusal> {
        let goal = Goal::from_options(options)?;
        let size = match (&goal, options.get("rows").or(options.get("cols"))) {
            (Goal::Custom(board), None) => board.size(),
            _ => Size::from_options(options, SIDES, 3)?,
        };
        Sliding::new(Board::identity(size)?, goal.clone())?;
        let band = options.choice("difficulty", &Difficulty::NAMED)?;
        let spread = match (band, options.number("distance", 2..=30)?) {
            (None, None) => Spread::Uniform,
            (Some(band), None) => Spread::Band(band),
            (Some(_), Some(_)) => refuse!("Give a difficulty or a distance, not both."),
            (None, Some(_)) if size != Size::new(3, 3) => {
                refuse!("An exact distance can be dealt on 3×3 only, not on {size}.")
            }
            (None, Some(distance)) if distance % 2 == 1 => {
                refuse!(
                    "The distance must be even, since the gap starts at home; {distance} is odd."
                )
            }
            (None, Some(distance)) => Spread::Exactly(distance),
        };
        Ok(Self { size, goal, spread })
    }
}

impl Default for Deal {
    fn default() -> Self {
        Self { size: Size::new(3, 3), goal: Goal::Last, spread: Spread::Uniform }
    }
}

impl Options for Deal {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        Self::from_options(params)
    }

    fn to_params(&self) -> Params {
        let mut params = self.size.to_options();
        match self.spread {
            Spread::Uniform => {}
            Spread::Band(difficulty) => params.set("difficulty", difficulty.name()),
            Spread::Exactly(distance) => params.set("distance", distance),
        }
        params.and(&self.goal.to_params())
    }
}

pub(super) fn deal(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    let Deal { size, goal, spread } = Deal::from_options(options)?;
    if spread != Spread::Uniform {
        return Ok(None);
    }
    let board = shuffled(&goal.board(size)?, &mut Random::from_seed(seed));
    Ok(Some(Box::new(Sliding::new(board, goal)?)))
}

/// A board that can reach `target` and has its gap in the same place, but isn't `target`. Each such
/// board is as likely as any other.
pub fn shuffled(target: &Board, random: &mut Random) -> Board {
    let cells: Vec<usize> =
        (0..target.size().area()).filter(|&cell| cell != target.gap()).collect();
    loop {
        let mut board = target.clone();
        for last in (1..cells.len()).rev() {
            board.swap(cells[last], cells[random.below(last + 1)]);
        }
        // One fixed exchange pairs each unsolvable board with a solvable one, so none is favoured.
        if !board.can_reach(target) {
            board.swap(cells[0], cells[1]);
        }
        if board != *target {
            return board;
        }
    }
}
