//! Puzzler's solver: a way to clear a board or a proof that there is none, or a high score.
//!
//! Beside the usual fields, `solve` and `hint` take `aim` (`clear` or `points`) and `known`: moves
//! that may already do what is asked. A hint's `moves` are the whole line, so that later hints can
//! keep to it, and a deal's `moves` clear its board.
//!
//! One more task, `rewind`, takes the starting `board`, the moves `played` on it and perhaps a
//! `known` line from the start. Its reply says in `details` how many of the moves to `keep`, and
//! its `moves` clear the board from there.

mod beam;
mod column;
mod deal;
mod layer;
mod outlook;
mod rewind;
mod search;

pub use search::{Aim, Search};

use ninefold_core::puzzler::GAME;
use ninefold_core::text::excerpt;
use ninefold_core::{Params, Refusal, refuse};

use crate::Job;

pub(crate) fn start(task: &str, request: &Params) -> Result<Box<dyn Job>, Refusal> {
    let text = |name| request.get(name).unwrap_or_default();
    let aims = [("clear", Aim::Clear), ("points", Aim::Points)];
    let aim = request.choice("aim", &aims)?.unwrap_or(Aim::Clear);
    let position = || GAME.restore(request);
    Ok(match task {
        "deal" => Box::new(deal::Deal::new(request, text("seed"))?),
        "solve" | "hint" => Box::new(Search::new(position()?.of(), aim).knowing(text("known"))),
        "rewind" => Box::new(rewind::Rewind::new(position()?.of(), text("played"), text("known"))?),
        _ => refuse!("There is no task “{}”.", excerpt(task)),
    })
}
