//! The records in a piece of text.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use ninefold_core::Record;

/// The tags that end a line, in a page and in a word processor's document.
const BREAKS: [&str; 9] = ["p", "br", "div", "li", "tr", "td", "h1", "pre", "w:p"];

/// Whether `text` has a record or a piece of one.
pub(crate) fn looks_like_record(text: &str) -> bool {
    ["NF1~", "~game=", "NF1game=", "~board=", "~moves=", "~help="]
        .iter()
        .any(|it| text.contains(it))
}

/// `text` without the tags and the entities of HTML.
pub(super) fn plain(text: &str) -> String {
    if !text.contains("</") && !text.contains("<br") {
        return html_escape::decode_html_entities(text).into();
    }
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut plain = String::new();
    for token in Tokenizer::new_with_emitter(text, emitter).flatten() {
        let name = match token {
            Token::String(text) => {
                plain += &String::from_utf8_lossy(&text);
                continue;
            }
            Token::StartTag(tag) => tag.name,
            Token::EndTag(tag) => tag.name,
            _ => continue,
        };
        if BREAKS.iter().any(|tag| tag.as_bytes() == name.as_slice()) {
            plain.push('\n');
        }
    }
    plain
}

/// Each record in `text`, whole or damaged, with the bytes that it takes.
pub(super) fn records(text: &str) -> Vec<(std::ops::Range<usize>, String)> {
    let span = |part: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        start..start + part.len()
    };
    let starts_well = |part: &&str| part.starts_with("NF") && part.contains(['~', '=']);
    let mut wholes = Record::find_all(text).into_iter().filter(starts_well).map(span).peekable();
    let mut spans: Vec<std::ops::Range<usize>> = Vec::new();
    // What has lost its start is no record to `find_all`, but someone did hand it in.
    for word in text.split_whitespace().map(span) {
        spans.extend(std::iter::from_fn(|| wholes.next_if(|whole| whole.start < word.end)));
        let is_covered = spans.last().is_some_and(|last| last.end > word.start);
        if !is_covered && looks_like_record(&text[word.clone()]) {
            spans.push(word);
        }
    }
    let one_line =
        |span: std::ops::Range<usize>| (span.clone(), text[span].replace(['\r', '\n'], " "));
    spans.into_iter().map(one_line).collect()
}
