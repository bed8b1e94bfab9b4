use std::ops::RangeInclusive;

use super::Quiz;
use crate::play::Options;
use crate::sliding::textbook::{Heuristic, Method};
use crate::sliding::{Goal, Sliding, shuffled};
use crate::{Direction, Params, Position, Random, Refusal, Size, refuse};

/// How deep depth-limited search goes unless the link says. A question should reach the limit.
const LIMIT: u32 = 3;

/// How many boards a deal looks at for a fitting one. A small custom goal may have none.
const DRAWS: usize = 200;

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
        Ok(Self { topic, count, method, goal: Goal::from_options(params)? })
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

pub(super) fn deal(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    let question = Question::from_params(options)?;
    let target = question.goal.board(Size::new(3, 3))?;
    let mut random = Random::from_seed(seed);
    let mut boards = Vec::new();
    for index in 0..if question.topic == Topic::Next { 1 } else { question.count } {
        let mut board = target.clone();
        for _ in 0..DRAWS {
            // A shuffle leaves the gap at home, where it can't be counted by mistake.
            let mut puzzle = Sliding::new(shuffled(&target, &mut random), question.goal.clone())?;
            for _ in 0..random.below(8) {
                let way = Direction::ALL[random.below(4)];
                puzzle.tile_going(way).map_or(Ok(()), |tile| puzzle.slide(tile))?;
            }
            board = puzzle.board().clone();
            let distance = Heuristic::Manhattan.by_hand(&board, &target);
            let is_fit = match (question.topic, question.method.heuristic) {
                // So far from the goal, the search can't end before its last step.
                (Topic::Next, _) => distance > question.count + 1,
                // Every other board has a conflict to find.
                (Topic::Heuristic, Heuristic::Conflict) if index % 2 == 0 => {
                    Heuristic::Conflict.by_hand(&board, &target) > distance
                }
                (Topic::Heuristic, _) => true,
            };
            if is_fit {
                break;
            }
        }
        boards.push(board);
    }
    Ok(Some(Box::new(Quiz::new(question, boards)?)))
}
