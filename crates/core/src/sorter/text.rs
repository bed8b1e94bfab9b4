//! A round is written as its items, `0,0,0/250,240,231` or `62/90`, and an endless game as
//! `endless:KEY`. What has been sorted is in the options.

use std::fmt;

use super::deck::{Deck, MIXES, ROUND};
use super::rules::{MOST, REMEMBERED};
use super::{Item, Kind, Mix, Sorter};
use crate::text::{Format, Text, excerpt, words};
use crate::{Params, Reading, Refusal, refuse};

const ENDLESS: &str = "endless:";

type Reader = fn(&Text, &Params) -> Option<Result<Reading, Refusal>>;

pub(super) const fn format(read: Reader) -> Format {
    Format { name: "ninefold", begins, read, write: Some(|position| position.to_string()) }
}

fn begins(line: &str) -> bool {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    line.starts_with(ENDLESS) || numbers(line).next().is_some_and(is_number)
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split('/').flat_map(words).filter(|word| !word.eq_ignore_ascii_case("rgb"))
}

pub(super) fn read(kind: Kind, text: &Text, options: &Params) -> Result<Reading, Refusal> {
    let text = text.joined(" ");
    let deck = match text.strip_prefix(ENDLESS) {
        Some(rest) => read_endless(kind, rest)?,
        None => Deck::Round(read_items(kind, &text)?),
    };
    Ok(Reading::new(resume(Sorter::new(kind, deck), options)?))
}

fn read_endless(kind: Kind, text: &str) -> Result<Deck, Refusal> {
    let (key, mix) = match text.strip_suffix(":balanced") {
        Some(key) if kind == Kind::Laundry => (key, Mix::Balanced),
        _ => (text, Mix::Uniform),
    };
    match key.parse() {
        Ok(key) => Ok(Deck::Endless { key, mix }),
        Err(_) => refuse!("“{ENDLESS}” must be followed by a number, not “{}”.", excerpt(text)),
    }
}

fn read_items(kind: Kind, text: &str) -> Result<Vec<Item>, Refusal> {
    let (width, range) = match kind {
        Kind::Laundry => (3, 0..=255),
        Kind::Grades => (1, 60..=100),
    };
    let mut values = Vec::new();
    for word in numbers(text) {
        let item = values.len() / width + 1;
        if item > *ROUND.end() {
            refuse!("A round has at most {} items.", ROUND.end());
        }
        match (word.parse().ok().filter(|value| range.contains(value)), kind) {
            (Some(value), _) => values.push(value),
            (None, Kind::Laundry) => refuse!(
                "“{}” in item {item} isn't a colour's component from 0 to 255.",
                excerpt(word)
            ),
            (None, Kind::Grades) => {
                refuse!("“{}” in item {item} isn't a score from 60 to 100.", excerpt(word))
            }
        }
    }
    let is_uneven = |part: &str| !numbers(part).count().is_multiple_of(width);
    if let Some(part) = text.split('/').find(|part| is_uneven(part)) {
        refuse!("“{}” isn't made of colours, which have three numbers each.", excerpt(part));
    }
    if values.is_empty() {
        refuse!("A round has at least one item.");
    }
    let item = |values: &[u8]| match *values {
        [red, green, blue] => Item::Swatch([red, green, blue]),
        _ => Item::Score(values[0]),
    };
    Ok(values.chunks(width).map(item).collect())
}

/// What [`resume`] reads.
pub(super) fn progress(sorter: &Sorter) -> Params {
    let Sorter { done, correct, incorrect, placings, .. } = sorter;
    if placings.is_empty() && done + incorrect == 0 {
        return Params::new();
    }
    let mut list = String::new();
    for placing in placings {
        // These dividers stay one character long, however often a save is escaped.
        let word = sorter.word(placing.target, placing.spot).replace('@', "*").replace(',', ".");
        list += &format!("{}-{word}_", placing.index);
    }
    let counts = Params::new().with("done", done).with("correct", correct);
    counts.with("incorrect", incorrect).with("placings", list)
}

fn resume(mut sorter: Sorter, options: &Params) -> Result<Sorter, Refusal> {
    let count = |name, range| options.number(name, range).map(Option::unwrap_or_default);
    sorter.done = count("done", 0..=sorter.round().unwrap_or(MOST))?;
    sorter.correct = count("correct", 0..=sorter.done)?;
    sorter.incorrect = count("incorrect", 0..=MOST)?;
    let room = sorter.round().map_or(REMEMBERED, |items| items * sorter.kind.targets().len());
    for entry in options.get("placings").unwrap_or_default().split_terminator('_') {
        let (index, word) = entry.split_once('-').unwrap_or_default();
        let earliest = sorter.placings.last().map_or(0, |last| last.index);
        let fits = |index: &usize| (earliest..=sorter.done).contains(index);
        let Some(index) = index.parse().ok().filter(fits).filter(|_| sorter.placings.len() < room)
        else {
            refuse!("The list of sorted items is damaged at “{}”.", excerpt(entry));
        };
        let placing = sorter.placing(index, &word.replace('*', "@").replace('.', ","))?;
        sorter.placings.push(placing);
    }
    Ok(sorter)
}

impl fmt::Display for Sorter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.deck {
            Deck::Endless { key, mix: Mix::Uniform } => write!(f, "{ENDLESS}{key}"),
            Deck::Endless { key, mix } => write!(f, "{ENDLESS}{key}:{}", MIXES[*mix as usize].0),
            Deck::Round(items) => {
                f.write_str(&items.iter().map(Item::to_string).collect::<Vec<_>>().join("/"))
            }
        }
    }
}
