//! Rows of letters with nothing around them.

use crate::puzzler::{Board, Rules};
use crate::text::words;
use crate::{Params, Reading, Refusal, Size};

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

/// Reads a board as Ninefold writes it.
pub(in crate::puzzler) fn read(text: &str, options: &Params) -> Option<Result<Reading, Refusal>> {
    let rows: Vec<&str> = text.split('/').collect();
    let width = rows.iter().all(|row| row.len() == rows[0].len()).then_some(rows[0].len())?;
    let size =
        if rows.len() == 1 { shape(width, options).ok()? } else { Size::new(rows.len(), width) };
    let board = Board::new(size, rows.concat().into_bytes()).ok()?;
    Some(super::reading(&board, Rules::default(), options))
}

/// The size of a board that is one run of `count` cells: one row, unless the options shape it.
pub(super) fn shape(count: usize, options: &Params) -> Result<Size, Refusal> {
    let side = |name| options.number(name, crate::puzzler::SIDES);
    Ok(match (side("rows")?, side("cols")?) {
        (Some(rows), cols) => Size::new(rows, cols.unwrap_or(count.div_ceil(rows))),
        (None, Some(cols)) => Size::new(count.div_ceil(cols), cols),
        (None, None) => Size::new(1, count),
    })
}
