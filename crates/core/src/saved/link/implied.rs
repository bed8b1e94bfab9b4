//! Links to a day's puzzle and to a level. Each stands for a seed and the options of its deal.

use super::LinkSettings;
use crate::{Game, Params, Refusal, refuse};

/// The parameters that deal the daily puzzle or the level of `settings`, the same for everybody.
pub(super) fn by(game: &Game, settings: &LinkSettings) -> Result<Option<Params>, Refusal> {
    let deal = match (settings.daily, settings.level) {
        (None, None) => None,
        (Some(_), Some(_)) => refuse!("Give “daily” or “level”, not both."),
        (Some(day), None) => {
            let Some(week) = game.week else { refuse!("{} has no daily puzzle.", game.title) };
            Some(Params::parse(week[day.weekday()]).with("seed", format!("daily/{day}")))
        }
        (None, Some(level)) => game.levels.lines().nth(level - 1).map(Params::parse),
    };
    Ok(deal.map(|deal| deal.with("shared", 1)))
}

/// `params` with what their `settings` imply, unless they ask for another board.
pub(super) fn spelled_out(
    game: &Game,
    settings: &LinkSettings,
    params: Params,
) -> Result<Params, Refusal> {
    let Some(implied) = by(game, settings)? else { return Ok(params) };
    let differs = |name: &&&str| params.get(name).is_some_and(|it| implied.get(name) != Some(it));
    match ["board", "seed"].iter().chain(game.options).find(differs) {
        None => Ok(params.and(&implied)),
        Some(name) if settings.level.is_some() => {
            refuse!("A level has its own board, so “{name}” can't be given with it.")
        }
        Some(name) => {
            refuse!("The date chooses a daily puzzle's board, so “{name}” can't be given with it.")
        }
    }
}
