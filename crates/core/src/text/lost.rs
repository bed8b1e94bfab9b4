//! Characters that were lost in decoding.
//!
//! In a file saved as Windows-1252, every character beyond ASCII arrives as U+FFFD. Most stood for
//! a no-break space, a quote or a bullet, and a space does as well as those. Its neighbours say
//! what else one may have been, and the game's reader says which of the meanings makes a board.

use super::check_length;
use super::scrub::GARBLED;
use crate::{Reading, Refusal, refuse};

pub(super) const LOST: char = char::REPLACEMENT_CHARACTER;

const GUESSED: &str = "Characters that aren't UTF-8 were taken for spaces or punctuation.";
const UNREADABLE: &str = "Some characters can't be read: save the file as UTF-8.";

/// A longer text is read with the likeliest meanings only, so that refusing it stays quick.
const MOST_TO_GUESS: usize = 20_000;

/// What a lost character may have been, other than a space.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// An accented letter, in a word.
    Letter,
    /// A dash or a × that stands alone, as a gap or a cell does.
    Symbol,
    /// The × of a size.
    Times,
    /// One of the quotes around the whole text.
    Quote,
}

/// The sets of meanings to try, the likeliest first. Any other lost character is a space.
const GUESSES: &[&[Meaning]] = {
    use Meaning::{Letter, Quote, Symbol, Times};
    &[
        &[Letter],
        &[],
        &[Letter, Symbol],
        &[Letter, Times],
        &[Letter, Symbol, Times],
        &[Quote, Letter],
        &[Quote, Letter, Symbol],
    ]
};

/// Whether `word` has a character that was lost or garbled.
pub(crate) fn is_damaged(word: &str) -> bool {
    word.contains([LOST, GARBLED])
}

/// Whether a lost character stands where a minus sign would. An opening quote doesn't count.
pub(crate) fn may_hide_a_minus(text: &str) -> bool {
    let text = unquoted(text).unwrap_or(text);
    let mut rests = text.split_whitespace().filter_map(|word| word.strip_prefix(LOST));
    rests.any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// `text` with spaces for its lost characters, but for the × in a game ID's size.
pub(super) fn as_spaces(text: &str) -> String {
    guess(text, &[])
}

/// The reading of `text` that needs the fewest notices. It gets one more if it took a guess.
pub(super) fn read_best(
    text: &str,
    read: &dyn Fn(&str) -> Result<Reading, Refusal>,
) -> Result<Reading, Refusal> {
    check_length(text.len())?;
    let guesses = if text.len() > MOST_TO_GUESS { &GUESSES[..1] } else { GUESSES };
    // As it is, the text reads if only its title or its comments have lost something.
    let mut best = read(text).ok();
    let mut is_guessed = false;
    for meanings in guesses {
        let Ok(reading) = read(&guess(text, meanings)) else { continue };
        let is_better = best.as_ref().is_none_or(|best| {
            // Without a guess, a damaged first row may have passed for part of the title.
            let finds_more = !is_guessed && reading.start.to_string() != best.start.to_string();
            let (notices, fewest) = (reading.notices.len(), best.notices.len());
            notices < fewest || (notices == fewest && finds_more)
        });
        if is_better {
            best = Some(reading);
            is_guessed = true;
        }
    }
    let Some(mut reading) = best else {
        return read(&guess(text, GUESSES[0])).or_else(|why| refuse!("{why} {UNREADABLE}"));
    };
    if is_guessed {
        reading.notices.push(GUESSED.into());
    }
    Ok(reading)
}

/// What stands between two lost characters at the ends of `text`.
fn unquoted(text: &str) -> Option<&str> {
    text.trim().strip_prefix(LOST)?.strip_suffix(LOST)
}

fn guess(text: &str, meanings: &[Meaning]) -> String {
    let text = match unquoted(text) {
        Some(inner) if meanings.contains(&Meaning::Quote) => inner,
        _ => text,
    };
    // Where a grid's dashes are intact and it has no x, it is the crosses that were lost.
    let has = |symbol| text.split_ascii_whitespace().any(|word| word == symbol);
    let symbol = if !meanings.contains(&Meaning::Symbol) {
        ' '
    } else if has("-") && !has("x") {
        'x'
    } else {
        '-'
    };
    let mut guessed = String::with_capacity(text.len());
    let mut before = '\n';
    for (at, c) in text.char_indices() {
        guessed.push(match c {
            LOST => stand_in(before, &text[at + LOST.len_utf8()..], meanings, symbol),
            _ => c,
        });
        before = c;
    }
    guessed
}

/// What to read for a lost character that has `before` on one side and `rest` on the other.
/// `symbol` is for one that stands alone.
fn stand_in(before: char, rest: &str, meanings: &[Meaning], symbol: char) -> char {
    let sides = [before, rest.chars().next().unwrap_or('\n')];
    let divides = |c: &char| c.is_whitespace() || *c == LOST || ",;/|\"[]()".contains(*c);
    if sides.iter().all(char::is_ascii_digit) {
        let after_size = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        if after_size.starts_with(':') || meanings.contains(&Meaning::Times) { 'x' } else { ' ' }
    } else if sides.iter().all(divides) {
        symbol
    } else if sides.iter().any(char::is_ascii_lowercase) && meanings.contains(&Meaning::Letter) {
        LOST
    } else {
        ' '
    }
}
