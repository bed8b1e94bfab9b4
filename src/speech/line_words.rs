//! The words of a typed line, with its fillers and numbers found.

use super::phrases::{Phrases, Reading};
use super::spelling::{Word, words};
use super::words::{FILLERS, NUMBERS};

/// A number in a line, and the index of the word after it.
type Number = (usize, usize);

#[derive(Debug)]
pub(super) struct LineWords {
    words: Vec<Word>,
    /// Whether each is a filler. Those are passed over only where they fit nothing, since Spanish
    /// has a filler "a" and a bin A.
    is_filler: Vec<bool>,
    /// The number that begins at each.
    numbers: Vec<Option<Number>>,
}

impl LineWords {
    pub fn new(text: &str, reading: Reading) -> Self {
        let words = words(text);
        let mut is_filler = vec![false; words.len()];
        for filler in Phrases::of(FILLERS).patterns(reading) {
            for at in (0..words.len()).filter(|&at| begins_with(&words[at..], &filler.before)) {
                is_filler[at..at + filler.before.len()].fill(true);
            }
        }
        let spelled = Phrases::of(NUMBERS).patterns(reading);
        let number = |at: usize| {
            let spelled = spelled.iter().filter_map(|pattern| {
                let (value, name) = pattern.before.split_first()?;
                let fits = !name.is_empty() && begins_with(&words[at..], name);
                fits.then_some((value.folded.parse().ok()?, at + name.len()))
            });
            let digits = words[at].folded.parse().ok().map(|value| (value, at + 1));
            let number = digits.or_else(|| spelled.max_by_key(|&(_, end)| end));
            number.filter(|_| !words[at].typed.starts_with('-'))
        };
        let numbers = (0..words.len()).map(number).collect();
        Self { words, is_filler, numbers }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// The first word from `at` on that isn't a filler.
    pub fn after_fillers(&self, at: usize) -> usize {
        at + self.is_filler[at..].iter().take_while(|&&is_filler| is_filler).count()
    }

    /// The number that comes next from `at`.
    pub fn number(&self, at: usize) -> Option<Number> {
        let number = (at..=self.after_fillers(at)).find_map(|at| *self.numbers.get(at)?)?;
        // 二十 is twenty. If that isn't listed, it mustn't be taken for 2 and 10.
        let (_, end) = number;
        let goes_on = self.is_joined(end) && self.numbers[end].is_some() && !self.is_filler[end];
        (!goes_on).then_some(number)
    }

    /// Where the `wanted` words end, if they come next from `at`.
    pub fn after(&self, at: usize, wanted: &[Word]) -> Option<usize> {
        wanted.iter().try_fold(at, |at, wanted| match wanted.folded.parse::<usize>() {
            Ok(wanted) => self.number(at).filter(|&(it, _)| it == wanted).map(|(_, end)| end),
            Err(_) => {
                let fits = |&at: &usize| self.words.get(at).is_some_and(|it| it.is(wanted));
                (at..=self.after_fillers(at)).find(fits).map(|at| at + 1)
            }
        })
    }

    /// The word at `at` as it was typed, with those that are joined on after it.
    pub fn quote_from(&self, at: usize) -> String {
        let end = (at + 1..).find(|&end| !self.is_joined(end)).unwrap_or(at);
        self.quote(at, end)
    }

    /// The last word before `end` that isn't a filler, with those that it is joined on to.
    pub fn quote_before(&self, end: usize) -> Option<String> {
        let last = (0..end).rfind(|&at| !self.is_filler[at])?;
        let first = (0..=last).rfind(|&at| !self.is_joined(at)).unwrap_or(0);
        Some(self.quote(first, last + 1))
    }

    fn quote(&self, first: usize, end: usize) -> String {
        self.words[first..end].iter().map(|word| word.typed.as_str()).collect()
    }

    fn is_joined(&self, at: usize) -> bool {
        self.words.get(at).is_some_and(|word| word.is_joined)
    }
}

/// Whether `words` begin with `phrase`, spaced as it is: 十二 is twelve, but 十 二 is 10 and 2.
fn begins_with(words: &[Word], phrase: &[Word]) -> bool {
    let fits = |(at, (word, wanted)): (usize, (&Word, &Word))| {
        word.is(wanted) && (at == 0 || word.is_joined == wanted.is_joined)
    };
    words.len() >= phrase.len() && words.iter().zip(phrase).enumerate().all(fits)
}
