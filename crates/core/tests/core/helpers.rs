//! The set-up that several files of tests share.

use std::collections::HashSet;

use ninefold_core::answers::{Answer, AnswerForm, FoundAnswer};
use ninefold_core::sliding::{Goal, Sliding};
use ninefold_core::{Direction, Game, ImportedBoard, Params, Playthrough, Size, sliding};

pub fn import(game: &Game, text: &str, options: &str) -> ImportedBoard {
    game.import(text, &Params::parse(options)).unwrap_or_else(|why| panic!("{text:?}: {why}"))
}

pub fn open(game: &'static Game, text: &str) -> Playthrough {
    Playthrough::open(game, import(game, text, "")).unwrap()
}

#[track_caller]
pub fn assert_refused(game: &Game, text: &str, options: &str, cause: &str) {
    match game.import(text, &Params::parse(options)) {
        Ok(reading) => panic!("{text:?} was read as {}", reading.start),
        Err(why) => assert!(why.to_string().contains(cause), "{text:?}: {why}"),
    }
}

pub fn sliding_puzzle(text: &str) -> Sliding {
    import(&sliding::GAME, text, "").start.of::<Sliding>().clone()
}

/// Every sliding position that can reach `goal`, the solved one first.
pub fn all_positions(size: Size, goal: Goal) -> Vec<Sliding> {
    let mut all = vec![Sliding::new(goal.board(size).unwrap(), goal).unwrap()];
    let mut seen = HashSet::from([all[0].board().tiles().to_vec()]);
    for index in 0.. {
        let Some(from) = all.get(index).cloned() else { break };
        for tile in Direction::ALL.into_iter().filter_map(|way| from.tile_going(way)) {
            let mut next = from.clone();
            next.slide(tile).unwrap();
            if seen.insert(next.board().tiles().to_vec()) {
                all.push(next);
            }
        }
    }
    all
}

/// The answer that was found and how it was read, or what is said in its place.
pub fn given<T>(found: FoundAnswer<T>) -> Result<(T, &'static str), String> {
    match found.answer {
        Answer::Given(answer, AnswerForm::Own(how) | AnswerForm::Other(how)) => Ok((answer, how)),
        Answer::Unsolvable => Err("unsolvable".into()),
        Answer::Unreadable(why) => Err(why.to_string()),
    }
}
