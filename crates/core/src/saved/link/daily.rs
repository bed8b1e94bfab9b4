//! The link to a day's puzzle. It stands for a seed and the options of that day of the week.

use crate::{Day, Game, Params, Refusal, refuse};

/// The parameters that deal the puzzle of `day`, the same for everybody.
pub(super) fn implied(game: &Game, day: Day) -> Result<Params, Refusal> {
    let Some(week) = game.week else { refuse!("{} has no daily puzzle.", game.title) };
    Ok(Params::parse(week[day.weekday()]).with("seed", format!("daily/{day}")).with("shared", 1))
}

/// `params` with what `day` implies, unless they ask for another board.
pub(super) fn spelled_out(game: &Game, day: Day, params: Params) -> Result<Params, Refusal> {
    let implied = implied(game, day)?;
    for name in ["board", "seed"].iter().chain(game.options) {
        if params.get(name).is_some_and(|value| implied.get(name) != Some(value)) {
            refuse!("The date chooses a daily puzzle's board, so “{name}” can't be given with it.");
        }
    }
    Ok(params.and(&implied))
}
