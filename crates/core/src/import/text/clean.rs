use super::words;
use crate::{Refusal, refuse};

/// How many bytes the text of one board or answer may have.
pub const LIMIT: usize = 1 << 20;

/// More than the widest row has cells. It keeps looking for a comment linear.
const MOST_MARKS: usize = 130;

/// Refuses a text of more than [`LIMIT`] bytes.
pub fn check_length(bytes: usize) -> Result<(), Refusal> {
    if bytes > LIMIT {
        refuse!("The text is too long: the limit is 1 MB.");
    }
    Ok(())
}

/// `text` as a terminal shows it, without colours, and with a line feed for any line end.
pub fn displayed(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}'], "\n");
    let (mut shown, mut backspaces) = (String::new(), 0);
    for part in text.split('\u{8}').map(|part| anstream::adapter::strip_str(part).to_string()) {
        // A backspace rubs nothing out unless something is written over it.
        let covered = if part.is_empty() { 0 } else { std::mem::take(&mut backspaces) };
        let covered =
            shown.chars().rev().take(covered).take_while(|&c| c != '\n' && !part.starts_with('\n'));
        shown.truncate(shown.len() - covered.map(char::len_utf8).sum::<usize>());
        shown += &part;
        backspaces += 1;
    }
    shown
}

/// Undoes what terminals, editors, word processors and chat programs do to any text. Lines keep their numbers.
pub(crate) fn normalize(text: &str) -> Result<String, Refusal> {
    check_length(text.len())?;
    let normal = String::from_iter(displayed(text).chars().filter_map(ordinary));
    Ok(unquote(normal.trim()).map(String::from).unwrap_or(normal))
}

/// What the writer of `c` would have typed on a plain keyboard.
fn ordinary(c: char) -> Option<char> {
    Some(match c {
        '\t' | '\n' | ' '..='~' => c,
        '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{202a}'..='\u{202e}' => return None,
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' => 'x',
        // Full-width forms, from East Asian keyboards.
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// What stands between a pair of quotes, if `text` is one such pair and not a row of quoted cells.
pub(crate) fn unquote(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\'' | '`'))?;
    let inner = text.trim_matches(quote);
    let is_fence = quote == '`' && text.starts_with("```") && text.contains('\n');
    (text.ends_with(quote) && !inner.contains(quote) && !is_fence).then_some(inner)
}

/// Whether `line` opens or closes a Markdown code block.
pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("~~~")
        || (line.starts_with("```") && !line.trim_start_matches('`').contains('`'))
}

/// A line without its comment, bullet, quotes and outer space. It is empty if it says nothing.
pub(super) fn content(line: &str, is_cell: fn(&str) -> bool) -> &str {
    let line = uncommented(line, is_cell).trim();
    // `1. 8. 3.` is a row of whole numbers, and no item of a list.
    let is_floats = words(line).nth(1).is_some()
        && words(line).all(|word| word.ends_with('.') && is_cell(word));
    let line = if is_floats { line } else { unlisted(line) };
    let line = unquote(line.trim_end_matches([',', ';'])).map_or(line, str::trim);
    // A spreadsheet's empty row still has its dividers.
    let is_empty = line.bytes().all(|byte| b",;\t \"".contains(&byte));
    let is_excel_hint = line.len() <= 5 && line.starts_with("sep=");
    if is_empty || is_excel_hint || is_comment(line, is_cell) || is_fence(line) { "" } else { line }
}

/// A `#` inside a word starts no comment: links and Tatham's seeds have one.
fn uncommented(line: &str, is_cell: fn(&str) -> bool) -> &str {
    let starts_word = |at: usize| at == 0 || line.as_bytes()[at - 1].is_ascii_whitespace();
    let marks = line.match_indices('#').map(|(at, _)| at).filter(|&at| starts_word(at));
    let comment = marks.take(MOST_MARKS).find(|&at| is_comment(&line[at..], is_cell));
    &line[..comment.unwrap_or(line.len())]
}

/// A spreadsheet's error, a colour and a block begin like a comment, but skipping one would lose it.
fn is_comment(text: &str, is_cell: fn(&str) -> bool) -> bool {
    let errors = ["N/A", "DIV/0!", "NAME?", "NUM!", "REF!", "VALUE!"];
    let Some(rest) = text.strip_prefix('#') else { return false };
    // A row may end at a slash, or be LaTeX.
    let mut all = text.split('/').flat_map(words).filter(|word| !word.starts_with(['&', '\\']));
    let first = all.next().unwrap_or_default();
    let is_cells =
        is_cell(first) && (first.contains(|c| c != '#') || all.take(MOST_MARKS).all(is_cell));
    !is_cells && !errors.iter().any(|error| rest.starts_with(error))
}

/// Drops a list's number, or a bullet that can't be part of a board.
fn unlisted(line: &str) -> &str {
    if let Some(rest) = line.strip_prefix(['•', '◦', '▪', '‣', '·', '●', '○', '\u{f0b7}', '>'])
    {
        return rest.trim_start();
    }
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.as_bytes() {
        [b'.' | b')', b' ' | b'\t', ..] if rest.len() < line.len() => rest[1..].trim_start(),
        _ => line,
    }
}

/// What follows a bullet that may also be a cell, as `-` is a gap or an empty square.
pub(crate) fn after_dash(line: &str) -> Option<&str> {
    matches!(line.as_bytes(), [b'-' | b'*' | b'+', b' ' | b'\t', ..])
        .then(|| content(&line[1..], |_| true))
}
