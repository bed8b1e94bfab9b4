//! The game IDs of Simon Tatham's Same Game: `3x2c3s2:1,2,2,3,1,1`, width first.

use super::rows::reading;
use crate::games::puzzler::{Board, EMPTY, MAX_COLORS, Rules};
use crate::text::{excerpt, words};
use crate::{ImportedBoard, Params, Refusal, Size, refuse};

/// The size and the rest of an ID or a random seed, alone or at the end of a link.
pub(super) fn id(line: &str) -> Option<(Size, String)> {
    let id = if line.contains("://") { line.split_once('#')?.1 } else { line };
    let id = id.replace("%3A", ":").replace("%2C", ",").replace("%23", "#");
    let (settings, rest) = id.split_at(id.find([':', '#'])?);
    let (cols, rows) = settings.split(['c', 's', 'r']).next()?.split_once(['x', 'X'])?;
    let size = Size::new(rows.parse().ok()?, cols.parse().ok()?);
    (rest.len() > 1).then(|| (size, rest.into()))
}

pub(super) fn read(
    (size, rest): (Size, String),
    options: &Params,
) -> Result<ImportedBoard, Refusal> {
    let Some(list) = rest.strip_prefix(':') else {
        refuse!("A random seed needs Tatham's own generator. Copy the game ID instead.");
    };
    Board::check_size(size)?;
    let mut cells = Vec::new();
    for word in words(list) {
        cells.push(match word.as_bytes() {
            b"0" => EMPTY,
            &[digit @ b'1'..=b'9'] => digit - b'1' + b'A',
            _ => refuse!(
                "Number {} of the game ID, “{}”, isn't a colour from 1 to 9, or 0 for empty.",
                cells.len() + 1,
                excerpt(word)
            ),
        });
    }
    let mut reading = reading(&Board::new(size, cells)?, Rules::SameGame, options)?;
    reading.notices.push(match Rules::from_options(options)? {
        Some(Rules::Puzzler) => "This ID is meant for the “samegame” rules, not “puzzler”.".into(),
        _ => "A Tatham ID implies the “samegame” rules.".into(),
    });
    Ok(reading)
}

pub fn write(board: &Board) -> String {
    // His colours are numbered 1 to 9, so later letters can only go by their order.
    let mut letters: Vec<u8> = board.census().iter().map(|&(color, _)| color).collect();
    if let Some(&last) = letters.last().filter(|&&last| usize::from(last - b'A') < MAX_COLORS) {
        letters = (b'A'..=last).collect();
    }
    let Size { rows, cols } = board.size();
    let mut id = format!("{cols}x{rows}c{}s2:", letters.len().max(3));
    for cell in board.cells() {
        let number = letters.iter().position(|letter| letter == cell).map_or(0, |index| index + 1);
        id.extend([char::from(b'0' + number as u8), ',']);
    }
    id.pop();
    id
}
