//! The board for somebody who plays by words.

use ninefold_core::sliding::{Board, GAP, Goal, Sliding};
use ninefold_core::{Direction, Refusal, refuse};

use crate::session::Cue;
use crate::speech::{Description, Landmark, TypedLine, listed};

/// How many tiles that aren't home are named.
const MOST_NAMED: usize = 15;

/// The tiles of `board`, with nothing else to say.
pub fn tiles(board: &Board) -> Description {
    let word = |&tile: &u8| if tile == GAP { "gap".into() } else { tile.to_string() };
    Description::of(board.size(), board.tiles().iter().map(word).collect())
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
    let finds = vec![vec![Landmark::at(board.gap())], landmarks.collect()];
    Description { to_do, finds, ..tiles(board) }
}

/// Each word is a tile to push towards the gap, or the way for a tile to go.
pub(super) fn typed(puzzle: &Sliding, line: &TypedLine) -> Result<Vec<u8>, Refusal> {
    let (mut puzzle, mut moves) = (puzzle.clone(), Vec::new());
    let mut words = line.words.iter().peekable();
    let way = |word: &str| Direction::ALL.into_iter().find(|way| way.name() == word);
    while let Some(word) = words.next() {
        let tiles = match (word.parse::<usize>(), way(word)) {
            (Ok(tile), _) => {
                let (goes, tiles) = pushed(&puzzle, tile)?;
                // `5 left`, as a hint says it, is one move.
                if words.next_if(|it| way(it).is_some()).is_some_and(|it| it != goes.name()) {
                    refuse!("Tile {tile} can only slide {}.", goes.name());
                }
                tiles
            }
            (_, Some(way)) => match puzzle.tile_going(way) {
                Some(tile) => vec![tile],
                None => refuse!("No tile can slide {word}."),
            },
            _ => return Ok(Vec::new()),
        };
        for tile in tiles {
            puzzle.slide(tile)?;
            moves.push(tile);
        }
    }
    Ok(moves)
}

fn pushed(puzzle: &Sliding, tile: usize) -> Result<(Direction, Vec<u8>), Refusal> {
    match puzzle.board().cells().get(tile).filter(|_| tile > 0).map(|&cell| puzzle.push(cell)) {
        Some(Some(push)) => Ok(push),
        Some(None) => refuse!("Tile {tile} isn't in the gap's row or column."),
        None => refuse!("There is no tile {tile}."),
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
