//! Taking the wrapping off each line, and telling rows from prose.

use super::split::{CLOSERS, OPENERS};
use super::{Cells, Layout, markup};
use crate::import::several;
use crate::text::{TextLine, after_dash, has_word, unquote, words};
use crate::{Refusal, refuse};

/// More lines, and more characters other than spaces, than any board's table has.
const MOST_LINES: usize = 2000;
const MOST_BYTES: usize = 100_000;

/// What a line is to the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineRole {
    Row,
    /// A row, if it is beside the others and they make a board with it.
    Doubtful,
    Prose,
    /// Nothing, or only brackets and dividers.
    Blank,
    /// A comment or a rule.
    Absent,
}

/// One line, divided.
pub(super) struct UnwrappedLine<'a> {
    pub line: TextLine<'a>,
    /// What may be cells.
    pub data: String,
    /// What stood around that, such as a label or a function's name.
    pub wrapping: String,
    pub role: LineRole,
    /// Whether the spaces around it were lost, with a bullet or a comment.
    pub is_trimmed: bool,
    has_bullet: bool,
}

/// Each way to divide `lines`, the likeliest first.
pub(super) fn of<'a>(
    cells: &Cells,
    lines: &[TextLine<'a>],
) -> Result<Vec<Vec<UnwrappedLine<'a>>>, Refusal> {
    let is_long = lines.len() > MOST_LINES;
    let lines: Vec<TextLine> =
        lines.iter().copied().filter(|it| !is_long || !it.text.is_empty()).collect();
    let solid = |line: &TextLine| line.text.bytes().filter(|&byte| byte != b' ').count();
    if lines.len() > MOST_LINES || lines.iter().map(solid).sum::<usize>() > MOST_BYTES {
        refuse!("{}", cells.limit);
    }
    let any = |test: &dyn Fn(&str) -> bool| lines.iter().any(|line| test(line.text));
    let mut style = Style {
        cells,
        is_typeset: any(&|line| line.contains("\\\\") || line.contains("\\begin")),
        has_dashes: cells.layout == Layout::Drawing
            && any(&|line| {
                line.contains('-') && (cells.is_row)(line) && !markup::is_rule(line, false)
            }),
        has_hyphens: any(&|line| unhyphened(cells, line).is_some())
            && !any(&|line| !has_word(line) && line.len() > 2 && unhyphened(cells, line).is_none()),
        has_bullets: false,
    };
    let parts = |style: &Style| -> Result<Vec<UnwrappedLine<'a>>, Refusal> {
        lines.iter().map(|&line| style.divide(line)).collect()
    };
    let mut ways = vec![parts(&style)?];
    if any(&|line| after_dash(line).is_some()) {
        style.has_bullets = true;
        let unlisted = parts(&style)?;
        if unlisted.iter().all(|part| part.has_bullet || part.role != LineRole::Row) {
            ways.insert(usize::from(cells.layout == Layout::Drawing), unlisted);
        }
    }
    Ok(ways)
}

/// What holds for a whole text.
struct Style<'a> {
    cells: &'a Cells,
    is_typeset: bool,
    /// Whether dashes are cells.
    has_dashes: bool,
    /// Whether hyphens divide the cells.
    has_hyphens: bool,
    has_bullets: bool,
}

impl Style<'_> {
    fn divide<'a>(&self, line: TextLine<'a>) -> Result<UnwrappedLine<'a>, Refusal> {
        let cells = self.cells;
        let item = after_dash(line.text).filter(|_| self.has_bullets);
        let is_empty = words(line.raw).next().is_none();
        // Where cells are aligned, drawn or left empty, the space around a line is part of it.
        let is_whole =
            line.raw.trim().trim_end_matches([',', ';']).trim_matches(['"', '\'']).trim()
                == line.text.trim_end_matches([',', ';']).trim_matches(['"', '\'']);
        let text = item.unwrap_or(if is_whole || is_empty { line.raw } else { line.text });
        let mut text = markup::unboxed(text);
        if self.is_typeset {
            text = markup::untypeset(&text);
        }
        if self.has_hyphens {
            text = unhyphened(cells, &text).unwrap_or(text);
        }
        let text = (cells.tidy)(&text);

        let (before, data, after) = cut(cells, &text);
        let count = |text| words(text).filter(|word| (cells.is_cell)(word)).count();
        if count(after) >= count(data).max(4) {
            return Err(several());
        }
        let (data, calls) = without_calls(data);
        let is_open = data.matches(OPENERS).count() > data.matches(CLOSERS).count();
        let is_named = before.contains(['=', ':']) || has_word(before) && before.ends_with(' ');
        let is_labelled = is_named && !is_open;
        let role = match words(&data).count() {
            _ if markup::is_rule(&data, self.has_dashes) => LineRole::Absent,
            0 if is_labelled && !before.contains("\"\"") && !data.contains("\"\"") => {
                LineRole::Prose
            }
            0 if is_empty || data.contains(OPENERS) || data.contains(CLOSERS) => LineRole::Blank,
            0 => LineRole::Absent,
            _ if is_end(&data) => LineRole::Prose,
            // In a list, such a line is far more often a total or a date than an item.
            1 if is_labelled && cells.layout == Layout::List && data.len() <= 3 => LineRole::Prose,
            _ if (cells.is_row)(data.trim()) && !is_labelled => LineRole::Row,
            all if (cells.is_row)(data.trim()) || 2 * count(&data) > all => LineRole::Doubtful,
            _ => LineRole::Prose,
        };
        let wrapping = [before, &calls, after].join(" ").trim().into();
        Ok(UnwrappedLine {
            line,
            data,
            wrapping,
            role,
            is_trimmed: item.is_some() || !is_whole && !is_empty,
            has_bullet: item.is_some(),
        })
    }
}

