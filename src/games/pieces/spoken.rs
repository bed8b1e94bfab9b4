//! The board for somebody who plays by words.

use ninefold_core::pieces::{Move, Pieces};
use ninefold_core::{Direction, Refusal};

use super::words::{COMPASS, describe_side, matched};
use crate::session::Cue;
use crate::speech::{Line, Spot, Survey};

pub fn survey(_: &Pieces, position: &Pieces) -> Survey {
    let board = position.board();
    let piece = |cell: usize| {
        let sides = Direction::ALL.map(|way| describe_side(board.pieces()[cell].side(way)));
        sides.join(", ") + if position.is_pinned(cell) { ", pinned" } else { "" }
    };
    let seam = |(cell, way): (usize, Direction)| Spot { cell, what: COMPASS[way as usize].into() };
    let (whole, seams) = matched(board);
    Survey {
        join: |pieces| pieces.join("; next, "),
        preface: "Each piece from north, clockwise.".into(),
        to_do: format!("{} of {seams} seams are wrong.", seams - whole),
        finds: vec![board.wrong_seams().map(seam).collect()],
        ..Survey::of(board.size(), (0..board.size().area()).map(piece).collect())
    }
}

pub fn typed(position: &Pieces, line: &Line) -> Result<Vec<Move>, Refusal> {
    let size = position.board().size();
    let action = match line.verb() {
        "swap" => return line.cells(size, 2).map(|cells| vec![Move::Swap(cells[0], cells[1])]),
        "left" => Move::TurnLeft,
        "right" => Move::TurnRight,
        "pin" | "unpin" => Move::Pin,
        _ => return Ok(Vec::new()),
    };
    Ok(vec![action(line.cells(size, 1)?[0])])
}

pub fn cue(before: &Pieces, after: &Pieces) -> Cue {
    if matched(after.board()) > matched(before.board()) { Cue::Gain } else { Cue::Move }
}
