//! Ninefold's solvers, hints and costly generators, as resumable [`Job`]s.
//!
//! The page reaches them by name through [`start`]; the command and the lab use their types.

mod job;

pub mod lightup;
pub mod pieces;
pub mod puzzler;
pub mod sliding;
pub mod verify;

pub use job::{Flow, Job, SLICE};

use ninefold_core::{Game, Params, Position, Refusal, refuse};

/// Starts the job that a request asks for.
///
/// A request has a `game`, a `task` and the game's options. Every game has these tasks:
///
/// | Task | Also takes | Its reply has |
/// |---|---|---|
/// | `deal` | `seed` | the position, in `details` |
/// | `solve` | `board` | `moves` that win |
/// | `hint` | `board` | `moves` for one step, `cells` to mark, and the reason in `message` |
pub fn start(request: &Params) -> Result<Box<dyn Job>, Refusal> {
    let game = Game::named(request.get("game").unwrap_or_default())?;
    let task = request.get("task").unwrap_or_default();
    match game.name {
        "sliding" => sliding::start(task, request),
        "puzzler" => puzzler::start(task, request),
        "lightup" => lightup::start(task, request),
        "pieces" => pieces::start(task, request),
        _ => refuse!("{} has no solver.", game.title),
    }
}

/// The board that `seed` deals, with the solver's help where the game needs it.
pub fn deal(game: &Game, options: &Params, seed: &str) -> Result<Box<dyn Position>, Refusal> {
    if let Some(position) = game.deal(options, seed)? {
        return Ok(position);
    }
    let request = options.clone().with("game", game.name).with("task", "deal").with("seed", seed);
    let mut job = start(&request)?;
    job.finish();
    let reply = job.reply();
    if !reply.is_solved() {
        return Err(Refusal::new(reply.message));
    }
    game.restore(&reply.details)
}
