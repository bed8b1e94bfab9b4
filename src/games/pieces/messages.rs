//! The game in words, for the status line and for screen readers.

use ninefold_core::Direction;
use ninefold_core::pieces::{Board, Move, Piece, Pieces, Side};
use ninefold_language::{MessageId, id, place, sentences, series, t};

use super::art::PICTURES;

/// The sides of a piece, in order.
pub const COMPASS: [MessageId; 4] =
    [id!("pieces-north"), id!("pieces-east"), id!("pieces-south"), id!("pieces-west")];

/// `owl`.
pub fn picture_name(side: Side) -> String {
    match PICTURES.get(side.index() / 2) {
        Some(picture) => picture.name.to_string(),
        None => t!("pieces-letter", letter = side.letter().to_string()),
    }
}

/// `owl top`.
pub fn describe_side(side: Side) -> String {
    match (PICTURES.get(side.index() / 2), side.is_top()) {
        (Some(picture), true) => picture.top.to_string(),
        (Some(picture), false) => picture.bottom.to_string(),
        (None, true) => t!("pieces-letter-top", letter = side.letter().to_string()),
        (None, false) => t!("pieces-letter-bottom", letter = side.letter().to_string()),
    }
}

/// What is on each side of a piece: `north owl top; east gecko bottom; …`.
pub fn describe_piece(piece: Piece) -> String {
    describe(piece, [None; 4])
}

/// All that a screen reader is told of one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellFacts {
    pub piece: Piece,
    /// Whether each side matches its neighbour, if it has one.
    pub seams: [Option<bool>; 4],
    pub is_pinned: bool,
    pub is_held: bool,
}

/// A piece on the board, with how each of its seams stands.
pub fn describe_cell(CellFacts { piece, seams, is_pinned, is_held }: CellFacts) -> String {
    let sides = describe(piece, seams);
    match (is_pinned, is_held) {
        (true, _) => t!("pieces-cell-pinned", sides),
        (false, true) => t!("pieces-cell-held", sides),
        (false, false) => t!("pieces-cell", sides),
    }
}

fn describe(piece: Piece, seams: [Option<bool>; 4]) -> String {
    let [north, east, south, west] = std::array::from_fn(|at| {
        let (side, half) = (COMPASS[at], describe_side(piece.0[at]));
        match seams[at] {
            Some(true) => t!("pieces-side-matched", side, half),
            Some(false) => t!("pieces-side-wrong", side, half),
            None => t!("pieces-side", side, half),
        }
    });
    t!("pieces-sides", north, east, south, west)
}

/// How many seams match, and how many there are.
pub fn matched(board: &Board) -> (usize, usize) {
    let seams = board.seams().count();
    (seams - board.wrong_seams().count(), seams)
}

/// What the last of `moves` did, and what became of that piece's seams.
pub fn narrate(after: &Pieces, moves: &[Move]) -> String {
    let board = after.board();
    let at = |cell: usize| place(board.size(), cell);
    let done = match moves.last().copied() {
        Some(Move::Swap(from, to)) => sentences([
            t!("pieces-moved", place = at(to)),
            seams_of(board, to),
            t!("pieces-moved-other", place = at(from)),
            seams_of(board, from),
        ]),
        Some(Move::TurnRight(cell)) => {
            sentences([t!("pieces-turned-right"), &seams_of(board, cell)])
        }
        Some(Move::TurnLeft(cell)) => sentences([t!("pieces-turned-left"), &seams_of(board, cell)]),
        Some(Move::Pin(cell)) if after.is_pinned(cell) => {
            return t!("pieces-pinned", place = at(cell));
        }
        Some(Move::Pin(cell)) => return t!("pieces-freed", place = at(cell)),
        None => return String::new(),
    };
    let (matched, seams) = matched(board);
    sentences([done, t!("pieces-seams-match", matched, seams)])
}

/// Which seams of the piece on `cell` match, and which are wrong.
fn seams_of(board: &Board, cell: usize) -> String {
    let [matched, wrong] = [true, false].map(|is_whole| {
        let ways =
            Direction::ALL.into_iter().filter(|&way| board.matches(cell, way) == Some(is_whole));
        let names: Vec<MessageId> = ways.map(|way| COMPASS[way as usize]).collect();
        (!names.is_empty()).then(|| series(names))
    });
    let matched = matched.map(|sides| t!("pieces-matched-at", sides));
    let wrong = wrong.map(|sides| t!("pieces-wrong-at", sides));
    sentences(matched.into_iter().chain(wrong))
}
