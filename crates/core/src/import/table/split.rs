//! From a table's text to its rows and cells, whatever divides them.

use crate::text::words;

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];

/// What may stand between cells, beside spaces.
const DIVIDERS: [char; 4] = [';', ',', '|', '\t'];

/// One row of a table.
#[derive(Clone, Copy)]
pub struct TableRow<'a> {
    pub text: &'a str,
    /// The number of the user's line in which it begins.
    pub line: usize,
}

impl<'a> TableRow<'a> {
    /// The cells that aren't empty.
    pub fn words(&self) -> Vec<&'a str> {
        words(self.text).collect()
    }

    /// This row without the bars at its two ends.
    pub fn unframed(self) -> Self {
        let inner = self.text.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|'));
        Self { text: inner.unwrap_or(self.text), ..self }
    }

    /// Its numbers, if it is only a few of them as a size or a count is: `4`, `4 3 2` or `4x3`.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        let all =
            words(self.text).flat_map(|word| word.split(['x', 'X'])).filter(|it| !it.is_empty());
        let numbers: Vec<usize> = all.take(4).map(|it| it.parse().ok()).collect::<Option<_>>()?;
        (1..=3).contains(&numbers.len()).then_some(numbers)
    }
}

/// The text of each row: an inner list, a line, or a part of the only line.
pub fn rows(text: &str) -> Vec<&str> {
    let by = |dividers: &[char]| -> Vec<&str> {
        text.split(dividers).filter(|part| words(part).next().is_some()).collect()
    };
    let is_list =
        |part: &&str| part.rsplit_once(OPENERS).is_some_and(|(_, it)| words(it).nth(1).is_some());
    let is_bracketed = text.trim_start().starts_with(OPENERS);
    let is_filled =
        |part: &&str| words(part).next().is_some() || part.matches(['"', '\'']).count() > 3;
    let lists: Vec<&str> = text.split(CLOSERS).filter(is_filled).collect();
    if is_bracketed && lists.len() > 1 && lists.iter().any(is_list) {
        return lists.into_iter().map(inside).collect();
    }
    let lines = by(&['\n', '/']);
    // `1 2 3; 4 5 0`: of two kinds of divider, the stronger ends the rows.
    let stronger: &[&[char]] = match lines.len() {
        1 => &[&[';'], &['|'], &[',']],
        _ if is_bracketed => &[&[';', '\n']],
        _ => &[],
    };
    let are_rows =
        |parts: &Vec<&str>| parts.len() > 1 && parts.iter().all(|it| words(it).nth(1).is_some());
    stronger.iter().map(|dividers| by(dividers)).find(are_rows).unwrap_or(lines)
}

/// A list without what divides it from the one before.
fn inside(part: &str) -> &str {
    part.rsplit_once(OPENERS)
        .filter(|(before, _)| words(before).next().is_none())
        .map_or(part, |(_, it)| it)
}

/// The cells of `rows` with the empty ones, if more than spaces divides them.
pub fn fields<'a>(rows: &[TableRow<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let count =
        |&divider: &char| rows.iter().map(|row| row.text.matches(divider).count()).sum::<usize>();
    let divider = DIVIDERS.into_iter().max_by_key(count).filter(|it| count(it) > 0)?;
    let is_padding = |c: char| c.is_whitespace() || "\"'[](){};|".contains(c);
    let cells = |row: &TableRow<'a>| {
        row.unframed().text.split(divider).map(|it| it.trim_matches(is_padding)).collect()
    };
    Some(rows.iter().map(cells).collect())
}

/// The [`fields`] of `rows`, without the columns beside them that are empty from top to bottom.
pub fn grid<'a>(rows: &[TableRow<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let all = fields(rows)?;
    let is_used = |cell: &&str| !cell.is_empty();
    let from = all.iter().filter_map(|row| row.iter().position(is_used)).min()?;
    let to = all.iter().filter_map(|row| row.iter().rposition(is_used)).max()? + 1;
    Some(all.into_iter().map(|row| row.into_iter().take(to).skip(from).collect()).collect())
}

/// The cells of `rows` with the empty ones, if they stand in columns.
pub fn aligned<'a>(rows: &[TableRow<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let start = |row: &TableRow, word: &str| word.as_ptr().addr() - row.text.as_ptr().addr();
    let mut is_inked = vec![false; rows.iter().map(|row| row.text.len()).max()?];
    for row in rows {
        for word in row.words() {
            is_inked[start(row, word)..][..word.len()].fill(true);
        }
    }
    let begins = |&at: &usize| is_inked[at] && (at == 0 || !is_inked[at - 1]);
    let columns: Vec<usize> = (0..is_inked.len()).filter(begins).collect();
    let cells = |row: &TableRow<'a>| {
        let mut cells = vec![""; columns.len()];
        for word in row.words() {
            let cell = &mut cells[columns.partition_point(|&at| at <= start(row, word)) - 1];
            *cell = cell.is_empty().then_some(word)?;
        }
        Some(cells)
    };
    (columns.len() * rows.len() <= 1000).then(|| rows.iter().map(cells).collect())?
}

/// The cells of a row in which nothing divides them.
pub fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

/// The value of a whole number, which may be written as `7.`, `7.0`, `7.0e+00` or `7E+00`.
pub fn whole(word: &str) -> Option<usize> {
    let with_point = || {
        // Without the sign, `100e00` is a colour.
        let value: f64 = word.parse().ok().filter(|_| word.find(['.', '+']) > Some(0))?;
        (value.fract() == 0.0 && (0.0..1e9).contains(&value)).then_some(value as u32)
    };
    word.parse().ok().or_else(with_point).map(|number: u32| number as usize)
}

/// Whether `labels` are two or more numbers that count up from `first`.
pub fn counts_from(first: usize, labels: &[&str]) -> bool {
    labels.len() > 1
        && labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number))
}
