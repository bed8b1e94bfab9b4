//! The game IDs of Simon Tatham's Fifteen: `3x2:4,1,2,5,0,3`, width first.

use super::rows::{number, tile};
use crate::games::sliding::Board;
use crate::text::{excerpt, has_word, words};
use crate::{Refusal, Size, refuse};

/// The size and the rest of `3x2:4,1,2,5,0,3` or `3x2#seed`, alone or at the end of a link.
pub fn id(line: &str) -> Option<(Size, String)> {
    let id = if line.contains("://") { line.split_once('#')?.1 } else { line };
    let id = id.replace("%3A", ":").replace("%2C", ",").replace("%23", "#");
    let (size, rest) = id.split_at(id.find([':', '#'])?);
    let (cols, rows) = size.split_once(['x', 'X'])?;
    let size = Size::new(number(rows)?, number(cols)?);
    (!has_word(rest) && rest.len() > 1).then(|| (size, rest.into()))
}

pub fn read((size, rest): (Size, String)) -> Result<Board, Refusal> {
    let Some(list) = rest.strip_prefix(':') else {
        refuse!("A random seed needs Tatham's own generator. Copy the game ID instead.");
    };
    Board::check_size(size)?;
    let mut tiles = Vec::new();
    for word in words(list) {
        let Some(tile) = tile(word) else {
            refuse!(
                "Number {} of the game ID, “{}”, isn't a tile.",
                tiles.len() + 1,
                excerpt(word)
            );
        };
        tiles.push(tile);
    }
    Ok(Board::new(size, &tiles)?)
}

pub fn write(board: &Board) -> String {
    let Size { rows, cols } = board.size();
    format!("{cols}x{rows}:{}", board.to_string().replace([' ', '/'], ","))
}
