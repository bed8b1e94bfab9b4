use ninefold_core::Size;

use super::line_error::LineError;
use super::words::{BEFORE_CELL, COLUMN, FILLERS, NUMBERS, ROW};

/// The ways to say one thing, each in a word or several.
pub type Phrases = &'static [&'static str];

/// Meanings, each with the ways to say it.
pub type Vocabulary<T> = &'static [(T, Phrases)];

/// What was typed or dictated, and how far it has been read. Whoever reads it calls
/// [`end`](Self::end) before acting on it.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedLine {
    /// In lower case, and without punctuation or fillers.
    words: Vec<String>,
    /// How many of them have been understood.
    read: usize,
}

impl TypedLine {
    pub fn new(text: &str) -> Self {
        let text = text.to_lowercase().replace('’', "'");
        let is_in_word = |c: char| c == '\'' || c == '-' || !is_punctuation(c);
        let words = text.split(|c| !is_in_word(c)).flat_map(without_dashes);
        let words = words.map(|word| word.trim_matches('\''));
        let words = words.filter(|word| !word.is_empty() && !FILLERS.contains(word));
        Self { words: words.map(String::from).collect(), read: 0 }
    }

    /// Whether every word has been read.
    pub fn is_read(&self) -> bool {
        self.read == self.words.len()
    }

    /// Refuses the line if any word is left.
    pub fn end(&self) -> Result<(), LineError> {
        if self.is_read() { Ok(()) } else { Err(self.fault()) }
    }

    /// The refusal of a line that can't go on as it does from here.
    pub fn fault(&self) -> LineError {
        match (self.words[..self.read].last().cloned(), self.words.get(self.read).cloned()) {
            (None, None) => LineError::Empty,
            (None, Some(word)) => LineError::UnknownStart(word),
            (Some(after), Some(word)) => LineError::UnknownWord { word, after },
            (Some(last), None) => LineError::Unfinished(last),
        }
    }

    /// Reads the longest of the `phrases` that comes next, and gives its meaning.
    pub fn longest<T>(
        &mut self,
        phrases: impl IntoIterator<Item = (T, impl AsRef<str>)>,
    ) -> Option<T> {
        let rest = &self.words[self.read..];
        let fitting = phrases.into_iter().filter_map(|(meaning, phrase)| {
            let wanted = phrase.as_ref().split(' ');
            let length = wanted.clone().count();
            let fits = rest.get(..length)?.iter().zip(wanted).all(|(word, it)| means(word, it));
            fits.then_some((meaning, length))
        });
        let (meaning, length) = fitting.max_by_key(|(_, length)| *length)?;
        self.read += length;
        Some(meaning)
    }

    /// Reads the phrase of `vocabulary` that comes next, if one does.
    pub fn take<T: Copy>(&mut self, vocabulary: Vocabulary<T>) -> Option<T> {
        let all = vocabulary.iter();
        self.longest(all.flat_map(|&(meaning, it)| it.iter().map(move |phrase| (meaning, phrase))))
    }

    /// The same, where one must come.
    pub fn require<T: Copy>(&mut self, vocabulary: Vocabulary<T>) -> Result<T, LineError> {
        self.take(vocabulary).ok_or_else(|| self.fault())
    }

    /// Reads one of the `phrases` if it comes next, and says whether it did.
    pub fn skip(&mut self, phrases: Phrases) -> bool {
        self.longest(phrases.iter().map(|phrase| ((), phrase))).is_some()
    }

    /// Reads the number that comes next, if one does.
    pub fn number(&mut self) -> Option<usize> {
        let number = number(self.words.get(self.read)?)?;
        self.read += 1;
        Some(number)
    }

    /// Reads a cell, counted from 1: `3 4`, `row 3 column 4` or `column 4 row 3`.
    pub fn cell(&mut self, size: Size) -> Result<usize, LineError> {
        self.skip(BEFORE_CELL);
        let (row, col) = if self.skip(ROW) {
            (self.coordinate()?, self.coordinate_after(COLUMN)?)
        } else if self.skip(COLUMN) {
            let col = self.coordinate()?;
            (self.coordinate_after(ROW)?, col)
        } else {
            (self.coordinate()?, self.coordinate()?)
        };
        let cell = size.cell(row.wrapping_sub(1), col.wrapping_sub(1));
        cell.ok_or(LineError::NoCell { row, col, size })
    }

    /// Reads a cell that ends the line.
    pub fn last_cell(&mut self, size: Size) -> Result<usize, LineError> {
        let cell = self.cell(size)?;
        self.end().map(|()| cell)
    }

    fn coordinate(&mut self) -> Result<usize, LineError> {
        self.number().ok_or_else(|| self.fault_in_cell())
    }

    fn coordinate_after(&mut self, name: Phrases) -> Result<usize, LineError> {
        if self.skip(name) { self.coordinate() } else { Err(self.fault_in_cell()) }
    }

    fn fault_in_cell(&self) -> LineError {
        match self.fault() {
            LineError::Unfinished(_) => LineError::NoPlace,
            other => other,
        }
    }
}

/// Whether `c` only divides words. Any other sign is part of one, and so is refused.
fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || c.is_ascii_punctuation() || "“”‘–—…".contains(c)
}

/// The parts of `1-2`. A number with a minus sign stays whole, lest it be taken for another.
fn without_dashes(word: &str) -> Vec<&str> {
    match word.strip_prefix('-').and_then(number) {
        Some(_) => vec![word],
        None => word.split('-').collect(),
    }
}

fn number(word: &str) -> Option<usize> {
    word.parse().ok().or_else(|| NUMBERS.iter().position(|number| *number == word))
}

/// Whether a typed `word` is the `wanted` word of a phrase.
fn means(word: &str, wanted: &str) -> bool {
    word == wanted || number(word).is_some_and(|typed| wanted.parse() == Ok(typed))
}
