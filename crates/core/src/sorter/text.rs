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
    let mut numbers =
        line.split('/').flat_map(words).filter(|word| !word.eq_ignore_ascii_case("rgb"));
    line.starts_with(ENDLESS) || numbers.next().is_some_and(is_number)
}

pub(super) fn reading(kind: Kind, deck: Deck, options: &Params) -> Result<Reading, Refusal> {
    Ok(Reading::new(resume(Sorter::new(kind, deck), options)?))
}

/// Reads a round or an endless game as Ninefold writes it.
pub(super) fn read_own(
    kind: Kind,
    text: &str,
    options: &Params,
) -> Option<Result<Reading, Refusal>> {
    if text.starts_with(ENDLESS) {
        return read_endless(kind, text, options).filter(|_| !text.contains(char::is_whitespace));
    }
    let item = |text: &str| {
        let values: Vec<u8> = text.split(',').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let fits =
            matches!((kind, &values[..]), (Kind::Laundry, [_, _, _]) | (Kind::Grades, [60..=100]));
        fits.then(|| Item::of(&values))
    };
    let items: Vec<Item> = text.split('/').map(item).collect::<Option<_>>()?;
    ROUND.contains(&items.len()).then(|| reading(kind, Deck::Round(items), options))
}

pub(super) fn read_endless(
    kind: Kind,
    text: &str,
    options: &Params,
) -> Option<Result<Reading, Refusal>> {
    let text = text.strip_prefix(ENDLESS)?;
    let (key, mix) = match text.strip_suffix(":balanced") {
        Some(key) if kind == Kind::Laundry => (key, Mix::Balanced),
        _ => (text, Mix::Uniform),
    };
    Some(match key.parse() {
        Ok(key) => reading(kind, Deck::Endless { key, mix }, options),
        Err(_) => Err(Refusal::new(format!(
            "“{ENDLESS}” must be followed by a number, not “{}”.",
            excerpt(text)
        ))),
    })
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
