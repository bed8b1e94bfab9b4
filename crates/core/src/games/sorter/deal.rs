use super::deck::Deck;
use super::{DealOptions, Mix, Sorter, SorterKind};
use crate::play::Options;
use crate::{Params, Position, Random, Refusal};

pub(super) fn deal(
    kind: SorterKind,
    options: &Params,
    seed: &str,
) -> Result<Option<Box<dyn Position>>, Refusal> {
    let deal = DealOptions::from_params(options)?;
    let mix = match kind {
        SorterKind::Laundry => deal.mix.unwrap_or(deal.usual_mix()),
        SorterKind::Grades => Mix::Uniform,
    };
    let endless = Deck::Endless { key: Random::from_seed(seed).bits(), mix };
    let deck = match deal.round {
        Some(count) => Deck::Round((0..count).filter_map(|at| endless.item(kind, at)).collect()),
        None => endless,
    };
    Ok(Some(Box::new(Sorter::new(kind, deck))))
}
