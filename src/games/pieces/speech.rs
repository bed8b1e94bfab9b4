//! The board for somebody who plays by words.

use std::collections::BTreeSet;

use ninefold_core::pieces::{Board, Move, Pieces, Side};
use ninefold_core::{Direction, Refusal};
use ninefold_language::{MessageId, id, place, refusal, series, t};

use super::art::PICTURES;
use super::messages::{COMPASS, describe_side, matched, picture_name};
use crate::session::Cue;
use crate::speech::{Description, Find, Landmark, Phrases, Thing, TypedLine, Vocabulary};

pub const WRONG_SEAMS: Find =
    Find { name: id!("speech-seams"), list: id!("typed-seams"), example: id!("typed-next-seams") };

/// What each of the [`PICTURES`] may be called.
const PICTURE_LISTS: [MessageId; PICTURES.len()] = [
    id!("typed-balloon"),
    id!("typed-gecko"),
    id!("typed-owl"),
    id!("typed-strawberry"),
    id!("typed-fish"),
    id!("typed-key"),
    id!("typed-mushroom"),
    id!("typed-rocket"),
    id!("typed-tulip"),
    id!("typed-cactus"),
];

const VERBS: Vocabulary<Verb> = &[
    (Verb::Swap, id!("typed-swap")),
    (Verb::Turn(Move::TurnLeft), id!("typed-turn-left")),
    (Verb::Turn(Move::TurnRight), id!("typed-turn-right")),
    (Verb::TurnAsFollows, id!("typed-turn")),
    (Verb::Pin, id!("typed-pin")),
    (Verb::Unpin, id!("typed-unpin")),
];

const WAYS: Vocabulary<Turn> =
    &[(Move::TurnLeft, id!("typed-leftward")), (Move::TurnRight, id!("typed-rightward"))];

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

pub fn description(_: &Pieces, position: &Pieces) -> Description {
    let board = position.board();
    let piece = |cell: usize| {
        let sides = Direction::ALL.map(|way| describe_side(board.pieces()[cell].side(way)));
        let sides = series(sides);
        if position.is_pinned(cell) { t!("speech-pinned-piece", sides) } else { sides }
    };
    let pinned = (0..board.size().area()).filter(|&cell| position.is_pinned(cell));
    let mut things = vec![
        WRONG_SEAMS.at(board.wrong_seams().map(edge)),
        Thing::new(t!("speech-pins"), Phrases::of(id!("typed-pins")), pinned.map(Landmark::at)),
    ];
    things.extend(pictures(board));
    let (whole, seams) = matched(board);
    Description {
        join: |pieces| pieces.join(t!("speech-between-pieces")),
        preface: t!("speech-pieces-preface").into(),
        to_do: t!("speech-pieces-to-do", wrong = seams - whole, seams),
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
        let names = match PICTURE_LISTS.get(picture) {
            Some(&list) => Phrases::of(list),
            None => Phrases::with_value(id!("typed-letter"), one.letter()),
        };
        for half in halves {
            let list = if half.is_top() { id!("typed-top") } else { id!("typed-bottom") };
            let phrases = Phrases::around(list, &names);
            things.push(Thing::new(&describe_side(half), phrases, showing(&|it| it == half)));
        }
        things.push(Thing::new(&picture_name(one), names, showing(&|it| halves.contains(&it))));
    }
    things
}

pub fn typed(position: &Pieces, mut line: TypedLine) -> Result<Vec<Move>, Refusal> {
    let size = position.board().size();
    let piece = |line: &mut TypedLine| {
        line.skip(id!("typed-piece"));
        line.cell(size)
    };
    let (verb, cell) = (line.require(VERBS)?, piece(&mut line)?);
    let step = match verb {
        Verb::Swap => {
            line.skip(id!("typed-with"));
            Move::Swap(cell, piece(&mut line)?)
        }
        Verb::Turn(turn) => turn(cell),
        Verb::TurnAsFollows => line.require(WAYS)?(cell),
        Verb::Pin | Verb::Unpin => Move::Pin(cell),
    };
    line.end()?;
    match (verb, position.is_pinned(cell)) {
        (Verb::Pin, true) => Err(refusal!("speech-is-pinned", place = place(size, cell))),
        (Verb::Unpin, false) => Err(refusal!("speech-not-pinned", place = place(size, cell))),
        _ => Ok(vec![step]),
    }
}

pub fn cue(before: &Pieces, after: &Pieces) -> Cue {
    if matched(after.board()) > matched(before.board()) { Cue::Gain } else { Cue::Move }
}
