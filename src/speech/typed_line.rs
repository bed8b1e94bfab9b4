use std::borrow::Borrow;
use std::rc::Rc;

use ninefold_core::Size;
use ninefold_language::MessageId;

use super::line_error::LineError;
use super::line_words::LineWords;
use super::phrases::{Pattern, Phrases, Reading, Vocabulary};
use super::words::{AFTER_CELL, BEFORE_CELL, COLUMN, ROW};

/// What was typed or dictated, and how far it has been read. Whoever reads it calls
/// [`end`](Self::end) before acting on it.
#[derive(Clone, Debug)]
pub struct TypedLine {
    words: Rc<LineWords>,
    reading: Reading,
    /// The first word that hasn't been understood.
    next: usize,
    /// Where such words stop. A phrase with words after its slot is read from both ends of the line.
    stop: usize,
}

/// How a phrase fits a line. The greater is the better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    length: usize,
    is_english: bool,
    next: usize,
    stop: usize,
}

impl TypedLine {
    pub fn new(text: &str, reading: Reading) -> Self {
        let words = Rc::new(LineWords::new(text, reading));
        Self { reading, next: 0, stop: words.len(), words }
    }

    /// Whether every word has been read.
    pub fn is_read(&self) -> bool {
        self.words.after_fillers(self.next) >= self.stop
    }

    /// Refuses the line if any word is left.
    pub fn end(&self) -> Result<(), LineError> {
        if self.is_read() { Ok(()) } else { Err(self.fault()) }
    }

    /// The refusal of a line that can't go on as it does from here.
    pub fn fault(&self) -> LineError {
        if self.is_read() {
            let last = self.words.quote_before(self.words.len());
            return last.map_or(LineError::Empty, LineError::Unfinished);
        }
        let word = self.words.quote_from(self.words.after_fillers(self.next));
        match self.words.quote_before(self.next) {
            Some(after) => LineError::UnknownWord { word, after },
            None => LineError::UnknownStart(word),
        }
    }

    /// Reads the longest of all the phrases that comes next, and gives its meaning.
    pub fn longest<T>(
        &mut self,
        meanings: impl IntoIterator<Item = (T, impl Borrow<Phrases>)>,
    ) -> Option<T> {
        let fits = meanings.into_iter().filter_map(|(it, phrases)| {
            let patterns = phrases.borrow().patterns(self.reading);
            Some((it, patterns.iter().filter_map(|pattern| self.fit(pattern)).max()?))
        });
        let (meaning, fit) = fits.max_by(|(_, one), (_, other)| one.cmp(other))?;
        (self.next, self.stop) = (fit.next, fit.stop);
        Some(meaning)
    }

    fn fit(&self, Pattern { before, after, is_english }: &Pattern) -> Option<Fit> {
        let next = self.words.after(self.next, before).filter(|&next| next <= self.stop)?;
        let is_last = |end| end <= self.stop && self.words.after_fillers(end) >= self.stop;
        let stop =
            (next..=self.stop).rfind(|&at| self.words.after(at, after).is_some_and(is_last))?;
        Some(Fit { length: before.len() + after.len(), is_english: *is_english, next, stop })
    }

    /// Reads the phrase of `vocabulary` that comes next, if one does.
    pub fn take<T: Copy>(&mut self, vocabulary: Vocabulary<T>) -> Option<T> {
        self.longest(vocabulary.iter().map(|&(meaning, list)| (meaning, Phrases::of(list))))
    }

    /// The same, where one must come.
    pub fn require<T: Copy>(&mut self, vocabulary: Vocabulary<T>) -> Result<T, LineError> {
        self.take(vocabulary).ok_or_else(|| self.fault())
    }

    /// Reads a phrase of `list` if one comes next, and says whether it did.
    pub fn skip(&mut self, list: MessageId) -> bool {
        self.longest([((), Phrases::of(list))]).is_some()
    }

    /// Reads the number that comes next, if one does.
    pub fn number(&mut self) -> Option<usize> {
        let (number, next) = self.words.number(self.next).filter(|&(_, next)| next <= self.stop)?;
        self.next = next;
        Some(number)
    }

    /// Reads a phrase of `list` with a number in its slot, if one comes next: `row 3`, `第3行`.
    pub fn number_in(&mut self, list: MessageId) -> Option<usize> {
        let patterns = Phrases::of(list).patterns(self.reading);
        let fits = patterns.iter().filter_map(|Pattern { before, after, .. }| {
            let (number, at) = self.words.number(self.words.after(self.next, before)?)?;
            Some((self.words.after(at, after).filter(|&next| next <= self.stop)?, number))
        });
        let (next, number) = fits.max()?;
        self.next = next;
        Some(number)
    }

    /// Reads a cell, counted from 1: `3 4`, `row 3 column 4` or `column 4 row 3`.
    pub fn cell(&mut self, size: Size) -> Result<usize, LineError> {
        self.skip(BEFORE_CELL);
        let (row, col) = if let Some(row) = self.number_in(ROW) {
            (row, self.number_in(COLUMN).ok_or_else(|| self.lacking(&[COLUMN]))?)
        } else if let Some(col) = self.number_in(COLUMN) {
            (self.number_in(ROW).ok_or_else(|| self.lacking(&[ROW]))?, col)
        } else {
            let row = self.number().ok_or_else(|| self.lacking(&[ROW, COLUMN]))?;
            (row, self.number().ok_or_else(|| self.lacking(&[]))?)
        };
        self.skip(AFTER_CELL);
        let cell = size.cell(row.wrapping_sub(1), col.wrapping_sub(1));
        cell.ok_or(LineError::NoCell { row, col, size })
    }

    /// Reads a cell that ends the line.
    pub fn last_cell(&mut self, size: Size) -> Result<usize, LineError> {
        let cell = self.cell(size)?;
        self.end().map(|()| cell)
    }

    /// The refusal of a cell that lacks a number. One of the `names` isn't the word at fault.
    fn lacking(&mut self, names: &[MessageId]) -> LineError {
        self.longest(names.iter().map(|&name| ((), Phrases::of(name))));
        match self.fault() {
            LineError::Unfinished(_) => LineError::NoPlace,
            other => other,
        }
    }
}
