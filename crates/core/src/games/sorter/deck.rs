use std::fmt;
use std::ops::RangeInclusive;

use super::{Shade, SorterItem, SorterKind};
use crate::play::Options;
use crate::text::excerpt;
use crate::{Params, Random, Refusal, refuse};

/// How many items a round may have.
pub(super) const ROUND: RangeInclusive<usize> = 1..=100;

pub(super) const ENDLESS: &str = "endless:";

const MIXES: [(&str, Mix); 2] = [("uniform", Mix::Uniform), ("balanced", Mix::Balanced)];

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
pub struct DealOptions {
    /// How many items there are, or `None` for an endless game.
    pub round: Option<usize>,
    /// The mix that was asked for, if any was.
    pub mix: Option<Mix>,
}

impl DealOptions {
    /// The mix that suits the length of the game: balanced for a round, and else uniform.
    pub fn usual_mix(self) -> Mix {
        if self.round.is_some() { Mix::Balanced } else { Mix::Uniform }
    }
}

impl Options for DealOptions {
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

/// Where the items come from. It displays as `0,0,0/250,240,231`, `62/90` or `endless:KEY`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Deck {
    Round(Vec<SorterItem>),
    /// Each item is drawn from the key and its own number, so that none has to be stored.
    Endless {
        key: u32,
        mix: Mix,
    },
}

impl Deck {
    /// Reads a deck as it displays.
    pub fn parse(kind: SorterKind, text: &str) -> Result<Self, Refusal> {
        if let Some(text) = text.strip_prefix(ENDLESS) {
            let (key, mix) = match text.strip_suffix(":balanced") {
                Some(key) if kind == SorterKind::Laundry => (key, Mix::Balanced),
                _ => (text, Mix::Uniform),
            };
            let Ok(key) = key.parse() else {
                refuse!("“{ENDLESS}” must be followed by a number, not “{}”.", excerpt(text));
            };
            return Ok(Self::Endless { key, mix });
        }
        let item = |text: &str| {
            let values: Vec<u8> =
                text.split(',').map(|it| it.parse().ok()).collect::<Option<_>>()?;
            let fits = matches!(
                (kind, &values[..]),
                (SorterKind::Laundry, [_, _, _]) | (SorterKind::Grades, [60..=100])
            );
            fits.then(|| SorterItem::of(&values))
        };
        match text.split('/').map(item).collect::<Option<Vec<_>>>() {
            Some(items) if ROUND.contains(&items.len()) => Ok(Self::Round(items)),
            _ => refuse!("“{}” isn't 1 to 100 items with “/” between them.", excerpt(text)),
        }
    }

    pub fn item(&self, kind: SorterKind, index: usize) -> Option<SorterItem> {
        let (key, mix) = match self {
            Self::Round(items) => return items.get(index).copied(),
            Self::Endless { key, mix } => (key, mix),
        };
        let mut random = Random::from_seed(&format!("{key}/{index}"));
        Some(match kind {
            SorterKind::Laundry if index == 0 => SorterItem::Swatch([0; 3]),
            SorterKind::Laundry => SorterItem::Swatch(mix.draw(&mut random)),
            SorterKind::Grades => SorterItem::Score(60 + random.below(41) as u8),
        })
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Endless { key, mix: Mix::Uniform } => write!(f, "{ENDLESS}{key}"),
            Self::Endless { key, mix } => write!(f, "{ENDLESS}{key}:{}", MIXES[*mix as usize].0),
            Self::Round(items) => {
                f.write_str(&items.iter().map(SorterItem::to_string).collect::<Vec<_>>().join("/"))
            }
        }
    }
}
