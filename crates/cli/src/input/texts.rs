//! The texts of boards and answers, one at a time, so that a batch of any length streams.

use std::iter;
use std::path::Path;

use ninefold_core::{Refusal, text};

use super::files::{Reader, is_stdin, open, read_text};
use super::lines::Lines;

/// The text of one board or answer.
pub struct InputText {
    /// Where it comes from, such as `boards.txt:3`. It is empty for a flag's value.
    pub location: String,
    pub text: Result<String, Refusal>,
    /// Whether it is the first of a file's lines, and so may be a title.
    pub(super) is_first_line: bool,
    /// What was skipped before it, and where.
    pub notice: Option<String>,
}

pub type InputTexts<'a> = Box<dyn Iterator<Item = InputText> + Send + 'a>;

/// The whole of a file as one answer, or each of its lines that has one.
pub fn answers(path: &Path, by_line: bool) -> InputTexts<'static> {
    // What `solve` prints below some answers.
    let is_footnote = |line: &str| {
        line.starts_with("Generated ")
            || line.starts_with("Solutions: ") && line.ends_with(" distinct.")
    };
    let is_answer = move |line: &str| !is_blank_or_comment(line) && !is_footnote(line);
    from_file(path, by_line.then_some(is_answer))
}

pub fn is_blank_or_comment(line: &str) -> bool {
    text::plain(line).is_ok_and(|line| line.is_empty())
}

/// The whole of a file as one text or, with a `line_filter`, each line that passes it.
pub fn from_file(
    path: &Path,
    line_filter: Option<impl Fn(&str) -> bool + Send + 'static>,
) -> InputTexts<'static> {
    let name = if is_stdin(path) { "stdin".into() } else { path.display().to_string() };
    match open(path) {
        Ok(reader) => from_reader(&name, reader, line_filter),
        Err(refusal) => single(&name, Err(refusal)),
    }
}

pub fn from_reader(
    name: &str,
    reader: Reader,
    line_filter: Option<impl Fn(&str) -> bool + Send + 'static>,
) -> InputTexts<'static> {
    let Some(filter) = line_filter else { return single(name, read_text(reader)) };
    let prefix = if name.is_empty() { "line ".into() } else { format!("{name}:") };
    let lines = Lines::new(reader).zip(1_u64..);
    let lines = lines.filter(move |(line, _)| line.as_deref().map_or(true, &filter));
    Box::new(lines.enumerate().map(move |(index, (text, number))| InputText {
        location: format!("{prefix}{number}"),
        text,
        is_first_line: index == 0,
        notice: None,
    }))
}

pub fn single(location: &str, text: Result<String, Refusal>) -> InputTexts<'static> {
    let location = location.into();
    Box::new(iter::once(InputText { location, text, is_first_line: false, notice: None }))
}
