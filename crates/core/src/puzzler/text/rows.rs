//! Rows of letters or digits, top row first.

use crate::puzzler::{Board, Rules};
use crate::text::{Text, excerpt, several, words};
use crate::{Params, Reading, Refusal, Size, refuse};

/// Any letter may be a colour, so a title is told from a row by looking like prose.
pub(super) fn begins(line: &str) -> bool {
    let has_cell = line.contains(|c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '['));
    has_cell && !line.split('/').any(is_prose)
}

fn is_prose(row: &str) -> bool {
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

pub(super) fn read(text: &Text, options: &Params) -> Result<Reading, Refusal> {
    let rows = match spreadsheet(text) {
        Some(rows) => rows,
        None => typed(text)?,
    };
    let width = rows.first().map_or(0, |row| row.chars().count());
    let mut cells = Vec::new();
    // The first marble says whether colours are letters or digits.
    let mut in_digits = None;
    for (row, number) in rows.iter().zip(1..) {
        for (c, col) in row.chars().zip(1..) {
            let is_digit = c.is_ascii_digit();
            if c != '.'
                && !(c.is_ascii_alphanumeric() && *in_digits.get_or_insert(is_digit) == is_digit)
            {
                refuse!(
                    "“{}” in row {number}, column {col} isn't a marble. Use letters only or digits \
                     only, and “.” for an empty cell.",
                    excerpt(c.encode_utf8(&mut [0; 4]))
                );
            }
            cells.push(if is_digit { c as u8 - b'0' + b'A' } else { c.to_ascii_uppercase() as u8 });
        }
        if row.len() != width {
            refuse!("Row {number} has length {}, but row 1 has length {width}.", row.len());
        }
    }
    let size = if rows.len() == 1 { shape(width, options)? } else { Size::new(rows.len(), width) };
    super::reading(&Board::new(size, cells)?, Rules::default(), options)
}

/// The rows of a text in which `/` or line ends divide them.
fn typed(text: &Text) -> Result<Vec<String>, Refusal> {
    let has_rows = |line: &str| line.trim_matches('/').contains('/');
    if text.lines().nth(1).is_some() && text.lines().any(|line| has_rows(line.text)) {
        return Err(several());
    }
    let mut rows = Vec::new();
    for line in text.lines().filter(|line| words(line.text).next().is_some()) {
        for row in line.text.trim_matches('/').split('/') {
            if is_prose(row) || has_several_words(row) {
                refuse!(
                    "“{}” on line {} isn't a row of marbles. Write rows such as ABB/CDE.",
                    excerpt(row),
                    line.number
                );
            }
            rows.push(words(row).collect());
        }
    }
    Ok(rows)
}

/// The rows of a text in which every line has the same number of fields, each one cell or blank.
fn spreadsheet(text: &Text) -> Option<Vec<String>> {
    let mut rows: Vec<String> = Vec::new();
    for line in text.raw_lines().iter().filter(|line| !line.raw.is_empty()) {
        let mut row = String::new();
        for field in line.raw.split(['\t', ',', ';']) {
            match field.trim_matches([' ', '"']).as_bytes() {
                [] => row.push(' '),
                &[cell] if cell != b'/' => row.push(cell.into()),
                _ => return None,
            }
        }
        if row.len() < 2 || rows.first().is_some_and(|first| first.len() != row.len()) {
            return None;
        }
        rows.push(row);
    }
    // Blank rows and columns around the grid are the sheet's margins, not cells.
    let is_used = |row: &String| row.contains(|c| c != ' ');
    let rows = &rows[rows.iter().position(is_used)?..=rows.iter().rposition(is_used)?];
    let left = rows.iter().filter_map(|row| row.find(|c| c != ' ')).min()?;
    let right = rows.iter().filter_map(|row| row.rfind(|c| c != ' ')).max()?;
    Some(rows.iter().map(|row| row[left..=right].replace(' ', ".")).collect())
}

/// The size of a board that is one run of `count` cells: one row, unless the options shape it.
fn shape(count: usize, options: &Params) -> Result<Size, Refusal> {
    let side = |name| options.number(name, crate::puzzler::SIDES);
    Ok(match (side("rows")?, side("cols")?) {
        (Some(rows), cols) => Size::new(rows, cols.unwrap_or(count.div_ceil(rows))),
        (None, Some(cols)) => Size::new(count.div_ceil(cols), cols),
        (None, None) => Size::new(1, count),
    })
}
