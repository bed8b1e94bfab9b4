//! Code of someone else's: it imports everything, and has a game and a job of its own.
//!
//! A new trait or method with one of these methods' names would make the calls here ambiguous, or
//! take them over.

use std::fmt;

use ninefold_core::*;
use ninefold_solve::*;

/// A game of counting down. It has only the methods that the trait requires.
#[derive(Clone)]
struct Countdown(usize);

impl fmt::Display for Countdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Position for Countdown {
    fn play(&mut self, word: &str) -> Result<(), Refusal> {
        let Some(left) = self.0.checked_sub(word.parse()?) else {
            refuse!("{word} is more than {}.", self.0);
        };
        self.0 = left;
        Ok(())
    }

    fn status(&self) -> Status {
        if self.0 == 0 { Status::Won } else { Status::Playing }
    }

    fn options(&self) -> Params {
        Params::new().with("by", "hand")
    }

    fn boxed(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

impl Job for Countdown {
    fn step(&mut self, budget: u64) -> Flow {
        self.0 = self.0.saturating_sub(budget as usize);
        if self.0 == 0 { Flow::Done } else { Flow::Working }
    }

    fn reply(&self) -> Reply {
        Reply::new(Verdict::Solved, self.to_string())
    }
}

#[test]
fn an_outside_position_gets_a_history() {
    let mut play = Playthrough::open(GAMES[0], Reading::new(Countdown(3))).unwrap();
    assert_eq!(play.play("4"), Err(Refusal::new("4 is more than 3.")));
    assert_eq!(play.play("x"), Err(Refusal::new("invalid digit found in string")));
    play.play("1").unwrap();
    play.extend("2").unwrap();
    let end = play.current().clone();
    assert_eq!((end.marks(), end.size(), end.is_endless()), (100, None, false));
    assert_eq!(end.to_params().to_string(), "board=0&by=hand");
    assert!(play.steps().eq(["1 2"]) && play.undo() && play.can_redo());
    assert_eq!(play.current().of::<Countdown>().0, 3);
}

#[test]
fn an_outside_job_can_be_finished() {
    let mut job: Box<dyn Job> = Box::new(Countdown(3 * SLICE as usize));
    job.finish();
    assert_eq!(job.reply().message, "0");
}

/// Calls each of `Position`'s methods on a game's own type, whose `$word` wins.
macro_rules! assert_wins {
    ($game:expr, $type:ty, $board:expr, $word:expr, $size:expr) => {
        let start = $game.read($board, &Params::new()).unwrap().start;
        let mut position: $type = start.of::<$type>().clone();
        assert_eq!((position.status(), position.options()), (Status::Playing, Params::new()));
        assert_eq!(position.play($word), Ok(()));
        assert_eq!((position.status(), position.marks()), (Status::Won, 100));
        assert_eq!((position.size(), position.is_endless()), ($size, false));
        assert!(position.may_return_to(&*start));
        assert_eq!(position.boxed().to_string(), position.to_string());
    };
}

#[test]
fn a_games_own_type_has_the_methods_of_a_position() {
    // Both crates have a module for each game, so those need their paths.
    use ninefold_core::{lightup, pieces, puzzler, sliding};
    let (square, set) = (Some(Size::new(2, 2)), "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1");
    assert_wins!(sliding::GAME, sliding::Sliding, "1 2/0 3", "3", square);
    assert_wins!(puzzler::GAME, puzzler::Puzzler, "AA/AA", "0,0", square);
    assert_wins!(lightup::GAME, lightup::LightUp, "2:cB", "L0,0", square);
    assert_wins!(pieces::GAME, pieces::Pieces, set, "1,1l", square);
    assert_wins!(sorter::GRADES, sorter::Sorter, "62", "D", None);
}
