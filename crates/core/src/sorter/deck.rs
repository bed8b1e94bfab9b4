use std::ops::RangeInclusive;

use super::{Item, Kind, Shade, Sorter};
use crate::{Params, Position, Random, Refusal};

/// How many items a round may have.
pub(super) const ROUND: RangeInclusive<usize> = 1..=100;

pub(super) const MIXES: [(&str, Mix); 2] = [("uniform", Mix::Uniform), ("balanced", Mix::Balanced)];

/// How colours are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    /// Every colour is as likely as any other, so that 87% are neither dark nor white.
    Uniform,
    /// Each class comes a third of the time, and is uniform within itself.
    Balanced,
}

impl Mix {
    /// A random colour.
    pub fn draw(self, random: &mut Random) -> [u8; 3] {
        let wanted = (self == Self::Balanced).then(|| Shade::ALL[random.below(3)]);
        // Rejection keeps a class uniform. Whites, the rarest, take 134 tries on average.
        loop {
            let [_, color @ ..] = random.bits().to_be_bytes();
            if wanted.is_none_or(|shade| shade == Shade::of(color)) {
                return color;
            }
        }
    }

    /// How many draws in 10,000 are expected to be of `shade`.
    pub fn expected(self, shade: Shade) -> usize {
        match self {
            Self::Uniform => [75, 1224, 8701][shade as usize],
            Self::Balanced => 3333,
        }
    }
}

/// Where the items come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Deck {
    Round(Vec<Item>),
    /// Each item is drawn from the key and its own number, so that none has to be stored.
    Endless {
        key: u32,
        mix: Mix,
    },
}

impl Deck {
    pub fn item(&self, kind: Kind, index: usize) -> Option<Item> {
        let (key, mix) = match self {
            Self::Round(items) => return items.get(index).copied(),
            Self::Endless { key, mix } => (key, mix),
        };
        let mut random = Random::from_seed(&format!("{key}/{index}"));
        Some(match kind {
            Kind::Laundry if index == 0 => Item::Swatch([0; 3]),
            Kind::Laundry => Item::Swatch(mix.draw(&mut random)),
            Kind::Grades => Item::Score(60 + random.below(41) as u8),
        })
    }
}

pub(super) fn deal(
    kind: Kind,
    options: &Params,
    seed: &str,
) -> Result<Option<Box<dyn Position>>, Refusal> {
    let round = options.number("round", ROUND)?;
    let usual = if round.is_some() { Mix::Balanced } else { Mix::Uniform };
    let mix = options.choice("mix", &MIXES)?.unwrap_or(usual);
    let mix = if kind == Kind::Laundry { mix } else { Mix::Uniform };
    let endless = Deck::Endless { key: Random::from_seed(seed).bits(), mix };
    let deck = match round {
        Some(count) => Deck::Round((0..count).filter_map(|at| endless.item(kind, at)).collect()),
        None => endless,
    };
    Ok(Some(Box::new(Sorter::new(kind, deck))))
}
