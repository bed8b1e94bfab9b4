use std::fmt;

use super::{Board, DealOptions, GAP, Goal, WrongParity};
use crate::play::{Options, Play};
use crate::text::excerpt;
use crate::{Direction, Params, Position, Refusal, Size, Status, refuse};

/// Why a tile can't slide.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SlideError {
    /// The board has no tile with this number.
    #[error("There is no tile {tile}.")]
    NoSuchTile {
        /// The number that was given.
        tile: u8,
    },
    /// The tile is elsewhere.
    #[error("Tile {tile} isn't beside the gap.")]
    NotBesideGap {
        /// Its number.
        tile: u8,
    },
}

/// A board and the goal that it should reach. A move is the number of a tile beside the gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sliding {
    board: Board,
    goal: Goal,
    target: Board,
}

impl Sliding {
    /// The puzzle of turning `board` into `goal`, which may be unsolvable.
    pub fn new(board: Board, goal: Goal) -> Result<Self, Refusal> {
        let target = goal.target(board.size())?;
        Ok(Self { board, goal, target })
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The goal as it was asked for.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The board that wins.
    pub fn target(&self) -> &Board {
        &self.target
    }

    /// Slides `tile` into the gap.
    pub fn slide(&mut self, tile: u8) -> Result<(), SlideError> {
        let (size, gap) = (self.board.size(), self.board.gap());
        if tile == GAP || usize::from(tile) >= size.area() {
            return Err(SlideError::NoSuchTile { tile });
        }
        let cell = size.neighbours(gap).find(|&cell| self.board.tiles()[cell] == tile);
        self.board.swap(gap, cell.ok_or(SlideError::NotBesideGap { tile })?);
        Ok(())
    }

    /// The tile that would go in `direction` if it slid into the gap.
    pub fn tile_going(&self, direction: Direction) -> Option<u8> {
        let cell = self.board.size().step(self.board.gap(), direction.opposite())?;
        Some(self.board.tiles()[cell])
    }

    /// What a push on `cell` moves, if it is in the gap's row or column: the way that the tiles go,
    /// and the tiles from the gap up to that cell.
    pub fn push(&self, cell: usize) -> Option<(Direction, Vec<u8>)> {
        let (size, gap) = (self.board.size(), self.board.gap());
        Direction::ALL.into_iter().find_map(|direction| {
            let count = size.ray(gap, direction).position(|other| other == cell)? + 1;
            let tiles = size.ray(gap, direction).take(count).map(|cell| self.board.tiles()[cell]);
            Some((direction.opposite(), tiles.collect()))
        })
    }

    /// Why no moves can win, or `None` if some can.
    pub fn why_unsolvable(&self) -> Option<WrongParity> {
        (!self.board.can_reach(&self.target)).then(|| WrongParity::new(&self.board, &self.target))
    }
}

impl Play for Sliding {
    type Move = u8;
    type Error = SlideError;
    type Options = DealOptions;
    type Setup = Goal;

    fn read_move(&self, word: &str) -> Result<u8, Refusal> {
        match word.parse() {
            Ok(tile) => Ok(tile),
            Err(_) => refuse!("“{}” isn't the number of a tile.", excerpt(word)),
        }
    }

    fn write_move(&self, tile: u8) -> String {
        tile.to_string()
    }

    fn make(&mut self, tile: u8) -> Result<(), SlideError> {
        self.slide(tile)
    }
}

impl Position for Sliding {
    fn status(&self) -> Status {
        if self.board == self.target { Status::Won } else { Status::Playing }
    }

    fn options(&self) -> Params {
        self.goal.to_params()
    }

    fn size(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

impl fmt::Display for Sliding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}
