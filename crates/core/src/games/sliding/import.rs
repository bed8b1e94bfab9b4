//! Finding a sliding board in any text, and what the cells of a table mean there.

use super::text::rows::{self, is_row, unpacked, unwrapped};
use super::text::{shape, tatham};
use super::{Board, Goal, SIDES, Sliding};
use crate::import::table::{
    CellTable, Cells, Layout, TableRow, aligned, characters, counts_from, fields, grid, whole,
};
use crate::import::{Importer, NamedFormat};
use crate::play::Options;
use crate::text::{excerpt, words};
use crate::{ImportedBoard, Params, Refusal, refuse};

/// Enough words for several of the largest boards, so that those can be told from one too large.
const MOST_WORDS: usize = 2000;

const BLANK: &str = "The blank place was taken for the gap.";

pub(super) static CELLS: Cells = Cells {
    layout: Layout::Grid,
    limit: "There are too many numbers: a sliding board has at most 16 rows and 16 columns.",
    tidy,
    is_cell: |word| word == "#" || tile(word).is_some(),
    is_row: |line| is_row(line, tile) && !may_be_bounds(line),
    is_heading: |_, _| false,
    read: read_table,
};

pub(super) static IMPORTER: Importer = Importer {
    read_bare: |text, options| {
        let mut notices = Vec::new();
        let board = rows::board(text, options, &mut notices)?.ok()?;
        Some(imported(board, options, notices))
    },
    named: &[NamedFormat {
        begins: |line| tatham::id(line).is_some(),
        read: |text, options| {
            let board = tatham::read(tatham::id(&text.joined(""))?);
            Some(board.and_then(|board| imported(board, options, Vec::new())))
        },
    }],
    cells: &CELLS,
    example: "2 8 7/5 3 4/6 1 0",
};

/// `options` with their goal as Ninefold writes it. A goal is a board too, and may be in any form.
pub(crate) fn with_imported_goal(options: &Params) -> Params {
    match options.get("goal").map(|goal| IMPORTER.read(goal, &options.clone().without("goal"))) {
        Some(Ok(goal)) => options.clone().with("goal", goal.start),
        _ => options.clone(),
    }
}

fn imported(
    board: Board,
    options: &Params,
    notices: Vec<String>,
) -> Result<ImportedBoard, Refusal> {
    let puzzle = Sliding::new(board, Goal::from_params(options)?)?;
    Ok(ImportedBoard { notices, ..ImportedBoard::new(puzzle) })
}

fn tile(word: &str) -> Option<usize> {
    rows::tile(word).or_else(|| whole(word))
}

/// Whether a row may be the numbers of the columns, or the zeros that end a judge's input.
fn may_be_bounds(line: &str) -> bool {
    let all: Vec<&str> = words(line).collect();
    counts_from(0, &all) || all.iter().all(|word| matches!(*word, "0" | "-1"))
}

/// Drops the course's count of moves, and the 42 school's comments, which need no space.
fn tidy(line: &str) -> String {
    if line.trim_start().starts_with("Number of moves is") {
        return String::new();
    }
    let is_comment = |&(before, _): &(&str, &str)| before.ends_with(|c: char| c.is_ascii_digit());
    let line = line.split_once('#').filter(is_comment).map_or(line, |(before, _)| before);
    let has_boxes = (line.contains("][") || line.contains("] [")) && !line.contains('=');
    let gaps: &[&str] = if has_boxes { &["[ ]", "[  ]", "[]"] } else { &[] };
    gaps.iter().fold(line.into(), |line: String, gap| line.replace(gap, "[0]"))
}

fn read_table(table: &CellTable, options: &Params) -> Result<ImportedBoard, Refusal> {
    let rows = table.rows();
    if rows.iter().map(|row| words(row.text).count()).sum::<usize>() > MOST_WORDS {
        refuse!("{}", CELLS.limit);
    }
    let (board, notices) = match board(&table.text, &rows, options) {
        Err(refusal) => [1, 2]
            .into_iter()
            .find_map(|count| below_numbers(table, &rows, count, options))
            .unwrap_or(Err(refusal))?,
        Ok(read) => read,
    };
    imported(board, options, notices)
}

/// The board below `count` rows of one number each: its two sides, a judge's count of cases, or the
/// number of the puzzle.
fn below_numbers(
    table: &CellTable,
    rows: &[TableRow],
    count: usize,
    options: &Params,
) -> Option<Result<(Board, Vec<String>), Refusal>> {
    let (above, rest) = rows.split_at_checked(count)?;
    let number =
        |row: &TableRow| row.numbers().filter(|it| it.len() == 1 && it[0] < 1000).map(|it| it[0]);
    let numbers: Vec<usize> = above.iter().map(number).collect::<Option<_>>()?;
    let (board, mut notices) = board(&table.text, rest, options).ok()?;
    let (size, first) = (board.size(), numbers[0]);
    if first == size.rows && numbers.last() == Some(&size.cols) {
        return Some(Ok((board, notices)));
    }
    if count > 1 || SIDES.contains(&first) && first + 1 != size.area() {
        let doubt = format!(
            "As a size, {first} doesn't fit the {size} board below it. If it is only a count, leave it out."
        );
        return Some(Err(Refusal::new(doubt).at(above[0].line)));
    }
    notices.insert(0, format!("Skipped the number {first} before the board."));
    Some(Ok((board, notices)))
}

