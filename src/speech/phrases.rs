//! The ways to say one thing, as `typed.ftl` lists them.

use ninefold_language::MessageId;

use super::spelling::{Word, words};

/// What divides the phrases of a list.
const COMMAS: [char; 4] = [',', '，', '、', '،'];

/// What stands in a phrase for its number, its name, or the rest of the line.
const SLOT: char = '#';

/// Meanings, each with the list of ways to say it.
pub type Vocabulary<T> = &'static [(T, MessageId)];

/// Whose words a line is read by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    English,
    /// Those of the player's language, and the English ones too.
    Translated,
}

/// The ways to say one thing, in English and in the player's language.
pub struct Phrases {
    english: Vec<String>,
    /// Those that aren't English as well.
    translated: Vec<String>,
}

/// One phrase, as its words on either side of the slot. One without a slot has it at its end.
pub(super) struct Pattern {
    pub before: Vec<Word>,
    pub after: Vec<Word>,
    pub is_english: bool,
}

impl Phrases {
    /// Those in the message `list`.
    pub fn of(list: MessageId) -> Self {
        let english = Vec::from_iter(ways(&list.english()).map(String::from));
        let translated = ways(list.text()).map(String::from).filter(|it| !english.contains(it));
        Self { translated: translated.collect(), english }
    }

    /// Those in `list`, with a number or a letter in their slots.
    pub fn with_value(list: MessageId, value: impl ToString) -> Self {
        Self::around(list, &Self { english: vec![value.to_string()], translated: Vec::new() })
    }

    /// Those in `list`, with each of the `inner` ones in their slots.
    pub fn around(list: MessageId, inner: &Self) -> Self {
        let mut all = Self { english: Vec::new(), translated: Vec::new() };
        for (outer, is_outer_english) in Self::of(list).each() {
            for (inner, is_inner_english) in inner.each() {
                match is_outer_english && is_inner_english {
                    true => all.english.push(filled(outer, inner)),
                    false => all.translated.push(filled(outer, inner)),
                }
            }
        }
        all
    }

    /// These and one more, which is in the player's language.
    pub(super) fn and(mut self, phrase: &str) -> Self {
        self.translated.push(phrase.into());
        self
    }

    /// Each phrase, and whether it is English.
    fn each(&self) -> impl Iterator<Item = (&str, bool)> {
        let english = self.english.iter().map(|it| (it.as_str(), true));
        english.chain(self.translated.iter().map(|it| (it.as_str(), false)))
    }

    pub(super) fn patterns(&self, reading: Reading) -> Vec<Pattern> {
        let pattern = |(phrase, is_english): (&str, bool)| {
            let (before, after) = phrase.split_once(SLOT).unwrap_or((phrase, ""));
            Pattern { before: words(before), after: words(after), is_english }
        };
        let counts = |&(_, is_english): &(&str, bool)| is_english || reading == Reading::Translated;
        self.each().filter(counts).map(pattern).collect()
    }
}

/// The phrases in the text of a `list`.
pub fn ways(list: &str) -> impl Iterator<Item = &str> {
    list.split(COMMAS).map(str::trim).filter(|phrase| !phrase.is_empty())
}

/// The phrase of `list` that a player is told to type.
pub fn first_way(list: MessageId) -> String {
    filled(ways(list.text()).next().unwrap_or_default(), "")
}

/// `phrase` with `value` in its slot.
pub fn filled(phrase: &str, value: &str) -> String {
    match phrase.contains(SLOT) {
        true => phrase.replace(SLOT, value).trim().into(),
        false => format!("{phrase} {value}").trim().into(),
    }
}
