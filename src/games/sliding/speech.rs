//! The board for somebody who plays by words.

use ninefold_core::sliding::{Board, GAP, Goal, Sliding};
use ninefold_core::{Direction, Refusal};
use ninefold_language::{MessageId, id, refusal, sentences, series, t};

use crate::session::Cue;
use crate::speech::{
    Description, Find, Landmark, LineError, Phrases, Thing, TypedLine, Vocabulary,
};

pub const THE_GAP: Find = Find {
    name: id!("speech-the-gap"),
    list: id!("typed-the-gap"),
    example: id!("typed-next-the-gap"),
};
pub const STRAY: Find = Find {
    name: id!("speech-strays"),
    list: id!("typed-strays"),
    example: id!("typed-next-strays"),
};

const TILE: MessageId = id!("typed-tile");

const WAYS: Vocabulary<Direction> = &[
    (Direction::Up, id!("typed-up")),
    (Direction::Right, id!("typed-right")),
    (Direction::Down, id!("typed-down")),
    (Direction::Left, id!("typed-left")),
];

/// One move of a typed line.
enum Push {
    /// A tile, perhaps with its way as a hint says it: `5 left`.
    Tile(usize, Option<Direction>),
    /// Whichever tile can go this way.
    Way(Direction),
}

/// How many tiles that aren't home are named.
const MOST_NAMED: usize = 15;

/// The tiles of `board`, with nothing else to say.
pub fn tiles(board: &Board) -> Description {
    let word = |&tile: &u8| if tile == GAP { t!("speech-gap").into() } else { tile.to_string() };
    let thing = |(tile, cell): (usize, usize)| match tile {
        0 => THE_GAP.at([Landmark::at(cell)]),
        _ => Thing::new(&tile.to_string(), Phrases::with_value(TILE, tile), [Landmark::at(cell)]),
    };
    Description {
        things: board.cells().iter().copied().enumerate().map(thing).collect(),
        ..Description::of(board.size(), board.tiles().iter().map(word).collect())
    }
}

/// The tiles that aren't home, from the lowest.
pub(super) fn astray(puzzle: &Sliding) -> Vec<usize> {
    let (cells, homes) = (puzzle.board().cells(), puzzle.target().cells());
    (1..cells.len()).filter(|&tile| cells[tile] != homes[tile]).collect()
}

pub(super) fn description(_: &Sliding, puzzle: &Sliding) -> Description {
    let (board, astray) = (puzzle.board(), astray(puzzle));
    let mut to_do = match astray.len() {
        0 => t!("speech-all-home").into(),
        1..=MOST_NAMED => t!("speech-not-home", tiles = series(&astray)),
        count => t!("speech-many-not-home", count, lowest = astray[0]),
    };
    if *puzzle.goal() != Goal::Last {
        to_do = sentences([to_do, t!("speech-goal", board = tiles(puzzle.target()).board())]);
    }
    let cells = board.cells();
    let landmarks =
        astray.iter().map(|&tile| Landmark { cell: cells[tile], what: tile.to_string() });
    let mut description = Description { to_do, ..tiles(board) };
    description.things.push(STRAY.at(landmarks));
    description
}

/// One move or several. If any of them can't be made, none is.
pub(super) fn typed(puzzle: &Sliding, mut line: TypedLine) -> Result<Vec<u8>, Refusal> {
    let pushes = read_pushes(&mut line)?;
    let (mut puzzle, mut moves) = (puzzle.clone(), Vec::new());
    for push in pushes {
        for tile in pushed(&puzzle, push)? {
            puzzle.slide(tile)?;
            moves.push(tile);
        }
    }
    Ok(moves)
}

fn read_pushes(line: &mut TypedLine) -> Result<Vec<Push>, LineError> {
    let mut pushes = Vec::new();
    while pushes.is_empty() || !line.is_read() {
        let is_new_clause = pushes.is_empty() || line.skip(id!("typed-then"));
        if is_new_clause {
            line.skip(id!("typed-slide"));
        }
        // `left 2` might as well mean tile 2 to the left, or twice to the left.
        let may_be_tile = is_new_clause || !matches!(pushes.last(), Some(Push::Way(_)));
        let tile = if may_be_tile { read_tile(line) } else { None };
        pushes.push(match tile {
            Some(tile) => Push::Tile(tile, line.take(WAYS)),
            None => Push::Way(line.require(WAYS)?),
        });
    }
    Ok(pushes)
}

/// Reads a tile's number, or else the word for a tile by itself, as in `slide tile left`.
fn read_tile(line: &mut TypedLine) -> Option<usize> {
    let tile = line.number_in(TILE);
    if tile.is_none() {
        line.skip(TILE);
    }
    tile
}

/// The tiles that slide.
fn pushed(puzzle: &Sliding, push: Push) -> Result<Vec<u8>, Refusal> {
    match push {
        Push::Way(way) => match puzzle.tile_going(way) {
            Some(tile) => Ok(vec![tile]),
            None => Err(refusal!("speech-none-slides", way = way.name())),
        },
        Push::Tile(tile, named) => {
            let Some(&cell) = puzzle.board().cells().get(tile).filter(|_| tile > 0) else {
                return Err(refusal!("speech-no-tile", tile = tile.to_string()));
            };
            match puzzle.push(cell) {
                None => Err(refusal!("speech-not-in-line", tile)),
                Some((way, _)) if named.is_some_and(|named| named != way) => {
                    Err(refusal!("speech-other-way", tile, way = way.name()))
                }
                Some((_, tiles)) => Ok(tiles),
            }
        }
    }
}

pub(super) fn cue(before: &Sliding, after: &Sliding) -> Cue {
    if came_home(before, after).is_empty() { Cue::Move } else { Cue::Gain }
}

/// The tiles that are home `after`, and weren't `before`.
pub(super) fn came_home(before: &Sliding, after: &Sliding) -> Vec<usize> {
    let (mut were_astray, are_astray) = (astray(before), astray(after));
    were_astray.retain(|tile| !are_astray.contains(tile));
    were_astray
}
