//! Grids with a symbol for each cell, as other programs print them.

use crate::games::lightup::Field;
use crate::import::table::{self, CellTable, TableRow, characters};
use crate::text::excerpt;
use crate::{Refusal, Size};

/// What surely is an empty cell, a block and a light.
const EMPTY: &str = "._·□␣W";
const BLOCK: &str = "#XxB■█";
const LIGHT: &str = "LoO";

/// One row of a grid.
pub(super) struct Symbols<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

pub(super) fn is_known(c: char) -> bool {
    c.is_ascii_digit() || [EMPTY, BLOCK, LIGHT, "-*"].iter().any(|symbols| symbols.contains(c))
}

/// `line` with `␣` for each cell that is a space in quotes, so that none is taken for a divider.
pub fn show_spaces(line: &str) -> String {
    let quote = if line.contains("' '") || !line.contains('"') { "'" } else { "\"" };
    // Outside a list, empty quotes are a spreadsheet's padding.
    let blanks: &[&str] = if line.contains(['[', '{']) { &[" ", ""] } else { &[" "] };
    let mut parts = Vec::from_iter(line.split(quote));
    let closed = if line.contains(&quote.repeat(3)) { 0 } else { parts.len() - 1 };
    let quoted = parts[..closed].iter_mut().skip(1).step_by(2);
    quoted.filter(|it| blanks.contains(it)).for_each(|it| *it = "␣");
    parts.join(quote)
}

/// The text of each row with its spaces, out of its quotes or its frame. Blank lines stay.
pub(super) fn lines(table: &CellTable) -> Vec<TableRow<'_>> {
    let quoted: Vec<&str> = table.text.split(['"', '\'']).skip(1).step_by(2).collect();
    if quoted.len() > 1 && quoted.iter().all(|row| row.chars().count() > 1 && !row.contains('\n')) {
        return quoted.into_iter().map(|text| table.row(text)).collect();
    }
    let is_divided = table.text.contains(['[', '(', '{', '/'])
        || table.text.lines().count() == 1 && table.text.contains(';');
    let all = if is_divided { table.rows() } else { table.lines() };
    let unframed =
        |row| Some(TableRow::unframed(row)).filter(|it| !it.text.contains('|')).unwrap_or(row);
    let is_framed = all.iter().any(|row| row.text.contains('|'));
    let mut all: Vec<TableRow> = all.into_iter().map(unframed).collect();
    // Some frames have a space inside each bar, which is no cell of a square board.
    let side = all.iter().filter(|row| !row.text.is_empty()).count();
    let is_padded =
        |text: &str| text.len() == side + 2 && text.starts_with(' ') && text.ends_with(' ');
    if is_framed && all.iter().all(|row| row.text.is_empty() || is_padded(row.text)) {
        all.iter_mut().for_each(|row| row.text = row.text.get(1..=side).unwrap_or_default());
    }
    all
}

/// The cells of `lines`, unless spaces are its empty ones.
pub(super) fn of<'a>(lines: &[TableRow<'a>]) -> Option<Vec<Symbols<'a>>> {
    let all = || lines.iter().flat_map(|line| line.text.chars());
    let is_numbers = all().all(|c| !c.is_alphabetic() && !BLOCK.contains(c))
        && all().any(|c| matches!(c, '6'..='9'));
    // janko.at's grids have a space between cells, and may have no empty one.
    let is_spaced = |line: &TableRow| {
        line.text.trim_end().split(' ').all(|cell| cell.len() == 1) || line.text.is_empty()
    };
    let is_full = all().any(|c| matches!(c, 'x' | 'o')) && lines.iter().all(is_spaced);
    let is_white = all().any(|c| BLOCK.contains(c)) || lines.iter().all(is_spaced);
    let shows_empty = |c: char| EMPTY.contains(c) && (c != 'W' || is_white) || c == '-';
    if !all().any(shows_empty) && !is_numbers && !is_full {
        let rows: Vec<TableRow> =
            lines.iter().copied().filter(|it| !it.text.trim_matches(' ').is_empty()).collect();
        let cells = table::fields(&rows)?;
        return Some(
            rows.iter().zip(cells).map(|(row, cells)| Symbols { line: row.line, cells }).collect(),
        );
    }
    let rows = lines.iter().map(|row| Symbols { line: row.line, cells: row.words() });
    let mut rows: Vec<Symbols> = rows.filter(|row| !row.cells.is_empty()).collect();
    if rows.iter().all(|row| row.cells.len() == 1) {
        rows.iter_mut().for_each(|row| row.cells = characters(row.cells[0]));
    }
    Some(rows)
}

/// What each cell of `rows` is. Some symbols mean what the others leave over, and a notice says so.
pub(super) fn fields(
    size: Size,
    rows: &[Symbols],
    notices: &mut Vec<String>,
) -> Result<Vec<Field>, Refusal> {
    let all: Vec<&str> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let is_of = |symbols: &str, cell: &str| cell.chars().count() == 1 && symbols.contains(cell);
    let has = |symbol: &&str| all.contains(symbol);
    let first_of = |symbols| all.iter().copied().find(|cell| is_of(symbols, cell));
    // In a grid of numbers, the commonest that is no clue is the empty cell.
    let mut numbers: Vec<&str> = ["-1", "-2", "6", "7", "8", "9"].into_iter().filter(has).collect();
    numbers.retain(|_| all.iter().all(|cell| cell.parse::<i8>().is_ok()));
    numbers.sort_by_key(|number| all.iter().filter(|cell| *cell != number).count());

    // `W` is a white cell, unless only the blocks lack a symbol. Then it is a wall.
    let is_wall = first_of(BLOCK).is_none() && all.iter().any(|it| matches!(it.trim(), "" | "-"));
    let empty = first_of(EMPTY.trim_end_matches('W')).or(first_of("W").filter(|_| !is_wall));
    let empty = empty.or(Some("-").filter(has)).or(numbers.first().copied());
    let spare = ["-", "5"].into_iter().filter(|_| empty.is_some()).chain(numbers).chain(["*", "W"]);
    let guess = spare
        .filter(has)
        .find(|&symbol| Some(symbol) != empty)
        .filter(|_| first_of(BLOCK).is_none());
    let block = first_of(BLOCK).or(guess);
    notices.extend(guess.map(|symbol| format!("“{symbol}” was taken for a block.")));

    let field = |(index, cell): (usize, &&str)| match cell.as_bytes() {
        [digit @ b'0'..=b'4'] => Ok(Field::Clue(digit - b'0')),
        _ if cell.trim().is_empty() || Some(*cell) == empty => Ok(Field::Empty),
        _ if block.is_some_and(|block| cell.eq_ignore_ascii_case(block)) => Ok(Field::Block),
        _ if is_of(LIGHT, cell) || *cell == "*" => Ok(Field::Light),
        _ => {
            let (place, found) = (size.place(index), excerpt(cell));
            let empty = empty.map_or("a space".into(), |it| format!("“{it}”"));
            let block = block.unwrap_or("B");
            let message = format!(
                "The cell at {place} is “{found}”, but must be 0 to 4, {empty} if it is empty, “{block}” for a block, or “L” for a light."
            );
            Err(Refusal::new(message).at(rows[index / size.cols].line))
        }
    };
    all.iter().enumerate().map(field).collect()
}
