//! English within a translated text, such as why a file can't be read.
//!
//! It travels between two of Unicode's invisible marks. They keep it left to right anywhere, and
//! let the page give it a `lang` of its own, so that a screen reader changes its voice.

use crate::catalog::is_translated;

/// Left-to-right isolate.
const BEGIN: char = '\u{2066}';

/// Pop directional isolate.
const END: char = '\u{2069}';

/// `text`, which is English, as part of a text in the player's language. An empty one stays so.
pub fn in_english(text: &str) -> String {
    if is_translated() && !text.is_empty() { format!("{BEGIN}{text}{END}") } else { text.into() }
}

/// What `text` has before its first English part, that part, and what follows it.
pub fn split_english(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once(BEGIN)?;
    let (english, after) = rest.split_once(END)?;
    Some((before, english, after))
}
