use super::{Question, Quiz, Topic};
use crate::games::sliding::textbook::Heuristic;
use crate::games::sliding::{Sliding, shuffled};
use crate::play::Options;
use crate::{Direction, Params, Position, Random, Refusal, Size};

/// How many boards a deal looks at for a fitting one. A small custom goal may have none.
const DRAWS: usize = 200;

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
