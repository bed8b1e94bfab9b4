//! Solving, counting and dealing Nine Pieces, all by one backtracking [`Search`].
//!
//! Besides the tasks of every game there is `count`. It takes a `board`, and its details are the
//! [`Counts`] as `raw`, `up_to_rotation` and `distinct`; `solutions`, a board a line; and, for a set
//! with one solution, `effort` and `difficulty`.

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

use ninefold_core::pieces::{Deal, GAME, Pieces};
use ninefold_core::text::excerpt;
use ninefold_core::{Params, Refusal, Reply, Verdict, refuse};

use crate::Job;

pub(crate) fn start(task: &str, request: &Params) -> Result<Box<dyn Job>, Refusal> {
    let position = || GAME.restore(request);
    Ok(match task {
        "deal" => start_deal(request)?,
        "solve" => Box::new(Nearest::new(position()?.of())),
        "hint" => Box::new(nearest::Hint(Nearest::new(position()?.of()))),
        "count" => Box::new(Census::new(position()?.of::<Pieces>().board())),
        _ => refuse!("There is no task “{}”.", excerpt(task)),
    })
}

fn start_deal(request: &Params) -> Result<Box<dyn Job>, Refusal> {
    let seed = request.get("seed").unwrap_or_default();
    let details = GAME.deal(request, seed)?.map(|position| position.to_params());
    Ok(match Deal::from_options(request)? {
        Deal::New(size, difficulty) => Box::new(deal::Dealer::new(size, difficulty, seed)?),
        Deal::Classic => {
            let details = details.unwrap_or_default();
            Box::new(Reply { verdict: Verdict::Best, details, ..Reply::default() })
        }
    })
}
