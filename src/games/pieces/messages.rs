//! The game in words, for the status line and for screen readers.

use ninefold_core::Direction;
use ninefold_core::pieces::{Board, Move, Piece, Pieces, Side};

use super::art::PICTURES;

/// The sides of a piece, in order.
pub const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

/// `owl`.
pub fn picture_name(side: Side) -> String {
    match PICTURES.get(side.index() / 2) {
        Some(name) => (*name).into(),
        None => format!("letter {}", side.letter()),
    }
}

/// `owl top`.
pub fn describe_side(side: Side) -> String {
    format!("{} {}", picture_name(side), if side.is_top() { "top" } else { "bottom" })
}

/// What is on each side of a piece: `north owl top; east gecko bottom; …`.
pub fn describe_piece(piece: Piece) -> String {
    describe(piece, |_| None)
}

/// The piece on `cell`, with how each of its seams stands.
pub fn describe_cell(board: &Board, cell: usize) -> String {
    describe(board.pieces()[cell], |direction| board.matches(cell, direction))
}

fn describe(piece: Piece, matches: impl Fn(Direction) -> Option<bool>) -> String {
    let sides = Direction::ALL.map(|direction| {
        let seam = matches(direction)
            .map_or("", |is_whole| if is_whole { ", matched" } else { ", wrong" });
        format!("{} {}{seam}", COMPASS[direction as usize], describe_side(piece.side(direction)))
    });
    sides.join("; ")
}

/// How many seams match, and how many there are.
pub fn matched(board: &Board) -> (usize, usize) {
    let seams = board.seams().count();
    (seams - board.wrong_seams().count(), seams)
}

/// What the last of `moves` did, and what became of that piece's seams.
pub fn narrate(after: &Pieces, moves: &[Move]) -> String {
    let (board, size) = (after.board(), after.board().size());
    let (mut message, cell) = match moves.last().copied() {
        Some(Move::Swap(_, to)) => (format!("Moved to {}.", size.place(to)), to),
        Some(Move::TurnRight(cell)) => ("Turned right.".into(), cell),
        Some(Move::TurnLeft(cell)) => ("Turned left.".into(), cell),
        Some(Move::Pin(cell)) if after.is_pinned(cell) => {
            return format!("Pinned the piece at {}.", size.place(cell));
        }
        Some(Move::Pin(cell)) => return format!("Freed the piece at {}.", size.place(cell)),
        None => return String::new(),
    };
    message += &seams_of(board, cell);
    if let Some(&Move::Swap(from, _)) = moves.last() {
        message +=
            &format!(" The other piece is at {}.{}", size.place(from), seams_of(board, from));
    }
    let (matched, seams) = matched(board);
    format!("{message} {matched} of {seams} seams match.")
}

/// Which seams of the piece on `cell` match, and which are wrong.
fn seams_of(board: &Board, cell: usize) -> String {
    let mut text = String::new();
    for (is_whole, heading) in [(true, "Matched"), (false, "Wrong")] {
        let ways =
            Direction::ALL.into_iter().filter(|&way| board.matches(cell, way) == Some(is_whole));
        let names: Vec<&str> = ways.map(|way| COMPASS[way as usize]).collect();
        if !names.is_empty() {
            text += &format!(" {heading}: {}.", names.join(", "));
        }
    }
    text
}
