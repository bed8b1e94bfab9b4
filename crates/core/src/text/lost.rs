//! Cleaning away the characters that were lost in decoding.
//!
//! In a file saved as Windows-1252, every character beyond ASCII arrives as U+FFFD. Around a board
//! that is a no-break space, a quote, a bullet, a dash, a × or a letter of the title.

/// Whether `c` is what is left of a lost character. Typographic punctuation in UTF-16 without a
/// byte-order mark leaves a control character.
pub(crate) fn is_lost(c: char) -> bool {
    matches!(c, char::REPLACEMENT_CHARACTER | '\u{10}'..='\u{19}' | '\u{1c}'..='\u{1e}')
}

/// `text` with the plain character that does each lost one's job.
pub(super) fn replaced(text: &str) -> String {
    let text = unquoted(text).unwrap_or(text);
    // Where a grid's dashes are intact, it is the crosses that were lost.
    let symbol = if text.split_ascii_whitespace().any(|word| word == "-") { 'x' } else { '-' };
    let mut plain = String::with_capacity(text.len());
    let mut before = '\n';
    for (at, c) in text.char_indices() {
        plain.push(if is_lost(c) {
            stand_in(before, &text[at + c.len_utf8()..], symbol)
        } else {
            c
        });
        before = c;
    }
    plain
}

/// What stands between two lost characters at the ends of `text`, if those can be its quotes.
fn unquoted(text: &str) -> Option<&str> {
    let inner = text.trim().strip_prefix(is_lost)?;
    let inner = inner.strip_suffix(is_lost)?;
    (!inner.starts_with(is_lost)).then_some(inner)
}

/// What to read for a lost character that has `before` on one side and `rest` on the other.
/// One that stands alone is the `symbol`: a dash serves as a bullet and as a gap alike.
fn stand_in(before: char, rest: &str, symbol: char) -> char {
    let sides = [before, rest.chars().next().unwrap_or('\n')];
    let ends_a_size = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).starts_with(':');
    if sides.iter().all(|&c| c.is_whitespace() || ",;/|".contains(c)) {
        symbol
    } else if sides.iter().all(char::is_ascii_digit) && ends_a_size {
        'x'
    } else if sides.iter().any(char::is_ascii_lowercase) {
        char::REPLACEMENT_CHARACTER
    } else {
        ' '
    }
}

/// Whether a lost character stands where a minus sign would. An opening quote doesn't count.
pub(crate) fn may_hide_a_minus(text: &str) -> bool {
    let text = unquoted(text).unwrap_or(text);
    let mut rests = text.split_whitespace().filter_map(|word| word.strip_prefix(is_lost));
    rests.any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}
