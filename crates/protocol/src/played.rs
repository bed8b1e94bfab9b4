use ninefold_core::{Game, Params, Refusal, Round};

use crate::Problem;
use crate::request::{addressed, task_name};

/// A game as it went, for a solver to look back over.
pub struct Played {
    /// Its start, and perhaps a known way to win from there.
    pub problem: Problem,
    /// The moves that were made, with spaces between them.
    pub moves: String,
}

impl Played {
    /// The task of a game's review.
    pub(crate) const REVIEW: &str = "review";

    pub(crate) fn of(round: &Round) -> Self {
        let start = round.play.start().clone();
        let problem = Problem { known: round.line().into(), ..Problem::new(start) };
        let moves: Vec<&str> = round.play.words().collect();
        Self { problem, moves: moves.join(" ") }
    }

    /// The game in `request`, if that sets this `task`.
    pub(crate) fn read(request: &Params, game: &Game, task: &str) -> Result<Option<Self>, Refusal> {
        if task_name(request) != task {
            return Ok(None);
        }
        let moves = request.get("played").unwrap_or_default().into();
        Ok(Some(Self { problem: Problem::read(game, request)?, moves }))
    }

    pub(crate) fn to_params(&self, game: &Game, task: &str) -> Params {
        addressed(self.problem.to_params().with("played", &self.moves), game, task)
    }
}
