//! Nine Pieces: square pieces are swapped and turned until every seam shows a whole picture.
//!
//! ```
//! use ninefold_core::{Params, Status, pieces};
//!
//! let text = "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1";
//! let mut position = pieces::GAME.import(text, &Params::new())?.start;
//! assert_eq!(position.status(), Status::Playing);
//! position.play("1,1l")?;
//! assert_eq!(position.status(), Status::Won);
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

mod answer;
mod board;
mod deal;
mod import;
mod options;
mod piece;
mod rules;

pub use answer::{PiecesAnswer, read_answer};
pub use board::{Board, SIDES};
pub use deal::{classic, shuffled};
pub use options::DealOptions;
pub use piece::{PartialPiece, Piece, PieceError, Side};
pub use rules::{ArrangeError, Move, Pieces};

use super::game::{Game, Typed};

/// Nine Pieces and its other sizes.
pub static GAME: Game = Game {
    name: "pieces",
    title: "Nine Pieces",
    options: &["rows", "cols", "difficulty"],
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
    levels: include_str!("levels.txt"),
    tiles_in_title: |_| None,
    deal: deal::deal,
    parse: |text, options| Ok(Box::new(Pieces::with_options(text.parse()?, options)?)),
    import: |text, options| import::IMPORTER.read(text, options),
    is_title: |line| import::IMPORTER.is_title(line, |_| false),
    typed: &Typed { formats: &[("ninefold", Pieces::to_string)], answer_moves: answer::moves },
};
