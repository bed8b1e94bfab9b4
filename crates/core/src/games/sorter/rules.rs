use std::fmt;

use super::deck::{DealOptions, Deck};
use super::{SorterItem, SorterKind};
use crate::play::Play;
use crate::text::{excerpt, pair};
use crate::{Params, Position, Refusal, Status, refuse};

/// How many placings an endless game remembers, so that its save stays small.
const REMEMBERED: usize = 40;

/// How high a count may go. No game gets this far, but a link can claim to have.
const MOST: usize = 1_000_000_000;

/// The move that drops a score outside every bin.
const OUTSIDE: &str = "out";

/// Why an item can't be let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SortError {
    /// This sorter has no such target or spot.
    #[error("The item can't be dropped there.")]
    NoSuchTarget,
    /// No item is left.
    #[error("The round is over.")]
    RoundOver,
    /// A count is as high as it may go.
    #[error("This game can't go on any further.")]
    CountLimit,
}

/// A move: the item is let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortMove {
    /// Where it falls, as an index into [`SorterKind::targets`], or `None` outside them all.
    pub target: Option<usize>,
    /// The very place, as in [`SortedItem::spot`]. Only a score stays where it falls.
    pub spot: Option<(u8, u8)>,
}

impl SortMove {
    /// The move that drops the item into `target`, at `spot`.
    pub fn new(target: Option<usize>, spot: Option<(u8, u8)>) -> Self {
        Self { target, spot }
    }
}

impl SorterKind {
    /// Whether this sorter has such a move.
    fn allows(self, SortMove { target, spot }: SortMove) -> bool {
        let has_target = target.is_none_or(|target| target < self.targets().len());
        let has_spot = spot.is_none_or(|(x, y)| x < 100 && y < 100);
        let is_plain = target.is_some() && spot.is_none();
        has_target && has_spot && (is_plain || self == Self::Grades)
    }
}

/// An item that was let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortedItem {
    /// How many items came before it.
    pub index: usize,
    /// The item.
    pub item: SorterItem,
    /// Where it fell, as an index into [`SorterKind::targets`], or `None` outside them all.
    pub target: Option<usize>,
    /// The very place, in hundredths across and down its target, or the table if it has none.
    pub spot: Option<(u8, u8)>,
}

impl SortedItem {
    /// Whether the item fell where it belongs.
    pub fn is_right(&self) -> bool {
        self.target == Some(self.item.target())
    }
}

/// A sorter's items and what has become of them.
///
/// A move is a target's name. A score may also go `out`, and its move may say where it fell:
/// `B@40,65`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sorter {
    kind: SorterKind,
    deck: Deck,
    done: usize,
    correct: usize,
    incorrect: usize,
    placings: Vec<SortedItem>,
}

impl Sorter {
    pub(super) fn new(kind: SorterKind, deck: Deck) -> Self {
        Self { kind, deck, done: 0, correct: 0, incorrect: 0, placings: Vec::new() }
    }

    /// The game on `deck`, with what [`Position::options`] says has been sorted.
    pub(super) fn with_options(
        kind: SorterKind,
        deck: Deck,
        options: &Params,
    ) -> Result<Self, Refusal> {
        let mut sorter = Self::new(kind, deck);
        let count = |name, range| options.number(name, range).map(Option::unwrap_or_default);
        sorter.done = count("done", 0..=sorter.round().unwrap_or(MOST))?;
        sorter.correct = count("correct", 0..=sorter.done)?;
        sorter.incorrect = count("incorrect", 0..=MOST)?;
        let room = sorter.round().map_or(REMEMBERED, |items| items * sorter.kind.targets().len());
        for entry in options.get("placings").unwrap_or_default().split_terminator('_') {
            let (index, word) = entry.split_once('-').unwrap_or_default();
            let earliest = sorter.placings.last().map_or(0, |last| last.index);
            let fits = |index: &usize| (earliest..=sorter.done).contains(index);
            let Some(index) =
                index.parse().ok().filter(fits).filter(|_| sorter.placings.len() < room)
            else {
                refuse!("The list of sorted items is damaged at “{}”.", excerpt(entry));
            };
            let item = sorter.item_at(index)?;
            let SortMove { target, spot } =
                sorter.read_sort_move(&word.replace('*', "@").replace('.', ","))?;
            sorter.placings.push(SortedItem { index, item, target, spot });
        }
        Ok(sorter)
    }

    pub(super) fn parse(kind: SorterKind, text: &str, options: &Params) -> Result<Self, Refusal> {
        Self::with_options(kind, Deck::parse(kind, text)?, options)
    }

    /// Which sorter this is.
    pub fn kind(&self) -> SorterKind {
        self.kind
    }

    /// The item to sort now, unless the round is over.
    pub fn item(&self) -> Option<SorterItem> {
        self.deck.item(self.kind, self.done)
    }

    /// How many items came before the one to sort now.
    pub fn done(&self) -> usize {
        self.done
    }

