//! Choosing the lines of the table.

use std::ops::Range;

use super::split::OPENERS;
use super::wrapping::{LineRole, UnwrappedLine, is_closing, is_end};
use super::{CellTable, Cells, Layout, skipped};
use crate::Refusal;
use crate::import::several;
use crate::text::words;

/// The tables that `parts` may hold: the sure rows with all the doubtful ones beside them, and then
/// with fewer.
pub(super) fn tables(
    cells: &Cells,
    parts: &[UnwrappedLine],
) -> impl Iterator<Item = Result<CellTable, Refusal>> {
    let said: Vec<usize> = (0..parts.len())
        .filter(|&at| !matches!(parts[at].role, LineRole::Blank | LineRole::Absent))
        .collect();
    let lines: Vec<&UnwrappedLine> = said.iter().map(|&at| &parts[at]).collect();
    let heading = heading(cells, &lines);
    let from = heading.map_or(0, |at| at + 1);
    let mut spans = Vec::new();
    if let Some(core) = core(cells, &lines[from..], heading.is_some()) {
        let is_doubtful = |part: &&&UnwrappedLine| part.role == LineRole::Doubtful;
        let above = lines[from..][..core.start].iter().rev().take_while(is_doubtful).count();
        let below = lines[from..][core.end..].iter().take_while(is_doubtful).count();
        for up in [above, above.min(1), 0] {
            for down in [below, below.min(1), 0] {
                let span = said[from + core.start - up]..said[from + core.end + down - 1] + 1;
                if !spans.contains(&span) {
                    spans.push(span);
                }
            }
        }
    } else if cells.layout == Layout::Drawing && parts.iter().any(|it| it.data.starts_with(' ')) {
        // Spaces alone can be a print-out of an empty board.
        spans.push(0..parts.len());
    }
    let heading = heading.map(|at| said[at]);
    spans.into_iter().map(move |span| table(cells, parts, heading, span))
}

/// The last line that names columns, with no row above it.
fn heading(cells: &Cells, lines: &[&UnwrappedLine]) -> Option<usize> {
    let first_row = lines.iter().position(|it| it.role == LineRole::Row).unwrap_or(lines.len());
    let pairs = lines.windows(2).take(first_row + 1);
    pairs
        .enumerate()
        .rfind(|(_, it)| (cells.is_heading)(&it[0].data, &it[1].data))
        .map(|(at, _)| at)
}

/// Those of `lines` that surely belong to the table.
fn core(cells: &Cells, lines: &[&UnwrappedLine], has_heading: bool) -> Option<Range<usize>> {
    let is_row = |part: &&UnwrappedLine| part.role == LineRole::Row;
    let mut core = match lines.iter().position(is_row).zip(lines.iter().rposition(is_row)) {
        Some((first, last)) => first..last + 1,
        None => likeliest(lines)?,
    };
    if has_heading {
        core.start = 0;
    }
    // No shape would show that the last item of a list was lost, or the last row of a print-out.
    let may_belong = |part: &&UnwrappedLine| match cells.layout {
        Layout::List => part.wrapping.is_empty() && !is_end(&part.data),
        Layout::Drawing => part.wrapping.is_empty() && part.role == LineRole::Doubtful,
        Layout::Grid => false,
    };
    core.end = core.end.max(lines.iter().rposition(may_belong).map_or(0, |at| at + 1));
    Some(core)
}

/// Where no line is surely a row: the longest that may be one, and those like it beside it.
fn likeliest(lines: &[&UnwrappedLine]) -> Option<Range<usize>> {
    let merit = |at: &usize| (lines[*at].role == LineRole::Doubtful, lines[*at].data.len());
    let best = (0..lines.len()).rev().max_by_key(merit)?;
    let stem = |part: &UnwrappedLine| part.wrapping.replace(|c: char| c.is_ascii_digit(), "");
    let is_like = |part: &&&UnwrappedLine| {
        let has_shape = words(&part.data).count() == words(&lines[best].data).count();
        let is_kin = !part.wrapping.is_empty() && stem(part) == stem(lines[best]);
        part.role == lines[best].role && (has_shape || is_kin)
    };
    let above = lines[..best].iter().rev().take_while(is_like).count();
    Some(best - above..best + lines[best..].iter().take_while(is_like).count())
}

fn table(
    cells: &Cells,
    parts: &[UnwrappedLine],
    heading: Option<usize>,
    mut span: Range<usize>,
) -> Result<CellTable, Refusal> {
    let is_silent = |part: &&UnwrappedLine| matches!(part.role, LineRole::Blank | LineRole::Absent);
    span.start -= parts[..span.start].iter().rev().take_while(is_silent).count();
    span.end += parts[span.end..].iter().take_while(is_silent).count();

    let (mut table, mut others) = (CellTable::default(), Vec::new());
    for (at, part) in parts.iter().enumerate() {
        let number = part.line.number;
        let whole = || (number, part.line.text.trim_end_matches([',', ';']).to_string());
        match part.role {
            LineRole::Absent if is_commented_row(cells, part) => {
                others.push((number, part.line.raw.trim().into()))
            }
            LineRole::Absent => {}
            LineRole::Prose if span.contains(&at) && words(&part.data).next().is_none() => {
                others.push(whole())
            }
            _ if span.contains(&at) => {
                table.push(number, &part.data);
                table.wrapping += &part.wrapping;
                table.is_trimmed |= part.is_trimmed;
                if words(&part.wrapping).any(cells.is_cell) {
                    others.push((number, part.wrapping.clone()));
                }
            }
            LineRole::Blank => {}
            _ if at < span.start => table.titles.push(whole()),
            _ => others.push(whole()),
        }
    }
    if has_several_lists(&table.text) {
        return Err(several());
    }
    // A few numbers above lines that can't be read are the size of a board, and not the board.
    let is_size = table.row(&table.text).numbers().is_some_and(|it| it.iter().all(|&n| n < 130));
    let mut below = parts[span.end..].iter().filter(|it| !is_silent(it));
    let unread = below.next().filter(|it| !is_closing(it.line.text) || below.next().is_some());
    if let Some(part) = unread.filter(|_| is_size && cells.layout != Layout::List) {
        let why = "The numbers at the top look like a size, but the cells below aren't known.";
        return Err(Refusal::new(why).at(part.line.number));
    }
    table.heading = heading.map(|at| parts[at].data.clone()).unwrap_or_default();
    table.notices = skipped(&table.titles, &others);
    Ok(table)
}

/// Whether a comment could be a row with a `#` in front.
fn is_commented_row(cells: &Cells, part: &UnwrappedLine) -> bool {
    let row = part.line.raw.trim().strip_prefix('#').and_then(|rest| rest.split(" #").next());
    row.is_some_and(|row| {
        words(row).next().is_some_and(cells.is_cell) && (cells.is_row)(row.trim())
    })
}

/// Whether something follows the end of a list of lists.
fn has_several_lists(text: &str) -> bool {
    let dense = text.replace([' ', '\t', '\n', ','], "");
    let rests = ["]]", "}}", "))"].map(|end| dense.split_once(end).map(|(_, rest)| rest));
    rests.into_iter().flatten().any(|rest| rest.contains(OPENERS) && words(rest).next().is_some())
}
