//! Putting a record together again after Markdown or a mail program has had it.
//!
//! A value never holds `=`, and no field's name ends in another's. So the tildes can all be put back,
//! and the checksum then says whether the record is the one that was written.

use std::ops::Range;

use super::{LIMIT, MARK, belongs, checksum};

/// How a record starts that has lost its tildes.
pub(super) const BARE_START: &str = "NF1game=";

const NAMES: [&str; 10] =
    ["game", "student", "seed", "deal", "within", "board", "with", "folded", "moves", "help"];

/// What is left out: tildes, what Markdown makes of them, and the marks of a quoted mail.
const NOISE: [&str; 8] = ["~", "<del>", "</del>", "<s>", "</s>", "\\", ">", "&gt;"];

/// How many characters follow the last `=`: the value of `help`, and the checksum.
const TAIL: usize = 7;

/// The record that `text` is, as it was written.
pub(super) fn whole(text: &str) -> Option<String> {
    let (record, length) = at_start(text.trim())?;
    (length == text.trim().len()).then_some(record)
}

/// Where the records are in `text` that can be made whole.
pub(super) fn find_all(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(MARK).filter_map(|(at, _)| Some(at..at + at_start(&text[at..])?.1))
}

/// The record that `text` starts with, and how many bytes of the text it takes.
fn at_start(text: &str) -> Option<(String, usize)> {
    let mut bare = String::new();
    let mut rest = text;
    let mut end = LIMIT;
    while bare.len() < end {
        if let Some(after) = NOISE.iter().find_map(|noise| rest.strip_prefix(noise)) {
            rest = after;
            continue;
        }
        let c = rest.chars().next().filter(|&c| belongs(c) || c.is_whitespace())?;
        rest = &rest[c.len_utf8()..];
        bare.extend(Some(c).filter(|c| !c.is_whitespace()));
        // Giving up at the next record keeps the whole search linear.
        if bare.ends_with(BARE_START) != (bare.len() == BARE_START.len()) {
            return None;
        }
        if bare.ends_with("help=") {
            end = bare.len() + TAIL;
        }
    }
    let (fields, check) = bare.split_at(bare.len() - (TAIL - 1));
    let body: String = fields.split_inclusive('=').map(with_tilde).collect();
    (checksum(&body) == check).then(|| (format!("{body}~{check}"), text.len() - rest.len()))
}

/// A value and the next field's `name=`, with the tilde between them.
fn with_tilde(piece: &str) -> String {
    let value = NAMES.iter().find_map(|name| piece.strip_suffix('=')?.strip_suffix(name));
    value.map_or(piece.into(), |value| format!("{value}~{}", &piece[value.len()..]))
}
