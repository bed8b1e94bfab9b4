//! The board for somebody who plays by words.

use std::collections::BTreeSet;

use ninefold_core::pieces::{Board, Move, Pieces, Side};
use ninefold_core::{Direction, Refusal};

use super::art::PICTURES;
use super::messages::{COMPASS, describe_side, matched, picture_name};
use crate::session::Cue;
use crate::speech::{Description, Landmark, Phrases, Thing, TypedLine, Vocabulary};

const WRONG_SEAMS: Phrases = &["Wrong seams", "wrong seam", "wrong", "seams", "seam"];
const PINS: Phrases = &["Pinned pieces", "pinned piece", "pinned", "pins", "pin"];
const PICTURE: Phrases = &["{}", "{}s"];
const HALF: Phrases = &["{}", "{}s", "{} half"];

const VERBS: Vocabulary<Verb> = &[
    (Verb::Swap, &["swap"]),
    (Verb::Turn(Move::TurnLeft), &["left", "turn left"]),
    (Verb::Turn(Move::TurnRight), &["right", "turn right"]),
    (Verb::TurnAsFollows, &["turn"]),
    (Verb::Pin, &["pin"]),
    (Verb::Unpin, &["unpin", "free"]),
];

const WAYS: Vocabulary<Turn> =
    &[(Move::TurnLeft, &["left", "to left"]), (Move::TurnRight, &["right", "to right"])];

/// What may stand before a piece's cell.
const PIECE: Phrases = &["piece"];

/// What may stand between the two cells of a swap.
const WITH: Phrases = &["with", "and", "to"];

type Turn = fn(usize) -> Move;

#[derive(Clone, Copy)]
enum Verb {
    Swap,
    Turn(Turn),
    /// The way comes after the cell.
    TurnAsFollows,
    Pin,
    Unpin,
}

/// Why a piece can't be pinned or freed, with its place.
#[derive(Debug, thiserror::Error)]
enum PinError {
    #[error("The piece at {0} is pinned already.")]
    Pinned(String),
    #[error("The piece at {0} isn't pinned.")]
    Free(String),
}

pub fn description(_: &Pieces, position: &Pieces) -> Description {
    let board = position.board();
    let piece = |cell: usize| {
        let sides = Direction::ALL.map(|way| describe_side(board.pieces()[cell].side(way)));
        sides.join(", ") + if position.is_pinned(cell) { ", pinned" } else { "" }
    };
    let pinned = (0..board.size().area()).filter(|&cell| position.is_pinned(cell));
    let mut things = vec![
        Thing::new(WRONG_SEAMS, board.wrong_seams().map(edge)),
        Thing::new(PINS, pinned.map(Landmark::at)),
    ];
    things.extend(pictures(board));
    let (whole, seams) = matched(board);
    Description {
        join: |pieces| pieces.join("; next, "),
        preface: "Each piece from north, clockwise.".into(),
        to_do: format!("{} of {seams} seams are wrong.", seams - whole),
        things,
        ..Description::of(board.size(), (0..board.size().area()).map(piece).collect())
    }
}

fn edge((cell, way): (usize, Direction)) -> Landmark {
    Landmark { cell, what: COMPASS[way as usize].to_string() }
}

/// Each picture and each of its halves: those that are drawn, and the board's other letters.
fn pictures(board: &Board) -> Vec<Thing> {
    let edges = (0..board.size().area()).flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
    let side = |(cell, way): (usize, Direction)| board.pieces()[cell].side(way);
    let showing = |is_wanted: &dyn Fn(Side) -> bool| -> Vec<Landmark> {
        edges.clone().filter(|&it| is_wanted(side(it))).map(edge).collect()
    };
    let on_board = edges.clone().map(|it| side(it).index() / 2);
    let mut things = Vec::new();
    for picture in (0..PICTURES.len()).chain(on_board).collect::<BTreeSet<_>>() {
        let one = Side::from_index(2 * picture);
        let halves = [one, one.mate()];
        things.push(Thing::each(PICTURE, picture_name(one), showing(&|it| halves.contains(&it))));
        for half in halves {
            things.push(Thing::each(HALF, describe_side(half), showing(&|it| it == half)));
        }
    }
    things
}

pub fn typed(position: &Pieces, mut line: TypedLine) -> Result<Vec<Move>, Refusal> {
    let size = position.board().size();
    let piece = |line: &mut TypedLine| {
        line.skip(PIECE);
        line.cell(size)
    };
    let (verb, cell) = (line.require(VERBS)?, piece(&mut line)?);
    let step = match verb {
        Verb::Swap => {
            line.skip(WITH);
            Move::Swap(cell, piece(&mut line)?)
        }
        Verb::Turn(turn) => turn(cell),
        Verb::TurnAsFollows => line.require(WAYS)?(cell),
        Verb::Pin | Verb::Unpin => Move::Pin(cell),
    };
    line.end()?;
    match (verb, position.is_pinned(cell)) {
        (Verb::Pin, true) => Err(PinError::Pinned(size.place(cell)).into()),
        (Verb::Unpin, false) => Err(PinError::Free(size.place(cell)).into()),
        _ => Ok(vec![step]),
    }
}

pub fn cue(before: &Pieces, after: &Pieces) -> Cue {
    if matched(after.board()) > matched(before.board()) { Cue::Gain } else { Cue::Move }
}
