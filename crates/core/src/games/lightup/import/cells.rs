//! What the cells of a table mean in a Light Up board.

use super::console;
use super::progress::{read_description, reading};
use super::symbols::{self, Symbols};
use crate::games::lightup::{Board, LightUp, SIDES};
use crate::import::table::{CellTable, Cells, Layout, TableRow};
use crate::import::two_readings;
use crate::text::{excerpt, words};
use crate::{ImportedBoard, Params, Refusal, Size, refuse};

pub(super) static CELLS: Cells = Cells {
    layout: Layout::Drawing,
    limit: "There are too many cells: a Light Up board has 1 to 128 cells a side.",
    tidy: symbols::show_spaces,
    is_cell: |word| word.chars().all(symbols::is_known) || is_runs(word),
    is_row,
    is_heading: |_, _| false,
    read,
};

/// A row may have a slip in it. A number or a date is more likely a title, and a colon belongs to a
/// description that was wrapped after its size.
fn is_row(line: &str) -> bool {
    let all = || words(line).flat_map(str::chars).filter(|&c| c != '/');
    let slips = all().filter(|&c| !symbols::is_known(c)).count();
    let is_date = line.split('-').map(str::len).eq([4, 2, 2]);
    let is_number = line.parse::<u64>().is_ok() && line.contains(|c| c > '4') || is_date;
    let has_dots = line.contains("..") || line.contains("--");
    line.starts_with(':') || !is_number && all().count() > slips && slips <= usize::from(has_dots)
}

/// Whether `word` is a description without its size.
fn is_runs(word: &str) -> bool {
    let is_block = |c| matches!(c, '0'..='4' | 'B' | 'L');
    let is_run = |c: char| c.is_ascii_lowercase() && !symbols::is_known(c);
    word.chars().all(|c| is_block(c) || c.is_ascii_lowercase())
        && word.contains(is_block)
        && word.contains(is_run)
}

fn read(table: &CellTable, options: &Params) -> Result<ImportedBoard, Refusal> {
    let lines = symbols::lines(table);
    let Some(top) = lines.iter().position(|line| !line.words().is_empty()) else {
        return body(&lines, options);
    };
    let read = || {
        if table.text.contains(':') {
            return read_description(&table.text, options);
        }
        check_spaces(table, &lines[top..], options)?;
        let plain = body(&lines, options);
        match stated_size(&lines[top..]) {
            Some((stated, below)) => with_size(stated, below, plain, options),
            None => plain,
        }
    };
    read().map_err(|why| why.clone().placed(why.line.or(Some(lines[top].line))))
}

/// Refuses a print-out in which the spaces, and so the empty cells, can't be trusted.
fn check_spaces(table: &CellTable, lines: &[TableRow], options: &Params) -> Result<(), Refusal> {
    if symbols::of(lines).is_some() || lines.iter().any(|line| is_runs(line.text.trim())) {
        return Ok(());
    }
    let has_bullets = lines.iter().all(|line| line.text.is_empty() || line.text.starts_with("* "));
    let is_listed = has_bullets || table.is_trimmed || table.text.contains(['[', '(', '{', '/']);
    if is_listed && !table.text.contains(['"', '\'']) {
        refuse!("Spaces can't be empty cells in a list or beside a comment. Write them as dots.");
    }
    // A short line above a whole square is a title or a comment, and no row that lost its spaces.
    let is_wider = |size: Size| size.rows == size.cols && size.cols > lines[0].text.len();
    let is_whole =
        |it: ImportedBoard| it.notices.is_empty() && it.start.size().is_some_and(is_wider);
    let may_be_title = !table.wrapping.is_empty() || lines[0].text.starts_with('#');
    if may_be_title && body(&lines[1..], options).is_ok_and(is_whole) {
        refuse!("The first row is too short.");
    }
    Ok(())
}

/// The size that `lines` may begin with, and the lines below it. Each side may have its own line.
fn stated_size<'a, 'b>(lines: &'b [TableRow<'a>]) -> Option<(Size, &'b [TableRow<'a>])> {
    let has_dots = lines.iter().any(|line| line.text.contains(['.', '-']));
    let second = lines.get(1).and_then(TableRow::numbers).filter(|_| has_dots);
    let (size, count) = match (&lines[0].numbers()?[..], second.as_deref()) {
        (&[rows @ ..100], Some(&[cols])) => (Size::new(rows, cols), 2),
        (&[side], _) => (Size::new(side, side), 1),
        (&[rows, cols], _) => (Size::new(rows, cols), 1),
        _ => return None,
    };
    lines[count..].iter().any(|line| !line.text.is_empty()).then_some((size, &lines[count..]))
}

