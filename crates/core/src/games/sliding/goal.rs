use std::fmt;
use std::str::FromStr;

use super::{Board, BoardError, text};
use crate::play::Options;
use crate::text::excerpt;
use crate::{Direction, Params, Refusal, Size, refuse};

/// The arrangement that wins. It displays as the option `goal` takes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// The tiles in order, then the gap.
    #[default]
    Last,
    /// The gap, then the tiles in order.
    First,
    /// The tiles in a clockwise spiral from the top left, with the gap at its end.
    Snail,
    /// Any board.
    Custom(Board),
}

impl Goal {
    /// The goals that have a name.
    pub const NAMED: [Self; 3] = [Self::Last, Self::First, Self::Snail];

    /// The winning board of `size`. A custom goal has the size that it has.
    pub fn board(&self, size: Size) -> Result<Board, BoardError> {
        Board::check_size(size)?;
        match self {
            Self::Last => Board::identity(size),
            Self::First => Board::new(size, &(0..size.area()).collect::<Vec<_>>()),
            Self::Snail => Board::new(size, &spiral(size)),
            Self::Custom(board) => Ok(board.clone()),
        }
    }

    /// The winning board for a puzzle of `size`. A custom goal of another size is refused.
    pub(crate) fn target(&self, size: Size) -> Result<Board, Refusal> {
        let target = self.board(size)?;
        if target.size() != size {
            refuse!("The board is {size} but the goal is {}.", target.size());
        }
        Ok(target)
    }

    /// The goal in a position's options, where Ninefold wrote it.
    pub(crate) fn restore(options: &Params) -> Result<Self, Refusal> {
        options.get("goal").map_or(Ok(Self::Last), str::parse)
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|goal| goal.to_string().eq_ignore_ascii_case(name))
    }
}

impl Options for Goal {
    /// Reads the option `goal` as a person may write it in a link or a flag.
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        let text = params.get("goal").map_or("last", str::trim);
        if let Some(goal) = Self::named(text) {
            return Ok(goal);
        }
        if !text.contains(|c: char| c.is_ascii_digit()) {
            refuse!("The goal must be last, first, snail or a board, not “{}”.", excerpt(text));
        }
        match text::read_goal(text, params) {
            Ok(board) => Ok(Self::Custom(board)),
            Err(refusal) => refuse!("The goal can't be read. {refusal}"),
        }
    }

    fn to_params(&self) -> Params {
        match self {
            Self::Last => Params::new(),
            goal => Params::new().with("goal", goal),
        }
    }
}

fn spiral(size: Size) -> Vec<usize> {
    let mut tiles = vec![0; size.area()];
    let (mut cell, mut heading) = (0, Direction::Right as usize);
    for tile in 1..size.area() {
        tiles[cell] = tile;
        let free = |turn: usize| {
            let next = size.step(cell, Direction::ALL[turn % 4])?;
            (tiles[next] == 0).then_some((next, turn))
        };
        (cell, heading) = free(heading).or_else(|| free(heading + 1)).unwrap_or((cell, heading));
    }
    tiles
}

/// Reads a goal as it displays.
impl FromStr for Goal {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::named(text).map_or_else(|| text.parse().map(Self::Custom), Ok)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Last => f.write_str("last"),
            Self::First => f.write_str("first"),
            Self::Snail => f.write_str("snail"),
            Self::Custom(board) => board.fmt(f),
        }
    }
}