/// `4-1-3` or `4:1:3` as `4 1 3`.
fn unhyphened(cells: &Cells, line: &str) -> Option<String> {
    let line = &line.replace(" - ", "-");
    let is_one_cell = |part: &str| !part.is_empty() && (cells.is_cell)(part);
    let is_divided =
        |word: &str| word.contains(['-', ':']) && word.split(['-', ':', '/']).all(is_one_cell);
    let is_so =
        cells.layout == Layout::Grid && words(line).next().is_some() && words(line).all(is_divided);
    is_so.then(|| line.replace(['-', ':'], " "))
}

/// What stands before a line's cells, what may be those, and what stands after them.
fn cut<'a>(cells: &Cells, line: &'a str) -> (&'a str, &'a str, &'a str) {
    let (line, comment) = line.split_at(line.find(" //").unwrap_or(line.len()));
    let is_wrapping = |before: &str| {
        before.contains(['=', ':'])
            || words(before).all(|word| has_word(word) && !(cells.is_cell)(word))
            || before.ends_with(char::is_alphabetic)
    };
    match list_start(line).map(|at| line.split_at(at)) {
        Some((before, list)) if is_wrapping(before) => {
            let syntax = [list.find(['=', ':']), list.find(")."), list.find("].")];
            let syntax = syntax.into_iter().flatten().min();
            let end =
                syntax.and_then(|at| list[..=at].rfind(CLOSERS)).map_or(list.len(), |at| at + 1);
            (before, &list[..end], if end < list.len() { &list[end..] } else { comment })
        }
        _ => match label_end(line) {
            Some(end) => (&line[..end], unlabelled(line), comment),
            None => ("", line, comment),
        },
    }
}

/// Where the first bracket opens that has a list in it, or nothing more on this line.
fn list_start(line: &str) -> Option<usize> {
    let is_filler = |c: char| c.is_whitespace() || OPENERS.contains(&c);
    let mut from = 0;
    while let Some(at) = line[from..].find(OPENERS).map(|at| from + at) {
        let inner = line[at..].trim_start_matches(is_filler);
        let end = inner.find(['=', ':', '[', '(', '{', ']', ')', '}']).unwrap_or(inner.len());
        let is_keyed = inner[end..].starts_with(['=', ':']);
        if inner.is_empty() || !is_keyed && words(&inner[..end]).nth(1).is_some() {
            return Some(at);
        }
        from = line.len() - inner.len();
    }
    None
}

/// Where a label such as `Start:` or `board =` ends.
fn label_end(line: &str) -> Option<usize> {
    let at = line.find(['=', ':'])?;
    let (label, rest) = (&line[..at], &line[at + 1..]);
    let is_digit = |c: char| c.is_ascii_digit();
    // As in a link, a time, or a record of a Tatham save.
    let is_within = rest.starts_with("//")
        || rest.trim_start_matches(is_digit).starts_with(':')
        || label.ends_with(is_digit) && !rest.starts_with(' ');
    let is_name = label.contains(char::is_alphabetic) || label.trim().parse::<usize>().is_ok();
    (is_name && (!is_within || rest.is_empty())).then_some(at + 1)
}

/// `line` without its label, and without the quotes and the semicolon of an assignment.
pub fn unlabelled(line: &str) -> &str {
    let Some(end) = label_end(line) else { return line };
    let value = line[end..].trim().trim_end_matches([';', ',']);
    unquote(value).unwrap_or(value)
}

/// `data` without the names of the functions that are called in it, and those names.
fn without_calls(data: &str) -> (String, String) {
    let (mut kept, mut calls) = (String::new(), String::new());
    for piece in data.split_inclusive(OPENERS) {
        let head = piece.strip_suffix(OPENERS).unwrap_or_default();
        let start =
            head.trim_end_matches(|c: char| c.is_ascii_alphabetic() || "._!".contains(c)).len();
        let name = if has_word(&head[start..]) { &head[start..] } else { "" };
        kept += &piece[..head.len() - name.len()];
        kept += &piece[head.len()..];
        calls.extend([name, if name.is_empty() { "" } else { " " }]);
    }
    (kept, calls)
}

/// Whether `line` says that the input is over.
pub(super) fn is_end(line: &str) -> bool {
    words(line)
        .next()
        .is_some_and(|word| ["end", "eof", "done"].iter().any(|end| word.eq_ignore_ascii_case(end)))
}

/// Whether `line` is words that may follow a board, and surely no part of one.
pub fn is_closing(line: &str) -> bool {
    let is_word = |word: &str| {
        has_word(word) && word.trim_end_matches([':', '.']).chars().all(char::is_alphabetic)
    };
    is_end(line) || words(line).next().is_some_and(is_word) && line.contains(' ')
}