/// Chooses between the board in `lines`, below numbers that may be its size, and the `plain` one in
/// which those are clues.
fn with_size(
    stated: Size,
    lines: &[TableRow],
    plain: Result<ImportedBoard, Refusal>,
    options: &Params,
) -> Result<ImportedBoard, Refusal> {
    let below = body(lines, &options.clone().and(&stated.to_options()));
    let has_spaces = symbols::of(lines).is_none();
    let Some(size) = below.as_ref().ok().and_then(|reading| reading.start.size()) else {
        return if has_spaces { plain } else { plain.or(below) };
    };
    let fits = size == stated || size == Size::new(stated.cols, stated.rows);
    match (below?, plain) {
        (below, Ok(plain))
            if fits && has_spaces && plain.notices.is_empty() && below.notices.is_empty() =>
        {
            Err(two_readings([(below, "with a size above it"), (plain, "as cells alone")]))
        }
        (below, _) if fits => Ok(below),
        (_, plain) if has_spaces || plain.is_ok() && size.cols != stated.cols => plain,
        _ if size.rows == stated.rows => {
            refuse!("The board should have {} columns, but has {}.", stated.cols, size.cols)
        }
        _ => refuse!("The board should have {} rows, but has {}.", stated.rows, size.rows),
    }
}

/// The board in `lines`, which have no size above them.
fn body(lines: &[TableRow], options: &Params) -> Result<ImportedBoard, Refusal> {
    let said: Vec<&str> = lines.iter().flat_map(TableRow::words).take(2).collect();
    match said[..] {
        [runs] if is_runs(runs) => return read_runs(runs, options),
        [word, ..] if !said.iter().any(|it| (CELLS.is_cell)(it)) && !is_row(word) => {
            refuse!("“{}” isn't a Light Up board.", excerpt(word));
        }
        _ => {}
    }
    let (mut rows, mut notices) = match symbols::of(lines) {
        Some(rows) => (rows, Vec::new()),
        None => console::symbols(lines)?,
    };
    let run = Vec::from_iter(rows.iter().flat_map(|row| row.cells.iter().copied()));
    if (rows.len() == 1 || rows.len() == run.len())
        && let Some(size) = asked_size(run.len(), options)?.filter(|it| it.rows.min(it.cols) > 1)
    {
        rows = run
            .chunks(size.cols)
            .map(|it| Symbols { line: rows[0].line, cells: it.into() })
            .collect();
    }
    let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.cells.len()));
    Board::check_size(size)?;
    for (Symbols { line, cells }, number) in rows.iter().zip(1..) {
        if cells.len() != size.cols {
            let message =
                format!("Row {number} should have {} cells, but has {}.", size.cols, cells.len());
            return Err(Refusal::new(message).at(*line));
        }
    }
    let fields = symbols::fields(size, &rows, &mut notices)?;
    Ok(reading(&LightUp::new(Board::from_fields(size, fields)?), notices))
}

/// Reads a description that has no size: that of the options, or else a square.
fn read_runs(runs: &str, options: &Params) -> Result<ImportedBoard, Refusal> {
    let cells = |byte: u8| if byte.is_ascii_lowercase() { usize::from(byte - b'a') + 1 } else { 1 };
    let count: usize = runs.bytes().map(cells).sum();
    let size = asked_size(count, options)?.unwrap_or(Size::new(count.isqrt(), count.isqrt()));
    if size.area() != count {
        refuse!("{count} cells don't make a {size} board. Put the size and a colon in front.");
    }
    read_description(&format!("{}x{}:{runs}", size.cols, size.rows), options)
}

/// The size that the options give to `count` cells in one run.
fn asked_size(count: usize, options: &Params) -> Result<Option<Size>, Refusal> {
    let size = match (options.number("rows", SIDES)?, options.number("cols", SIDES)?) {
        (Some(rows), cols) => Size::new(rows, cols.unwrap_or(count.div_ceil(rows).max(1))),
        (None, Some(cols)) => Size::new(count.div_ceil(cols).max(1), cols),
        (None, None) => return Ok(None),
    };
    if size.area() != count {
        refuse!("{count} cells don't make a {size} board.");
    }
    Ok(Some(size))
}
