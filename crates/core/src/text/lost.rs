//! Characters that were lost in decoding.
//!
//! In a file saved as Windows-1252, every character beyond ASCII arrives as U+FFFD. Most stood for
//! a no-break space, a quote or a bullet, and a space does as well as those. Its neighbours say
//! what else one may have been, and the game's reader says which of the meanings makes a board.

use super::check_length;
use super::scrub::GARBLED;
use crate::{Reading, Refusal, refuse};

pub(super) const LOST: char = char::REPLACEMENT_CHARACTER;

/// Reads a board from a text in which nothing is left to guess.
type Reader<'a> = dyn Fn(&str) -> Result<Reading, Refusal> + 'a;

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

/// Reads a text that has lost characters. The reading has a notice if it took a guess.
pub(super) fn read(text: &str, reader: &Reader) -> Result<Reading, Refusal> {
    check_length(text.len())?;
    if text.len() <= MOST_TO_GUESS
        && let Some(reading) = best_reading(text, reader)
    {
        return Ok(reading);
    }
    let likeliest = guess(text, GUESSES[0]);
    match reader(&likeliest) {
        Ok(reading) if likeliest == text => Ok(reading),
        Ok(reading) => Ok(noting_the_guess(reading)),
        Err(why) => refuse!("{why} Some characters can't be read: save the file as UTF-8."),
    }
}

/// Of all the readings, the first that needs the fewest notices.
fn best_reading(text: &str, reader: &Reader) -> Option<Reading> {
    let readings = GUESSES.iter().filter_map(|meanings| reader(&guess(text, meanings)).ok());
    let guessed = readings.min_by_key(|reading| reading.notices.len());
    // As it is, the text reads if only its title or its comments have lost something.
    match (reader(text).ok(), guessed) {
        (Some(unguessed), Some(guessed)) if !is_better(&guessed, &unguessed) => Some(unguessed),
        (_, Some(guessed)) => Some(noting_the_guess(guessed)),
        (unguessed, None) => unguessed,
    }
}

/// Whether a guess found another board. Without it, a damaged row may have passed for a title.
fn is_better(guessed: &Reading, unguessed: &Reading) -> bool {
    guessed.notices.len() <= unguessed.notices.len()
        && guessed.start.to_string() != unguessed.start.to_string()
}

fn noting_the_guess(mut reading: Reading) -> Reading {
    let notice = "Characters that aren't UTF-8 were taken for spaces or punctuation.";
    reading.notices.push(notice.into());
    reading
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
