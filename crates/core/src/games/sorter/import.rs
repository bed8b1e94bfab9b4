//! Finding a round in any text. The cells of a table are scores, or the components of colours.

use super::deck::{Deck, ENDLESS, ROUND};
use super::{Sorter, SorterItem, SorterKind};
use crate::import::table::{CellTable, Cells, Layout, TableRow, fields, whole};
use crate::import::{Importer, NamedFormat};
use crate::text::{CleanText, excerpt, words};
use crate::{ImportedBoard, Params, Refusal, refuse};

/// What a heading may call the column of scores, and each column of a colour.
const SCORE: [&[&str]; 1] = [&["mark", "score", "grade", "points", "percent", "result"]];
const RGB: [&[&str]; 3] = [&["r", "red"], &["g", "green"], &["b", "blue"]];

/// What stands in a list where an item is missing.
const MISSING: [&str; 14] = [
    "n/a",
    "#n/a",
    "na",
    "nan",
    "null",
    "none",
    "-",
    "?",
    "absent",
    "missing",
    "excused",
    "ex",
    "tbd",
    "incomplete",
];

const GRADE_CELLS: Cells = Cells {
    layout: Layout::List,
    limit: "A round has at most 100 items.",
    tidy: |line| line.into(),
    is_cell: |word| whole(word).is_some(),
    is_row: |line| is_item(line) || values(line).next().and_then(whole).is_some(),
    is_heading: |line, below| is_heading(&SCORE, line, below),
    read: |table, options| read(SorterKind::Grades, table, options),
};

const LAUNDRY_CELLS: Cells = Cells {
    is_cell: |word| whole(word).is_some() || is_like_hex(word),
    is_row: |line| (GRADE_CELLS.is_row)(line) || values(line).any(is_like_hex),
    is_heading: |line, below| is_heading(&RGB, line, below),
    read: |table, options| read(SorterKind::Laundry, table, options),
    ..GRADE_CELLS
};

pub(super) static GRADES: Importer = Importer {
    read_bare: |text, options| read_bare(SorterKind::Grades, text, options),
    named: &[NamedFormat {
        begins,
        read: |text, options| read_endless(SorterKind::Grades, text, options),
    }],
    cells: &GRADE_CELLS,
    example: "62/90/79",
};

pub(super) static LAUNDRY: Importer = Importer {
    read_bare: |text, options| read_bare(SorterKind::Laundry, text, options),
    named: &[NamedFormat {
        begins,
        read: |text, options| read_endless(SorterKind::Laundry, text, options),
    }],
    cells: &LAUNDRY_CELLS,
    example: "0,0,0/250,240,231",
};

fn reading(kind: SorterKind, deck: Deck, options: &Params) -> Result<ImportedBoard, Refusal> {
    Sorter::with_options(kind, deck, options).map(ImportedBoard::new)
}

fn read_bare(
    kind: SorterKind,
    text: &str,
    options: &Params,
) -> Option<Result<ImportedBoard, Refusal>> {
    match Deck::parse(kind, text) {
        Ok(deck) => Some(reading(kind, deck, options)),
        Err(why) => {
            (text.starts_with(ENDLESS) && !text.contains(char::is_whitespace)).then_some(Err(why))
        }
    }
}

fn begins(line: &str) -> bool {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    line.starts_with(ENDLESS) || values(line).next().is_some_and(is_number)
}

fn read_endless(
    kind: SorterKind,
    text: &CleanText,
    options: &Params,
) -> Option<Result<ImportedBoard, Refusal>> {
    let text = text.joined(" ");
    text.starts_with(ENDLESS).then(|| Sorter::parse(kind, &text, options).map(ImportedBoard::new))
}

fn values(text: &str) -> impl Iterator<Item = &str> {
    text.split('/').flat_map(words).filter(|word| !word.eq_ignore_ascii_case("rgb"))
}

