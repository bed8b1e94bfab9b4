use std::ops::RangeInclusive;

use crate::games::sliding::Goal;
use crate::games::sliding::textbook::{Heuristic, Method};
use crate::play::Options;
use crate::{Params, Refusal, refuse};

/// How deep depth-limited search goes unless the link says. A question should reach the limit.
const LIMIT: u32 = 3;

/// What is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    /// Which node a search takes next, step after step.
    #[default]
    Next,
    /// The heuristic's value, board after board.
    Heuristic,
}

impl Topic {
    /// Each with its name in links.
    pub const NAMED: [(&str, Self); 2] = [("next", Self::Next), ("heuristic", Self::Heuristic)];

    /// The parameter that says how many answers are asked for.
    fn counter(self) -> &'static str {
        ["steps", "boards"][self as usize]
    }

    /// How many are asked for unless the link says.
    pub fn usual_count(self) -> usize {
        [6, 4][self as usize]
    }
}

/// All of a question but its boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What is asked.
    pub topic: Topic,
    /// How many steps or boards it has.
    pub count: usize,
    /// The search, or only its heuristic.
    pub method: Method,
    /// The arrangement that is searched for.
    pub goal: Goal,
}

impl Question {
    /// How many steps or boards a question may have.
    pub const COUNTS: RangeInclusive<usize> = 1..=12;
}

impl Default for Question {
    fn default() -> Self {
        let (topic, method) = (Topic::default(), Method { limit: LIMIT, ..Method::default() });
        Self { topic, count: topic.usual_count(), method, goal: Goal::Last }
    }
}

impl Options for Question {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        let topic = params.choice("quiz", &Topic::NAMED)?.unwrap_or_default();
        let count = params.number(topic.counter(), Self::COUNTS)?.unwrap_or(topic.usual_count());
        let mut method = Method::from_params(params)?;
        if params.get("limit").is_none() {
            method.limit = LIMIT;
        }
        if method.heuristic == Heuristic::Patterns {
            refuse!("A question can't use pattern databases, which nobody works out by hand.");
        }
        if method.heuristic == Heuristic::Own {
            refuse!("A question can't use your own heuristic, which only your tab has.");
        }
        Ok(Self { topic, count, method, goal: Goal::from_params(params)? })
    }

    fn to_params(&self) -> Params {
        let params = Params::new().with("quiz", Topic::NAMED[self.topic as usize].0);
        let params = params.with(self.topic.counter(), self.count);
        let params = match self.topic {
            Topic::Next => params.and(&self.method.to_params()),
            Topic::Heuristic => params.with("heuristic", self.method.heuristic.name()),
        };
        params.and(&self.goal.to_params())
    }
}
