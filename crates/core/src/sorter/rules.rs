use super::deck::Deck;
use super::{Item, Kind, text};
use crate::text::excerpt;
use crate::{Params, Position, Refusal, Status, refuse};

/// How many placings an endless game remembers, so that its save stays small.
pub(super) const REMEMBERED: usize = 40;

/// How high a count may go. No game gets this far, but a link can claim to have.
pub(super) const MOST: usize = 1_000_000_000;

/// The move that drops a score outside every bin.
const OUTSIDE: &str = "out";

/// An item that was let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// How many items came before it.
    pub index: usize,
    /// The item.
    pub item: Item,
    /// Where it fell, as an index into [`Kind::targets`], or `None` outside them all.
    pub target: Option<usize>,
    /// The very place, in hundredths across and down its target, or the table if it has none.
    pub spot: Option<(u8, u8)>,
}

impl Placing {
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
    pub(super) kind: Kind,
    pub(super) deck: Deck,
    pub(super) done: usize,
    pub(super) correct: usize,
    pub(super) incorrect: usize,
    pub(super) placings: Vec<Placing>,
}

impl Sorter {
    pub(super) fn new(kind: Kind, deck: Deck) -> Self {
        Self { kind, deck, done: 0, correct: 0, incorrect: 0, placings: Vec::new() }
    }

    /// Which sorter this is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The item to sort now, unless the round is over.
    pub fn item(&self) -> Option<Item> {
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
    pub fn placings(&self) -> &[Placing] {
        &self.placings
    }

    /// The first placing of each item, where that wasn't right.
    pub fn mistakes(&self) -> impl Iterator<Item = &Placing> {
        let tries = self.placings.chunk_by(|a, b| a.index == b.index);
        tries.filter_map(|tries| tries.iter().find(|placing| !placing.is_right()))
    }

    /// The move that drops the item into `target`, at `spot`.
    pub fn word(&self, target: Option<usize>, spot: Option<(u8, u8)>) -> String {
        let name = target.map_or(OUTSIDE, |target| self.kind.targets()[target]);
        match spot.filter(|_| self.kind == Kind::Grades) {
            Some((x, y)) => format!("{name}@{x},{y}"),
            None => name.into(),
        }
    }

    /// What the move `word` would do with item number `index`.
    pub(super) fn placing(&self, index: usize, word: &str) -> Result<Placing, Refusal> {
        let Some(item) = self.deck.item(self.kind, index) else {
            refuse!("The round is over.");
        };
        let (name, place) = word.split_once('@').map_or((word, None), |(a, b)| (a, Some(b)));
        let (targets, stays) = (self.kind.targets(), self.kind == Kind::Grades);
        let target = targets.iter().position(|target| target.eq_ignore_ascii_case(name));
        let hundredths = |text: &str| text.parse().ok().filter(|&part: &u8| part < 100);
        let spot = place.and_then(|place| place.split_once(',')).filter(|_| stays);
        let spot = spot.and_then(|(x, y)| hundredths(x).zip(hundredths(y)));
        if spot.is_some() != place.is_some() || (target.is_none() && !(stays && name == OUTSIDE)) {
            refuse!("“{}” isn't one of {}.", excerpt(word), targets.join(", "));
        }
        Ok(Placing { index, item, target, spot })
    }
}

impl Position for Sorter {
    fn play(&mut self, word: &str) -> Result<(), Refusal> {
        let placing = self.placing(self.done, word)?;
        if self.done.max(self.incorrect) == MOST {
            refuse!("This game can't go on any further.");
        }
        self.correct += usize::from(placing.is_right());
        self.incorrect += usize::from(!placing.is_right() && placing.target.is_some());
        self.done += usize::from(placing.is_right() || self.kind == Kind::Grades);
        self.placings.retain(|earlier| *earlier != placing);
        self.placings.push(placing);
        if self.is_endless() && self.placings.len() > REMEMBERED {
            self.placings.remove(0);
        }
        Ok(())
    }

    fn status(&self) -> Status {
        if self.round() == Some(self.done) { Status::Won } else { Status::Playing }
    }

    fn options(&self) -> Params {
        text::progress(self)
    }

    fn boxed(&self) -> Box<dyn Position> {
        Box::new(self.clone())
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
