use std::ops::RangeInclusive;

use super::{Item, Kind, Shade, Sorter};
use crate::play::Options;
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

/// The options of a deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// How many items there are, or `None` for an endless game.
    pub round: Option<usize>,
    /// The mix that was asked for, if any was.
    pub mix: Option<Mix>,
}

impl Deal {
    /// The mix that suits the length of the game: balanced for a round, and else uniform.
    pub fn usual_mix(self) -> Mix {
        if self.round.is_some() { Mix::Balanced } else { Mix::Uniform }
    }
}

impl Options for Deal {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        let round = params.number("round", ROUND)?;
        let mix = params.choice("mix", &MIXES)?;
        Ok(Self { round, mix })
    }

    fn to_params(&self) -> Params {
        let mut params = Params::new();
        if let Some(round) = self.round {
            params.set("round", round);
        }
        if let Some(mix) = self.mix {
            params.set("mix", MIXES[mix as usize].0);
        }
        params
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
    let deal = Deal::from_params(options)?;
    let mix = match kind {
        Kind::Laundry => deal.mix.unwrap_or(deal.usual_mix()),
        Kind::Grades => Mix::Uniform,
    };
    let endless = Deck::Endless { key: Random::from_seed(seed).bits(), mix };
    let deck = match deal.round {
        Some(count) => Deck::Round((0..count).filter_map(|at| endless.item(kind, at)).collect()),
        None => endless,
    };
    Ok(Some(Box::new(Sorter::new(kind, deck))))
}
