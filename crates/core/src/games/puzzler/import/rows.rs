//! Rows of letters with nothing around them.

use crate::games::puzzler::{Board, Puzzler, Rules, SIDES};
use crate::text::words;
use crate::{ImportedBoard, Params, Refusal, Size};

/// Any letter may be a colour, so a title is told from a row by looking like prose.
pub(super) fn is_row(line: &str) -> bool {
    let has_cell = line.contains(|c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '['));
    has_cell && !line.split('/').any(is_prose)
}

pub(super) fn is_prose(row: &str) -> bool {
    let is_capitalised = |word: &str| {
        matches!(word.as_bytes(), [b'A'..=b'Z', rest @ ..]
            if rest.len() > 1 && rest.iter().all(u8::is_ascii_lowercase))
    };
    // Boards mostly keep to A to I, and hardly a title does.
    row.contains(|c| matches!(c, 'J'..='Z' | 'j'..='z'))
        && (row.contains(|c: char| c.is_ascii_digit() || c == ':' || c == '*')
            || has_several_words(row)
            || words(row).any(is_capitalised))
}

/// Whether `row` is neither one run of cells nor single cells with spaces or commas between them.
fn has_several_words(row: &str) -> bool {
    words(row).nth(1).is_some() && words(row).any(|word| word.chars().nth(1).is_some())
}

/// Reads capital letters with `/` between the rows, or in one run.
pub(super) fn read(text: &str, options: &Params) -> Option<Result<ImportedBoard, Refusal>> {
    let board = match text.contains('/') {
        true => text.parse().ok()?,
        false => Board::new(shape(text.len(), options).ok()?, text.into()).ok()?,
    };
    Some(reading(&board, Rules::default(), options))
}

/// The game on `board`, under `implied` rules unless the options name others.
pub(super) fn reading(
    board: &Board,
    implied: Rules,
    options: &Params,
) -> Result<ImportedBoard, Refusal> {
    let puzzler = Puzzler::with_options(board, implied, options)?;
    let mut notices = Vec::new();
    if puzzler.board() != board {
        let name = puzzler.rules().name();
        notices.push(format!("The marbles weren't at rest, so they fell by the “{name}” rules."));
    }
    Ok(ImportedBoard { notices, ..ImportedBoard::new(puzzler) })
}

/// The size of a board that is one run of `count` cells: one row, unless the options shape it.
pub(super) fn shape(count: usize, options: &Params) -> Result<Size, Refusal> {
    let side = |name| options.number(name, SIDES);
    Ok(match (side("rows")?, side("cols")?) {
        (Some(rows), cols) => Size::new(rows, cols.unwrap_or(count.div_ceil(rows))),
        (None, Some(cols)) => Size::new(count.div_ceil(cols), cols),
        (None, None) => Size::new(1, count),
    })
}
