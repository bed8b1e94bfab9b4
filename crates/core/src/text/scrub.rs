//! What is left over when a file of another kind is decoded as UTF-8.
//!
//! UTF-16 without a byte-order mark leaves a NUL beside each ASCII character. A character beyond
//! Latin-1 has no NUL: its two bytes look like two characters, and stick to a neighbour.

use crate::{Refusal, refuse};

/// Stands for characters that left only such halves. A title may have it, but no board does.
pub(super) const GARBLED: char = '\u{fffc}';

/// A file's decoded text, without what a wrong decoding left in it. A file that isn't text is
/// refused. There is no limit to the length.
///
/// A byte that couldn't be decoded stays as U+FFFD, since only a game's reader can tell what it
/// stood for.
///
/// ```
/// # use ninefold_core::text::scrub;
/// assert_eq!(scrub("3\0:\0B\0")?, "3:B");
/// assert!(scrub("PK\x03\x04\x14\0\0\0").is_err());
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
pub fn scrub(text: &str) -> Result<String, Refusal> {
    let is_spread = text.contains('\0') && !text.contains("\0\0");
    let scrubbed = if is_spread { without_nuls(text) } else { None };
    let text = scrubbed.unwrap_or_else(|| text.into());
    check_is_text(&text)?;
    Ok(text)
}

/// Refuses the control characters that only a binary file has.
pub(super) fn check_is_text(text: &str) -> Result<(), Refusal> {
    if text.bytes().any(|byte| byte < b'\t') {
        refuse!("This isn't a text file. Save it as plain text or CSV.");
    }
    Ok(())
}

/// The characters between the NULs, or `None` if most of what stands there is garbled.
fn without_nuls(text: &str) -> Option<String> {
    let mut kept = String::with_capacity(text.len() / 2);
    let (mut whole, mut garbled) = (0, 0);
    for piece in text.split('\0').filter(|piece| !piece.is_empty()) {
        if piece.chars().nth(1).is_none() {
            kept.push_str(piece);
        } else if let Some(mended) = with_punctuation(piece) {
            kept.push_str(&mended);
        } else {
            // Which end is the neighbour is unknown. Only a line end is too important to lose.
            let is_line_end = |c: &char| matches!(c, '\r' | '\n');
            kept.extend(piece.chars().next().filter(is_line_end));
            kept.push(GARBLED);
            kept.extend(piece.chars().next_back().filter(is_line_end));
            garbled += 1;
            continue;
        }
        whole += 1;
    }
    (garbled <= whole).then_some(kept)
}

/// What `piece` says, if it is only punctuation and at most one neighbour.
///
/// Typographic spaces, dashes, quotes and the bullet lie just above U+2000, so one half of each is
/// a space. It may come before or after the other half.
fn with_punctuation(piece: &str) -> Option<String> {
    let is_half = |c: char| matches!(c, '\x02'..='\x08' | '\x0b' | '\x10'..='\x1e' | '"' | '/');
    [false, true].into_iter().find_map(|is_space_first| {
        let (mut mended, mut has_neighbour) = (String::new(), false);
        let mut chars = piece.chars().peekable();
        while let Some(c) = chars.next() {
            let next = chars.peek().copied().unwrap_or_default();
            let (space, half) = if is_space_first { (c, next) } else { (next, c) };
            if space == ' ' && is_half(half) {
                mended.push(char::from_u32(0x2000 + u32::from(half))?);
                chars.next();
            } else if has_neighbour || (c.is_control() && !c.is_ascii_whitespace()) {
                return None;
            } else {
                mended.push(c);
                has_neighbour = true;
            }
        }
        Some(mended)
    })
}
