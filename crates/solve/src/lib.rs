//! Ninefold's solvers, hints and costly generators, as resumable [`Job`]s.
//!
//! The page reaches them by name through [`start`]; the command and the lab use their types.

mod class;
mod job;

pub mod lightup;
pub mod pieces;
pub mod puzzler;
pub mod sliding;
pub mod verify;

pub use job::{Flow, Job, SLICE};

use job::Tasks;
use ninefold_core::{Game, Params, Position, Refusal, refuse};
use ninefold_protocol::{Dealt, Question, Replay, Request};

/// Every game that has a solver.
static SOLVERS: &[Tasks] = &[sliding::TASKS, puzzler::TASKS, lightup::TASKS, pieces::TASKS];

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
    if let Some(job) = class::start(request)? {
        return Ok(job);
    }
    if let Some(replay) = Replay::read(request)? {
        return Ok(Box::new(replay.reply()));
    }
    let game = Game::named(request.get("game").unwrap_or_default())?;
    match SOLVERS.iter().find(|solver| solver.game == game) {
        Some(solver) => (solver.start)(request),
        None => refuse!("{} has no solver.", game.title),
    }
}

/// The board that `seed` deals, with the solver's help where the game needs it.
pub fn deal(game: &Game, options: &Params, seed: &str) -> Result<Box<dyn Position>, Refusal> {
    if let Some(position) = game.deal(options, seed)? {
        return Ok(position);
    }
    let request = Request::deal(Game::named(game.name)?, options.clone(), seed);
    let mut job = start(&request.to_params())?;
    job.finish();
    Ok(Dealt::from_reply(game, job.reply())?.start)
}