/// The board in `rows` of `text`, however its gap is shown.
fn board(text: &str, rows: &[TableRow], options: &Params) -> Result<(Board, Vec<String>), Refusal> {
    let mut cells = unpacked(rows.iter().map(TableRow::words).collect());
    if let Some([size]) = cells.first().map(Vec::as_slice)
        && let Some((height, width)) = size.split_once(['x', 'X'])
        && rows::number(height).and(rows::number(width)).is_some()
    {
        cells[0] = vec![height, width];
    }
    let line = |index: usize| rows.get(index).or(rows.last()).map_or(0, |row| row.line);
    let shaped = |cells: &[Vec<&str>], notice: Option<String>| {
        let mut notices = Vec::from_iter(notice);
        let numbers = unwrapped(text, tiles(cells)?);
        Ok((shape::board(&numbers, options, &mut notices)?, notices))
    };
    let refusal: Refusal = match shaped(&cells, None) {
        Ok(read) => return Ok(read),
        Err(refusal) => refusal,
    };
    let others = other_gaps(rows, &cells).into_iter().chain(without_number(&cells));
    let mut others =
        others.filter(|_| !refusal.is_final).map(|(cells, notice)| shaped(&cells, notice));
    let index = refusal.line;
    others.find(Result::is_ok).unwrap_or_else(|| Err(refusal.placed(index.map(line))))
}

/// Other cells than those of a text, and what the user should know about them.
type Mended<'a> = (Vec<Vec<&'a str>>, Option<String>);

/// The ways to give a gap to `cells` that have none.
fn other_gaps<'a>(rows: &[TableRow<'a>], cells: &[Vec<&'a str>]) -> Vec<Mended<'a>> {
    let all = cells.concat();
    if all.iter().any(|word| tile(word) == Some(0)) {
        return Vec::new();
    }
    // Whichever word is no tile, or else the number that is one too high. A size may stand above.
    let is_too_high =
        |word: &&str| [0, cells[0].len()].iter().any(|size| tile(word) == Some(all.len() - size));
    let name = all.iter().copied().find(|word| tile(word).is_none());
    let name = name.or(all.iter().copied().max_by_key(|word| tile(word)).filter(is_too_high));

    let mut ways = Vec::new();
    for (size, body) in [0, 1].into_iter().filter_map(|count| rows.split_at_checked(count)) {
        let sized =
            |cells: Vec<Vec<&'a str>>| size.iter().map(TableRow::words).chain(cells).collect();
        let divided = if body.len() == 1 { fields(body) } else { grid(body) };
        let Some(mut divided) = divided else {
            ways.extend(
                aligned(body).filter(|_| body.len() > 1).map(|it| (sized(it), Some(BLANK.into()))),
            );
            continue;
        };
        ways.push((sized(divided.clone()), None));
        // Only a tab is lost by trimming.
        if let Some(last) = divided.last_mut().filter(|_| body[0].text.contains('\t')) {
            last.push("");
            let notice = "The last row is one cell short, so the gap was put at its end.";
            ways.push((sized(divided), Some(notice.into())));
        }
    }
    if rows.len() > 1 && rows.iter().all(|row| row.text.len() <= rows.len()) {
        let drawn = |row: &TableRow<'a>| {
            characters(row.text).into_iter().map(str::trim).chain([""]).take(rows.len()).collect()
        };
        ways.push((rows.iter().map(drawn).collect(), Some(BLANK.into())));
    }
    if let Some(name) = name {
        let renamed =
            |row: &Vec<&'a str>| row.iter().map(|&it| if it == name { "0" } else { it }).collect();
        let notice = format!("“{}” was taken for the gap.", excerpt(name));
        ways.push((cells.iter().map(renamed).collect(), Some(notice)));
    }
    ways
}

/// A flat list without the number of the instance, which Korf's have in front.
fn without_number<'a>(cells: &[Vec<&'a str>]) -> Option<Mended<'a>> {
    let all = cells.concat();
    let (number, rest) = all.split_first()?;
    let is_flat = cells.len() == 1 || cells.len() == all.len();
    let notice = format!("Skipped the number {} before the board.", rows::number(number)?);
    (is_flat && rest.len() > 4).then(|| (vec![rest.to_vec()], Some(notice)))
}

/// The numbers of `cells`, in which an empty one is the gap. A refusal is at the row's index.
fn tiles(cells: &[Vec<&str>]) -> Result<Vec<Vec<usize>>, Refusal> {
    let read = |index: usize, word: &str| {
        let advice = match word.bytes().all(|byte| byte.is_ascii_digit()) {
            true => {
                "too large: a board has at most 16 rows and 16 columns. Tiles above 9 need spaces between them"
            }
            false => "neither a tile's number nor the gap (0, _, ., x, * or -)",
        };
        let fault =
            || Refusal::new(format!("“{}” in row {} is {advice}.", excerpt(word), index + 1));
        tile(word).or(word.is_empty().then_some(0)).ok_or_else(|| fault().at(index))
    };
    let row = |(row, index): (&Vec<&str>, _)| row.iter().map(|word| read(index, word)).collect();
    cells.iter().zip(0..).map(row).collect()
}
