//! From lines to rows of numbers, whatever divides them.

use crate::text::{Line, Text, excerpt, words};
use crate::{Refusal, refuse};

pub(super) type Row = Vec<usize>;

/// Enough words for several of the largest boards, so that those can be told from one too large.
const MOST_WORDS: usize = 2000;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

/// The value of a word of digits. A spreadsheet may add `.0`.
pub(super) fn number(word: &str) -> Option<usize> {
    let digits = word.strip_suffix(".0").unwrap_or(word);
    digits.parse::<u32>().ok().map(|number| number as usize)
}

/// The tile that a word stands for, with 0 for the gap.
pub(super) fn tile(word: &str) -> Option<usize> {
    let is_gap = matches!(word, "_" | "__" | "." | "x" | "X" | "*" | "-" | "--" | "None" | "null");
    if is_gap { Some(0) } else { number(word) }
}

/// The part of a line that holds tiles: no comment, variable's name, move count or table rule.
pub(super) fn data(line: &str) -> &str {
    // The 42 school's comments may follow a number without a space.
    let ends_number = |before: &&str| before.trim_end().ends_with(|c: char| c.is_ascii_digit());
    let line = line.split('#').next().filter(ends_number).unwrap_or(line);
    let is_rule = line.contains("---") && !line.contains(|c: char| c.is_ascii_digit());
    match line.split_once('=') {
        Some((_, list)) if list.trim_start().starts_with(OPENERS) => list.trim_start(),
        _ if is_rule || line.starts_with("Number of moves") => "",
        _ => line,
    }
}

/// The rows of `text`. A size above the board is a row like any other here.
pub(super) fn read(text: &Text, notices: &mut Vec<String>) -> Result<Vec<Row>, Refusal> {
    let mut joined = String::new();
    for line in text.lines() {
        joined += data(line.text);
        joined.push('\n');
    }
    if joined.split('/').flat_map(words).nth(MOST_WORDS).is_some() {
        refuse!("There are too many numbers: a sliding board has at most 16 rows and 16 columns.");
    }
    let joined = joined.replace("[ ]", "[0]").replace("[  ]", "[0]").replace("[]", "[0]");
    let parts = split(&joined);
    if let Some(rows) = unpack(&parts) {
        return Ok(rows);
    }
    let mut rows = Vec::new();
    for part in &parts {
        rows.push(read_row(part, rows.len())?);
    }
    if !rows.iter().any(|row| row.contains(&0))
        && let Some(rows) = read_cells(text, notices)
    {
        return Ok(rows);
    }
    // The line ends of a long list say nothing about its rows.
    let is_list = joined.starts_with(OPENERS) && joined.matches(CLOSERS).count() == 1;
    let is_wrapped = is_list && !joined.contains([';', '/']);
    let flat = rows.concat();
    Ok(if is_wrapped && flat.len().isqrt().pow(2) == flat.len() { vec![flat] } else { rows })
}

/// The text of each row.
fn split(text: &str) -> Vec<&str> {
    let by = |dividers: &[char]| -> Vec<&str> {
        text.split(dividers).filter(|part| words(part).next().is_some()).collect()
    };
    let are_rows =
        |parts: &[&str]| parts.len() > 1 && parts.iter().all(|part| words(part).nth(1).is_some());
    let (lists, lines) = (by(&CLOSERS), by(&['\n', '/']));
    let is_list = |part: &&str| part.rsplit(OPENERS).next().and_then(|p| words(p).nth(1)).is_some();
    if lists.len() > 1 && lists.iter().any(is_list) && text.trim_start().starts_with(OPENERS) {
        return lists;
    }
    if lines.len() == 1 {
        // `1 2 3; 4 5 0`: of two kinds of divider, the stronger ends the rows.
        return [';', '|', ','].iter().map(|&c| by(&[c])).find(|p| are_rows(p)).unwrap_or(lines);
    }
    lines
}

/// Reads `123456708`, `123/456/708` or `123 456 708`, where each character is a tile.
fn unpack(parts: &[&str]) -> Option<Vec<Row>> {
    let mut packs: Vec<&str> = parts.iter().flat_map(|part| words(part)).collect();
    if parts.len() > 1 && packs.len() > parts.len() {
        return None;
    }
    let size = (packs.len() > 1 && packs[0].len() == 1).then(|| packs.remove(0));
    let cells: usize = packs.iter().map(|pack| pack.len()).sum();
    if packs.iter().any(|pack| pack.len() < 2) || !(4..=10).contains(&cells) {
        return None;
    }
    let row = |pack: &str| (0..pack.len()).map(|at| tile(pack.get(at..=at)?)).collect();
    size.into_iter().chain(packs).map(row).collect()
}

fn read_row(text: &str, index: usize) -> Result<Row, Refusal> {
    let mut row = Vec::new();
    for word in words(text) {
        let size = word.split_once(['x', 'X']).filter(|_| index == 0);
        match (tile(word), size.and_then(|(rows, cols)| number(rows).zip(number(cols)))) {
            (Some(tile), _) => row.push(tile),
            (_, Some((rows, cols))) => row.extend([rows, cols]),
            _ if word.bytes().all(|byte| byte.is_ascii_digit()) => refuse!(
                "“{}” in row {} is too large: a board has at most 16 rows and 16 columns. Tiles \
                 above 9 need spaces between them.",
                excerpt(word),
                index + 1
            ),
            _ => refuse!(
                "“{}” in row {} is neither a tile's number nor the gap (0, _, ., x, * or -).",
                excerpt(word),
                index + 1
            ),
        }
    }
    Ok(row)
}

/// Reads a spreadsheet's grid, in which the gap is an empty cell.
fn read_cells(text: &Text, notices: &mut Vec<String>) -> Option<Vec<Row>> {
    let lines: Vec<Line> = text.lines().filter(|line| !data(line.text).is_empty()).collect();
    let last = lines.last()?.raw;
    let divider = [';', ',', '|', '\t'].into_iter().find(|&divider| last.contains(divider))?;
    let mut grid: Vec<Vec<Option<usize>>> = Vec::new();
    for line in &lines {
        // Only a tab is lost by trimming.
        for row in data(if divider == '\t' { line.raw } else { line.text }).split('/') {
            grid.push(row.split(divider).map(|cell| words(cell).last().and_then(tile)).collect());
            if words(row).count() != grid.last()?.iter().flatten().count() {
                return None;
            }
        }
    }
    let has_size = grid.len() > 2 && grid[0].iter().flatten().count() == 1 && {
        let side = grid[0].iter().flatten().next();
        side == Some(&(grid.len() - 1)) && grid[1..].iter().flatten().any(|c| c.as_ref() == side)
    };
    let grid = &grid[usize::from(has_size)..];
    // Columns that are empty from top to bottom lie beside the board.
    let from = grid.iter().filter_map(|row| row.iter().position(Option::is_some)).min()?;
    let to = grid.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max()? + 1;
    let (from, to) = if grid.len() == 1 { (0, grid[0].len()) } else { (from, to) };
    let cells = |row: &Vec<Option<usize>>| -> Row {
        row.iter().take(to).skip(from).map(|cell| cell.unwrap_or(0)).collect()
    };
    let mut rows: Vec<Row> = grid.iter().map(cells).collect();
    if divider == '\t' && rows.last()?.len() + 1 == to - from && !rows.concat().contains(&0) {
        rows.last_mut()?.push(0);
        notices.push("The last row is one cell short, so the gap was put at its end.".into());
    }
    Some(rows)
}
