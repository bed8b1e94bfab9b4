mod moves;

use std::rc::Rc;

use ninefold_core::{Game, Params, Position, Refusal, Reply};

use crate::Question;
use crate::request::{addressed, task_name};

/// Asks for the moves of somebody's answer, in any form that `ninefold check` reads.
///
/// The reply's `moves` end before the first wrong one. Its `message` says what is wrong, if anything.
#[derive(Clone)]
pub struct Replay {
    /// The game.
    pub game: &'static Game,
    /// Where the moves begin.
    pub position: Rc<dyn Position>,
    /// The answer.
    pub answer: String,
}

impl Replay {
    const TASK: &str = "replay";

    /// The reply, which takes no search.
    pub fn reply(&self) -> Reply {
        moves::reply(&*self.position, &self.answer)
    }

    /// The question in `request`, if it is this one.
    pub fn read(request: &Params) -> Result<Option<Self>, Refusal> {
        if task_name(request) != Self::TASK {
            return Ok(None);
        }
        let game = Game::named(request.get("game").unwrap_or_default())?;
        let answer = request.get("answer").unwrap_or_default().into();
        Ok(Some(Self { game, position: game.restore(request)?.into(), answer }))
    }
}

impl Question for Replay {
    type Finding = Reply;

    fn to_params(&self) -> Params {
        addressed(self.position.to_params().with("answer", &self.answer), self.game, Self::TASK)
    }

    fn read_reply(reply: Reply) -> Reply {
        reply
    }
}
