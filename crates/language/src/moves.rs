//! The words for a move that the rules forbid.
//!
//! Core displays these errors too, for the command. That names a cell as a move does, from 0.

use ninefold_core::MoveError;
use ninefold_core::lightup::{BoardError, Field};
use ninefold_core::pieces::ArrangeError;
use ninefold_core::puzzler::{Removal, RemoveError};
use ninefold_core::quiz::AnswerError;
use ninefold_core::sliding::SlideError;
use ninefold_core::sorter::SortError;
use ninefold_protocol::Place;

use crate::{Words, in_english, t};

impl Words for MoveError {
    fn words(&self) -> String {
        (self.reason().map(SlideError::words))
            .or_else(|| self.reason().map(RemoveError::words))
            .or_else(|| self.reason().map(BoardError::words))
            .or_else(|| self.reason().map(ArrangeError::words))
            .or_else(|| self.reason().map(SortError::words))
            .or_else(|| self.reason().map(AnswerError::words))
            .unwrap_or_else(|| in_english(&self.to_string()))
    }
}

impl Words for SlideError {
    fn words(&self) -> String {
        match self {
            Self::NoSuchTile { tile } => t!("moves-no-such-tile", tile),
            Self::NotBesideGap { tile } => t!("moves-not-beside-gap", tile),
        }
    }
}

impl Words for RemoveError {
    fn words(&self) -> String {
        let at = |Removal { row, col }| Place { row, col };
        match *self {
            Self::OffBoard(removal, _) => t!("moves-off-board", place = at(removal)),
            Self::Empty(removal) => t!("moves-no-marble", place = at(removal)),
            Self::Lone(removal) => t!("moves-lone-marble", place = at(removal)),
        }
    }
}

impl Words for BoardError {
    fn words(&self) -> String {
        let at = |row, col| Place { row, col };
        match *self {
            Self::Outside(row, col) => t!("moves-off-board", place = at(row, col)),
            Self::Holds(row, col, Field::Block) => t!("moves-plain-block", place = at(row, col)),
            Self::Holds(row, col, Field::Clue(_)) => {
                t!("moves-numbered-block", place = at(row, col))
            }
            // No move comes to these: they are faults in making a board.
            Self::Holds(..) | Self::Size(_) | Self::Count(..) | Self::Constraint(_) => {
                in_english(&self.to_string())
            }
        }
    }
}

impl Words for ArrangeError {
    fn words(&self) -> String {
        match *self {
            Self::Pinned { row, col } => t!("moves-pinned", place = Place { row, col }),
            Self::SameCell => t!("moves-same-piece").into(),
        }
    }
}

impl Words for SortError {
    fn words(&self) -> String {
        let reason = match self {
            Self::NoSuchTarget => t!("moves-no-such-target"),
            Self::RoundOver => t!("moves-round-over"),
            Self::CountLimit => t!("moves-count-limit"),
        };
        reason.into()
    }
}

impl Words for AnswerError {
    fn words(&self) -> String {
        match self {
            Self::Finished => t!("moves-question-finished").into(),
            Self::NotInFrontier { node } => t!("moves-not-in-frontier", node),
        }
    }
}
