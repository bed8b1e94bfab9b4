//! The board for somebody who plays by words.

use ninefold_core::sliding::{Board, GAP, Goal, Sliding};
use ninefold_core::{Direction, Refusal};

use crate::session::Cue;
use crate::speech::{
    Description, Landmark, LineError, Phrases, Thing, TypedLine, Vocabulary, listed,
};

const THE_GAP: Phrases = &["Gap", "blank", "0"];
const STRAY: Phrases = &["Stray tiles", "stray tile", "stray", "strays"];
const TILE: Phrases = &["{}", "tile {}"];

/// What may stand before the first move, and after one of [`THEN`].
const SLIDE: Phrases = &["slide", "move"];

/// What may stand before a tile's number.
const BEFORE_TILE: Phrases = &["tile", "tiles"];

/// What may stand between two moves.
const THEN: Phrases = &["and", "then", "and then"];

const WAYS: Vocabulary<Direction> = &[
    (Direction::Up, &["up"]),
    (Direction::Right, &["right", "to right"]),
    (Direction::Down, &["down"]),
    (Direction::Left, &["left", "to left"]),
];

/// One move of a typed line.
enum Push {
    /// A tile, perhaps with its way as a hint says it: `5 left`.
    Tile(usize, Option<Direction>),
    /// Whichever tile can go this way.
    Way(Direction),
}

#[derive(Debug, thiserror::Error)]
enum PushError {
    #[error("There is no tile {0}.")]
    NoTile(usize),
    #[error("Tile {0} isn't in the gap's row or column.")]
    NotInLine(usize),
    #[error("Tile {tile} can only slide {}.", .way.name())]
    OtherWay { tile: usize, way: Direction },
    #[error("No tile can slide {}.", .0.name())]
    NoneGoes(Direction),
}

/// How many tiles that aren't home are named.
const MOST_NAMED: usize = 15;

/// The tiles of `board`, with nothing else to say.
pub fn tiles(board: &Board) -> Description {
    let word = |&tile: &u8| if tile == GAP { "gap".into() } else { tile.to_string() };
    let thing = |(tile, cell): (usize, usize)| match tile {
        0 => Thing::new(THE_GAP, [Landmark::at(cell)]),
        _ => Thing::each(TILE, tile, [Landmark::at(cell)]),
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
        0 => "Every tile is home.".into(),
        1..=MOST_NAMED => format!("Not home: {}.", listed(&astray)),
        many => format!("{many} tiles aren't home. The lowest is {}.", astray[0]),
    };
    if *puzzle.goal() != Goal::Last {
        to_do += &format!(" The goal: {}", tiles(puzzle.target()).board());
    }
    let cells = board.cells();
    let landmarks =
        astray.iter().map(|&tile| Landmark { cell: cells[tile], what: tile.to_string() });
    let mut description = Description { to_do, ..tiles(board) };
    description.things.push(Thing::new(STRAY, landmarks));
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
        let is_new_clause = pushes.is_empty() || line.skip(THEN);
        if is_new_clause {
            line.skip(SLIDE);
        }
        // `left 2` might as well mean tile 2 to the left, or twice to the left.
        let may_be_tile = is_new_clause || !matches!(pushes.last(), Some(Push::Way(_)));
        let tile = may_be_tile.then(|| {
            line.skip(BEFORE_TILE);
            line.number()
        });
        pushes.push(match tile.flatten() {
            Some(tile) => Push::Tile(tile, line.take(WAYS)),
            None => Push::Way(line.require(WAYS)?),
        });
    }
    Ok(pushes)
}

/// The tiles that slide.
fn pushed(puzzle: &Sliding, push: Push) -> Result<Vec<u8>, PushError> {
    match push {
        Push::Way(way) => Ok(vec![puzzle.tile_going(way).ok_or(PushError::NoneGoes(way))?]),
        Push::Tile(tile, named) => {
            let cell = puzzle.board().cells().get(tile).copied().filter(|_| tile > 0);
            match puzzle.push(cell.ok_or(PushError::NoTile(tile))?) {
                None => Err(PushError::NotInLine(tile)),
                Some((way, _)) if named.is_some_and(|named| named != way) => {
                    Err(PushError::OtherWay { tile, way })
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
