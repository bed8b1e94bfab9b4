//! What only Puzzler's solver is asked.

use ninefold_core::puzzler::GAME;
use ninefold_core::{Params, Refusal, Reply, Round};

use crate::request::{addressed, task_name};
use crate::{Problem, Question};

const TASK: &str = "rewind";

/// Asks for the last position of a game from which the board can be cleared.
pub struct Rewind {
    /// The game's start, and perhaps a known way to clear it.
    pub problem: Problem,
    /// The moves that were made, with spaces between them.
    pub played: String,
}

impl Rewind {
    /// The question about `round`.
    pub fn of(round: &Round) -> Self {
        let start = round.play.start().clone();
        let problem = Problem { known: round.line().into(), ..Problem::new(start) };
        let played: Vec<&str> = round.play.words().collect();
        Self { problem, played: played.join(" ") }
    }

    /// The question in `request`, if it is this one.
    pub fn read(request: &Params) -> Result<Option<Self>, Refusal> {
        if task_name(request) != TASK {
            return Ok(None);
        }
        let played = request.get("played").unwrap_or_default().into();
        Ok(Some(Self { problem: Problem::read(&GAME, request)?, played }))
    }
}

/// How far back the board can be cleared.
#[derive(Clone, Debug, PartialEq)]
pub struct Rewound {
    /// How many of the moves can stay, if any position is known to be winnable.
    pub keep: Option<usize>,
    /// The moves that clear the board from there, with spaces between them.
    pub line: String,
    /// The same as a sentence.
    pub message: String,
}

impl Question for Rewind {
    type Finding = Rewound;

    fn to_params(&self) -> Params {
        addressed(self.problem.to_params().with("played", &self.played), &GAME, TASK)
    }

    fn read_reply(reply: Reply) -> Rewound {
        let keep = reply.details.get("keep").and_then(|keep| keep.parse().ok());
        Rewound { keep, line: reply.moves, message: reply.message }
    }
}
