//! `ninefold_core::text`.

use std::fmt::Debug;

use ninefold_core::text::{
    Encoding, Format, LIMIT, Line, Text, check_length, decode, excerpt, has_word, is_title, plain,
    words,
};
use ninefold_core::{Game, Params, Position, Reading, Refusal};

const _: fn(&str) -> Result<String, Refusal> = plain;
const _: fn(&[u8]) -> Result<String, Refusal> = decode;
const _: fn(&str) -> bool = has_word;
fn any_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    words(text)
}
const _: fn(&Game, &str) -> bool = is_title;
const _: usize = LIMIT;
const _: fn(usize) -> Result<(), Refusal> = check_length;
const _: fn(&str) -> String = excerpt;

variants!(Encoding: Utf8, Utf16Little, Utf16Big);
implements!(Encoding: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&[u8]) -> Encoding = Encoding::of;
const _: fn(Encoding, &[u8]) -> Result<String, Refusal> = Encoding::decode;
const _: fn(Encoding, &[u8]) -> Result<String, Refusal> = Encoding::decode_all;

fields!(Line { number: usize, text: &'static str, raw: &'static str });
implements!(Line<'static>: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);

implements!(Text<'static>: Clone + Debug + Send + Sync);
fn text_lines<'a>(this: &Text<'a>) -> impl Iterator<Item = Line<'a>> + Clone {
    Text::lines(this)
}
fn text_raw_lines<'a, 's>(this: &'s Text<'a>) -> &'s [Line<'a>] {
    Text::raw_lines(this)
}
fn text_first<'a>(this: &Text<'a>) -> &'a str {
    Text::first(this)
}
fn text_joined<'a>(this: &Text<'a>, divider: &str) -> String {
    Text::joined(this, divider)
}

fields!(Format {
    name: &'static str,
    begins: fn(&str) -> bool,
    read: fn(&Text<'_>, &Params) -> Option<Result<Reading, Refusal>>,
    write: Option<fn(&dyn Position) -> String>,
});
implements!(Format: Send + Sync);
