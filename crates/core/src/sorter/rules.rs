use super::deck::{Deal, Deck};
use super::{Item, Kind, text};
use crate::play::{Play, sealed};
use crate::text::excerpt;
use crate::{Params, Refusal, Status, refuse};

/// How many placings an endless game remembers, so that its save stays small.
pub(super) const REMEMBERED: usize = 40;

/// How high a count may go. No game gets this far, but a link can claim to have.
pub(super) const MOST: usize = 1_000_000_000;

/// The move that drops a score outside every bin.
const OUTSIDE: &str = "out";

/// A move: the item is let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Toss {
    /// Where it falls, as an index into [`Kind::targets`], or `None` outside them all.
    pub target: Option<usize>,
    /// The very place, as in [`Placing::spot`]. Only a score stays where it falls.
    pub spot: Option<(u8, u8)>,
}

impl Toss {
    /// The move that drops the item into `target`, at `spot`.
    pub fn new(target: Option<usize>, spot: Option<(u8, u8)>) -> Self {
        Self { target, spot }
    }
}

impl Kind {
    /// Whether this sorter has such a move.
    fn allows(self, Toss { target, spot }: Toss) -> bool {
        let has_target = target.is_none_or(|target| target < self.targets().len());
        let has_spot = spot.is_none_or(|(x, y)| x < 100 && y < 100);
        let is_plain = target.is_some() && spot.is_none();
        has_target && has_spot && (is_plain || self == Self::Grades)
    }
}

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
        let item = self.item_at(index)?;
        let Toss { target, spot } = self.read_toss(word)?;
        Ok(Placing { index, item, target, spot })
    }

    fn item_at(&self, index: usize) -> Result<Item, Refusal> {
        self.deck.item(self.kind, index).ok_or_else(|| Refusal::new("The round is over."))
    }

    fn read_toss(&self, word: &str) -> Result<Toss, Refusal> {
        let targets = self.kind.targets();
        match parse_toss(word, targets) {
            Some(toss) if self.kind.allows(toss) => Ok(toss),
            _ => refuse!("“{}” isn't one of {}.", excerpt(word), targets.join(", ")),
        }
    }
}

/// Reads `B`, `B@40,65` or `out@10,90`.
fn parse_toss(word: &str, targets: &[&str]) -> Option<Toss> {
    let (name, spot) = match word.split_once('@') {
        Some((name, place)) => {
            let (x, y) = place.split_once(',')?;
            let x = x.parse().ok()?;
            let y = y.parse().ok()?;
            (name, Some((x, y)))
        }
        None => (word, None),
    };
    let target = targets.iter().position(|target| target.eq_ignore_ascii_case(name));
    (target.is_some() || name == OUTSIDE).then_some(Toss { target, spot })
}

impl sealed::Sealed for Sorter {}

impl Play for Sorter {
    type Move = Toss;
    type Options = Deal;
    type Setup = ();

    fn read_move(&self, word: &str) -> Result<Toss, Refusal> {
        self.item_at(self.done)?;
        self.read_toss(word)
    }

    fn write_move(&self, toss: Toss) -> String {
        self.word(toss.target, toss.spot)
    }

    fn make(&mut self, toss: Toss) -> Result<(), Refusal> {
        if !self.kind.allows(toss) {
            refuse!("The item can't be dropped there.");
        }
        let item = self.item_at(self.done)?;
        let placing = Placing { index: self.done, item, target: toss.target, spot: toss.spot };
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

    /// The share of a round's items that were right at the first try. An endless game earns none.
    fn marks(&self) -> usize {
        let missed = self.mistakes().filter(|mistake| mistake.index < self.done).count();
        self.round().map_or(0, |count| self.done.saturating_sub(missed) * 100 / count)
    }

    fn may_return_to(&self, earlier: &Self) -> bool {
        // A score that fell outside counts as neither correct nor incorrect, but it is lost.
        let faults = |sorter: &Self| (sorter.incorrect, sorter.done - sorter.correct);
        self.is_endless() || faults(self) == faults(earlier)
    }

    fn is_endless(&self) -> bool {
        self.round().is_none()
    }
}
