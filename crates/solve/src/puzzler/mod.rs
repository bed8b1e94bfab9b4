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
mod clutter;
mod column;
mod deal;
mod layer;
mod novelty;
mod outlook;
mod rewind;
mod search;

pub use search::{Aim, Search};

use ninefold_core::Params;
use ninefold_core::puzzler::GAME;
use ninefold_protocol::puzzler::Rewind;
use ninefold_protocol::{self as protocol, Task};

use crate::job::{Started, Tasks, seat};

pub(crate) const TASKS: Tasks = Tasks { game: &GAME, start };

fn start(request: &Params) -> Started {
    let aim = match protocol::Aim::read(request)? {
        protocol::Aim::Win => Aim::Clear,
        protocol::Aim::Points => Aim::Points,
    };
    if let Some(question) = Rewind::read(request)? {
        return Ok(Box::new(rewind::Rewind::new(&question)?));
    }
    Ok(match Task::read(&GAME, request)? {
        Task::Deal { options, seed } => Box::new(deal::Deal::new(&options, &seed)?),
        Task::Solve(problem) | Task::Hint(problem) => Box::new(
            Search::new(problem.typed()?, aim).seated(seat(request)?).knowing(&problem.known),
        ),
    })
}
