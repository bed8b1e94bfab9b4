use std::fmt;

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

    /// The goal that the option `goal` asks for.
    pub fn from_options(options: &Params) -> Result<Self, Refusal> {
        let Some(text) = options.get("goal").map(str::trim) else {
            return Ok(Self::Last);
        };
        let named =
            Self::NAMED.into_iter().find(|goal| goal.to_string().eq_ignore_ascii_case(text));
        if let Some(goal) = named {
            return Ok(goal);
        }
        if !text.contains(|c: char| c.is_ascii_digit()) {
            refuse!("The goal must be last, first, snail or a board, not “{}”.", excerpt(text));
        }
        match text::read_goal(text, &options.clone().without("goal")) {
            Ok(board) => Ok(Self::Custom(board)),
            Err(refusal) => refuse!("The goal can't be read. {refusal}"),
        }
    }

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
}

impl Options for Goal {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        Self::from_options(params)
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