/// Whether `line` is a bad item, which must not be skipped as a title is: `n/a`, `88%` or `-5`.
fn is_item(line: &str) -> bool {
    let line = line.trim_matches([',', ';', '\t']);
    let is_figure =
        line.len() <= 5 && line.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    let is_missing = |word: &str| MISSING.iter().any(|it| word.eq_ignore_ascii_case(it));
    is_figure && !line.contains(' ')
        || words(line).next().is_some_and(is_missing)
            && words(line).all(|it| is_missing(it) || whole(it).is_some())
}

/// The digits of `#f0f0f0`, `#fff`, `0xf0f0f0` or `f0f0f0`, or of a slip in writing one.
fn hex_digits(word: &str) -> Option<&str> {
    let marked = word.strip_prefix('#').or(word.strip_prefix("0x"));
    let digits = marked.unwrap_or(word);
    let good = digits.bytes().filter(u8::is_ascii_hexdigit).count();
    let has_figure = digits.contains(|c: char| c.is_ascii_digit());
    let is_like = match (marked, digits.len()) {
        (Some(_), 3 | 6) if good == digits.len() => true,
        (Some(_), 5..=8) => good >= 4 && has_figure,
        (None, 6) => good == 6 && has_figure && whole(digits).is_none(),
        _ => false,
    };
    is_like.then_some(digits)
}

fn is_like_hex(word: &str) -> bool {
    hex_digits(word).is_some()
}

fn hex(word: &str) -> Option<Vec<u8>> {
    let digits: Vec<u32> =
        hex_digits(word)?.chars().map(|c| c.to_digit(16)).collect::<Option<_>>()?;
    let component = |digits: &[u32]| (16 * digits[0] + digits[digits.len() - 1]) as u8;
    matches!(digits.len(), 3 | 6).then(|| digits.chunks(digits.len() / 3).map(component).collect())
}

/// The cells of a heading or of a row below one.
fn cells(text: &str) -> Vec<&str> {
    let row = TableRow { text, line: 0 };
    fields(&[row]).map_or_else(|| row.words(), |mut all| all.remove(0))
}

/// Where each of the `wanted` columns is in a heading.
fn columns(wanted: &[&[&str]], heading: &[&str]) -> Vec<Option<usize>> {
    let place = |names: &&[&str]| {
        heading.iter().position(|cell| names.iter().any(|it| cell.eq_ignore_ascii_case(it)))
    };
    wanted.iter().map(place).collect()
}

fn is_heading(wanted: &[&[&str]], line: &str, below: &str) -> bool {
    let width = cells(below).len();
    let [heading, below] = [line, below].map(|it| cells(it.trim_end_matches([',', ';', '\t'])));
    let named = columns(wanted, &heading).iter().flatten().count();
    // Spaces divide the words of a title too, as in “Final grade”.
    let is_title = named < heading.len() && !line.contains([',', ';', '\t', '|']);
    let has_room =
        below.len() <= heading.len() && width >= heading.len() || wanted.len() > 1 && named > 1;
    named > 0 && !is_title && has_room && (named > 1 || heading.len() == 1 || wanted.len() == 1)
}

fn read(kind: SorterKind, table: &CellTable, options: &Params) -> Result<ImportedBoard, Refusal> {
    let mut rows = table.rows();
    let first = rows.first().map(|row| row.line);
    let wrapping = table.wrapping.to_lowercase();
    if let Some(model) = ["hsl", "hsv", "bgr", "cmy"].into_iter().find(|it| wrapping.contains(it)) {
        return Err(Refusal::new(format!("Colours are red, green and blue here, not “{model}”."))
            .placed(first));
    }
    if !table.heading.is_empty() || words(&table.text).any(|word| word.eq_ignore_ascii_case("n/a"))
    {
        rows = table.lines().into_iter().filter(|row| !row.words().is_empty()).collect();
    }
    let mut notices = Vec::new();
    let mut cells =
        under_heading(kind, table, &rows, &mut notices).map_err(|why| why.placed(first))?;
    let is_count = |items: &Vec<SorterItem>| rows[0].numbers() == Some(vec![items.len()]);
    let items = match items(kind, &rows, &cells) {
        Err(refusal) if rows.len() > 1 => {
            let rest = items(kind, &rows[1..], &cells.split_off(1))
                .ok()
                .filter(is_count)
                .ok_or(refusal)?;
            notices.push(format!("Skipped the count of the items, {}.", rest.len()));
            rest
        }
        items => items?,
    };
    Ok(ImportedBoard { notices, ..reading(kind, Deck::Round(items), options)? })
}

