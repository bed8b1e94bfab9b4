//! What only Puzzler's solver is asked.

use ninefold_core::puzzler::GAME;
use ninefold_core::{Params, Refusal, Reply, Round};

use crate::request::task_name;
use crate::{Played, Question};

/// Asks for the last position of a game from which the board can be cleared.
pub struct Rewind {
    /// The game.
    pub played: Played,
    /// Whether the answer should also say if it is proved.
    pub is_review: bool,
}

impl Rewind {
    /// The question about `round`.
    pub fn of(round: &Round) -> Self {
        Self { played: Played::of(round), is_review: false }
    }

    /// The question in `request`, if it is this one.
    pub fn read(request: &Params) -> Result<Option<Self>, Refusal> {
        let is_review = task_name(request) == Played::REVIEW;
        let played = Played::read(request, &GAME, task(is_review))?;
        Ok(played.map(|played| Self { played, is_review }))
    }
}

fn task(is_review: bool) -> &'static str {
    if is_review { Played::REVIEW } else { "rewind" }
}

/// How far back the board can be cleared.
#[derive(Clone, Debug, PartialEq)]
pub struct Rewound {
    /// How many of the moves can stay, if any position is known to be winnable.
    pub keep: Option<usize>,
    /// The moves that clear the board from there, with spaces between them.
    pub line: String,
    /// In a review: whether it is proved that no later position can be cleared.
    pub is_proved: bool,
    /// The same as a sentence.
    pub message: String,
}

impl Question for Rewind {
    type Finding = Rewound;

    fn to_params(&self) -> Params {
        self.played.to_params(&GAME, task(self.is_review))
    }

    fn read_reply(reply: Reply) -> Rewound {
        let keep = reply.details.get("keep").and_then(|keep| keep.parse().ok());
        let is_proved = reply.details.get("proved").is_some();
        Rewound { keep, is_proved, line: reply.moves, message: reply.message }
    }
}
