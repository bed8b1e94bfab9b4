//! The board for somebody who plays by words.

use ninefold_core::pieces::{Move, Pieces};
use ninefold_core::{Direction, Refusal};

use super::messages::{COMPASS, describe_side, matched};
use crate::session::Cue;
use crate::speech::{Description, Landmark, TypedLine};

pub fn description(_: &Pieces, position: &Pieces) -> Description {
    let board = position.board();
    let piece = |cell: usize| {
        let sides = Direction::ALL.map(|way| describe_side(board.pieces()[cell].side(way)));
        sides.join(", ") + if position.is_pinned(cell) { ", pinned" } else { "" }
    };
    let seam =
        |(cell, way): (usize, Direction)| Landmark { cell, what: COMPASS[way as usize].into() };
    let (whole, seams) = matched(board);
    Description {
        join: |pieces| pieces.join("; next, "),
        preface: "Each piece from north, clockwise.".into(),
        to_do: format!("{} of {seams} seams are wrong.", seams - whole),
        finds: vec![board.wrong_seams().map(seam).collect()],
        ..Description::of(board.size(), (0..board.size().area()).map(piece).collect())
    }
}

pub fn typed(position: &Pieces, line: &TypedLine) -> Result<Vec<Move>, Refusal> {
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