/// The cells of each row that hold items: those that a heading names, or else all.
fn under_heading<'a>(
    kind: SorterKind,
    table: &CellTable,
    rows: &[TableRow<'a>],
    notices: &mut Vec<String>,
) -> Result<Vec<Vec<&'a str>>, Refusal> {
    let heading = cells(&table.heading);
    let wanted: &[&[&str]] = if kind == SorterKind::Laundry { &RGB } else { &SCORE };
    let all = |row: &TableRow<'a>| match row.text.to_lowercase().contains("n/a") {
        true => row.words(),
        false => values(row.text).collect(),
    };
    if heading.is_empty() {
        return Ok(rows.iter().map(all).collect());
    }
    let Some(columns) = columns(wanted, &heading).into_iter().collect::<Option<Vec<usize>>>()
    else {
        refuse!("A colour has three numbers, but the heading lacks one of red, green and blue.");
    };
    let named = heading.iter().filter(|it| !it.is_empty()).count();
    let is_in_order = columns.is_sorted() && named == columns.len();
    if named > columns.len() {
        let names: Vec<&str> = columns.iter().map(|&at| heading[at]).collect();
        notices.push(format!("Only the columns headed {} were used.", names.join(", ")));
    }
    let picked = |row: &TableRow<'a>| {
        let cells = cells(row.text);
        // A data frame has no heading for the numbers of its rows.
        let shift =
            usize::from(row.words().len() == heading.len() + 1 && !row.text.contains([',', ';']));
        let cell = |&at: &usize| cells.get(at + shift).copied().unwrap_or_default();
        if is_in_order && shift == 0 { all(row) } else { columns.iter().map(cell).collect() }
    };
    Ok(rows.iter().map(picked).collect())
}

fn items(
    kind: SorterKind,
    rows: &[TableRow],
    cells: &[Vec<&str>],
) -> Result<Vec<SorterItem>, Refusal> {
    let (width, range, what) = match kind {
        SorterKind::Laundry => (3, 0..=255, "a colour's component from 0 to 255"),
        SorterKind::Grades => (1, 60..=100, "a score from 60 to 100"),
    };
    // A list with a number a line has no rows to go by.
    let is_column = cells.iter().all(|row| row.len() == 1 && !is_like_hex(row[0]))
        && rows.windows(2).all(|it| it[0].line < it[1].line);
    let mut values: Vec<u8> = Vec::new();
    for (index, (row, cells)) in rows.iter().zip(cells).enumerate() {
        let fault = |message: String| Err(Refusal::new(message).at(row.line));
        for (place, word) in cells.iter().enumerate() {
            let item = values.len() / width + 1;
            let color = hex(word).filter(|_| kind == SorterKind::Laundry);
            match (color, whole(word).filter(|it| range.contains(it))) {
                // `255,0,0 #ff0000` says one colour twice.
                (Some(color), _) if place == 3 && cells.len() == 4 && values.ends_with(&color) => {}
                _ if item > *ROUND.end() => return fault(GRADE_CELLS.limit.into()),
                (Some(color), _) if values.len().is_multiple_of(3) => values.extend(color),
                (_, Some(value)) => values.push(value as u8),
                _ => return fault(format!("“{}” in item {item} isn't {what}.", excerpt(word))),
            }
        }
        if !values.len().is_multiple_of(width) && (!is_column || index + 1 == rows.len()) {
            return fault(format!(
                "“{}” isn't made of colours, which have three numbers each.",
                excerpt(row.text.trim())
            ));
        }
    }
    if values.is_empty() {
        refuse!("A round has at least one item.");
    }
    Ok(values.chunks(width).map(SorterItem::of).collect())
}