    /// How many items the round has, unless the game is endless.
    pub fn round(&self) -> Option<usize> {
        match &self.deck {
            Deck::Round(items) => Some(items.len()),
            Deck::Endless { .. } => None,
        }
    }

    /// How often an item fell into its own target.
    pub fn correct(&self) -> usize {
        self.correct
    }

    /// How often an item fell into another target.
    pub fn incorrect(&self) -> usize {
        self.incorrect
    }

    /// What fell where, oldest first: in a round all of it, and in an endless game the latest. The
    /// same mistake made again is listed once.
    pub fn placings(&self) -> &[SortedItem] {
        &self.placings
    }

    /// The first placing of each item, where that wasn't right.
    pub fn mistakes(&self) -> impl Iterator<Item = &SortedItem> {
        let tries = self.placings.chunk_by(|a, b| a.index == b.index);
        tries.filter_map(|tries| tries.iter().find(|placing| !placing.is_right()))
    }

    /// The move that drops the item into `target`, at `spot`.
    pub fn word(&self, target: Option<usize>, spot: Option<(u8, u8)>) -> String {
        let name = target.map_or(OUTSIDE, |target| self.kind.targets()[target]);
        match spot.filter(|_| self.kind == SorterKind::Grades) {
            Some((x, y)) => format!("{name}@{x},{y}"),
            None => name.into(),
        }
    }

    fn item_at(&self, index: usize) -> Result<SorterItem, SortError> {
        self.deck.item(self.kind, index).ok_or(SortError::RoundOver)
    }

    fn read_sort_move(&self, word: &str) -> Result<SortMove, Refusal> {
        let targets = self.kind.targets();
        match parse_move(word, targets) {
            Some(step) if self.kind.allows(step) => Ok(step),
            _ => refuse!("“{}” isn't one of {}.", excerpt(word), targets.join(", ")),
        }
    }
}

/// Reads `B`, `B@40,65` or `out@10,90`.
fn parse_move(word: &str, targets: &[&str]) -> Option<SortMove> {
    let (name, spot) = match word.split_once('@') {
        Some((name, place)) => (name, Some(pair(place)?)),
        None => (word, None),
    };
    let target = targets.iter().position(|target| target.eq_ignore_ascii_case(name));
    (target.is_some() || name == OUTSIDE).then_some(SortMove { target, spot })
}

impl Play for Sorter {
    type Move = SortMove;
    type Error = SortError;
    type Options = DealOptions;
    type Setup = ();

    fn read_move(&self, word: &str) -> Result<SortMove, Refusal> {
        // Any word after the last item is one too many, whether or not it names a target.
        self.read_sort_move(word).or_else(|unread| {
            self.item_at(self.done)?;
            Err(unread)
        })
    }

    fn write_move(&self, step: SortMove) -> String {
        self.word(step.target, step.spot)
    }

    fn make(&mut self, step: SortMove) -> Result<(), SortError> {
        if !self.kind.allows(step) {
            return Err(SortError::NoSuchTarget);
        }
        let item = self.item_at(self.done)?;
        let placing = SortedItem { index: self.done, item, target: step.target, spot: step.spot };
        if self.done.max(self.incorrect) == MOST {
            return Err(SortError::CountLimit);
        }
        self.correct += usize::from(placing.is_right());
        self.incorrect += usize::from(!placing.is_right() && placing.target.is_some());
        self.done += usize::from(placing.is_right() || self.kind == SorterKind::Grades);
        self.placings.retain(|earlier| *earlier != placing);
        self.placings.push(placing);
        if self.is_endless() && self.placings.len() > REMEMBERED {
            self.placings.remove(0);
        }
        Ok(())
    }
}

impl Position for Sorter {
    fn status(&self) -> Status {
        if self.round() == Some(self.done) { Status::Won } else { Status::Playing }
    }

    fn options(&self) -> Params {
        let Self { done, correct, incorrect, placings, .. } = self;
        if placings.is_empty() && done + incorrect == 0 {
            return Params::new();
        }
        let mut list = String::new();
        for placing in placings {
            // These dividers stay one character long, however often a save is escaped.
            let word = self.word(placing.target, placing.spot).replace('@', "*").replace(',', ".");
            list += &format!("{}-{word}_", placing.index);
        }
        let counts = Params::new().with("done", done).with("correct", correct);
        counts.with("incorrect", incorrect).with("placings", list)
    }

    /// The share of a round's items that were right at the first try. An endless game earns none.
    fn marks(&self) -> usize {
        let missed = self.mistakes().filter(|mistake| mistake.index < self.done).count();
        self.round().map_or(0, |count| self.done.saturating_sub(missed) * 100 / count)
    }

    fn may_return_to(&self, earlier: &dyn Position) -> bool {
        // A score that fell outside counts as neither correct nor incorrect, but it is lost.
        let faults = |sorter: &Self| (sorter.incorrect, sorter.done - sorter.correct);
        self.is_endless() || faults(self) == faults(earlier.of())
    }

    fn is_endless(&self) -> bool {
        self.round().is_none()
    }
}

impl fmt::Display for Sorter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deck.fmt(f)
    }
}
