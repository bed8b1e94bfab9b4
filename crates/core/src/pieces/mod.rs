//! Nine Pieces: square pieces are swapped and turned until every seam shows a whole picture.
//!
//! ```
//! use ninefold_core::{Params, Status, pieces};
//!
//! let text = "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1";
//! let mut position = pieces::GAME.read(text, &Params::new())?.start;
//! assert_eq!(position.status(), Status::Playing);
//! position.play("1,1l")?;
//! assert_eq!(position.status(), Status::Won);
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

mod board;
mod deal;
mod piece;
mod rules;
mod text;

pub use board::{Board, BoardError, SIDES};
pub use deal::{Deal, classic, shuffled};
pub use piece::{Piece, PieceError, Side};
pub use rules::{Move, Pieces, Pinned};
pub(crate) use text::CELLS;

/// Nine Pieces and its other sizes.
pub static GAME: crate::Game = crate::Game {
    name: "pieces",
    title: "Nine Pieces",
    options: &["rows", "cols", "difficulty"],
    formats: text::FORMATS,
    own_reader: text::read_own,
    dealer: deal::deal,
    counts_moves: false,
    week: Some(&[
        "rows=2&cols=3&difficulty=easy",
        "rows=3&cols=3&difficulty=easy",
        "rows=3&cols=3&difficulty=medium",
        "rows=3&cols=3&difficulty=hard",
        "rows=3&cols=4&difficulty=medium",
        "rows=3&cols=4&difficulty=hard",
        "rows=4&cols=4&difficulty=hard",
    ]),
};
