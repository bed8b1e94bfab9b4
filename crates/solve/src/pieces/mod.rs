//! Solving, counting and dealing Nine Pieces, all by one backtracking [`Search`].
//!
//! Besides the tasks of every game there is `count`. It takes a `board`, and its details are the
//! [`Counts`] as `raw`, `up_to_rotation` and `distinct`; `solutions`, a board a line; and, for a
//! set with one solution, `effort` and `difficulty`.

mod census;
mod deal;
mod grade;
mod nearest;
mod route;
mod scout;
mod search;

pub use census::{Census, Counts, Tally};
pub use nearest::Nearest;
pub use search::{Event, Search};

use ninefold_core::pieces::{Deal, GAME};
use ninefold_core::{Params, Verdict};
use ninefold_protocol::pieces::Count;
use ninefold_protocol::{Dealt, Task};

use crate::job::{Started, Tasks};

pub(crate) const TASKS: Tasks = Tasks { game: &GAME, start };

fn start(request: &Params) -> Started {
    if let Some(Count(set)) = Count::read(request)? {
        return Ok(Box::new(Census::new(&set)));
    }
    Ok(match Task::read(&GAME, request)? {
        Task::Deal { options, seed } => start_deal(&options, &seed)?,
        Task::Solve(problem) => Box::new(Nearest::new(problem.typed()?)),
        Task::Hint(problem) => Box::new(nearest::Hint(Nearest::new(problem.typed()?))),
    })
}

fn start_deal(options: &Params, seed: &str) -> Started {
    if let Some(start) = GAME.deal(options, seed)? {
        let dealt = Dealt { start, minimum: None, line: String::new() };
        return Ok(Box::new(dealt.into_reply(Verdict::Best)));
    }
    let Deal::New(size, difficulty) = Deal::from_options(options)? else {
        unreachable!("the rules deal the classic set themselves");
    };
    Ok(Box::new(deal::Dealer::new(size, difficulty, seed)?))
}
