//! The marks that a win earns, and what a gradebook is told of them.

use std::cmp::Reverse;
use std::rc::Rc;

use ninefold_core::{Link, Playthrough, Position, Record, Refusal, Status};
use ninefold_language::{Words, sentences, t};
use ninefold_protocol::{Failure, Problem, Solve, SolveResult};

use super::timeline::{Timeline, is_same};

/// The shortest solution that the solver found for a board whose marks hang on the minimum.
#[derive(Clone)]
struct Shortest {
    board: Rc<dyn Position>,
    /// Its length. It is 0 if the solver failed.
    moves: usize,
}

/// What the player has earned in this visit.
#[derive(Clone, Default)]
pub struct Credit {
    /// The player's best win for credit.
    pub(super) best_win: Option<Playthrough>,
    shortest: Option<Shortest>,
}

impl Credit {
    /// The marks from 0 to 100 of `play`, once it is won and they are known.
    pub(super) fn marks(&self, timeline: &Timeline, play: &Playthrough) -> Option<usize> {
        if play.status() != Status::Won {
            return None;
        }
        let shortest = match timeline.link.settings().within {
            Some(_) => Some(self.shortest_for(timeline, play)?),
            None => None,
        };
        Some(timeline.link.grade(play.current().marks(), play.moves(), shortest))
    }

    pub(super) fn shortest_for(&self, timeline: &Timeline, play: &Playthrough) -> Option<usize> {
        let round = timeline.credited().filter(|round| is_same(round.play.puzzle(), play.puzzle()));
        let found = self.shortest.as_ref().filter(|found| is_same(&found.board, play.puzzle()));
        round.and_then(|round| round.minimum).or(found.map(|found| found.moves))
    }

    /// The search that marks wait for. It begins with the game, so that it is usually over by the
    /// win, and it is the one that `verify` makes.
    pub fn minimum_request(&self, timeline: &Timeline) -> Option<Solve> {
        let play = &timeline.link.settings().within.and(timeline.credited())?.play;
        let problem = || Problem {
            effort: Some(Problem::EFFORT),
            ..Problem::new(play.game(), &**play.puzzle())
        };
        self.shortest_for(timeline, play).is_none().then(|| Solve(problem()))
    }

    /// Takes the answer to that search.
    pub(super) fn take_minimum(
        &mut self,
        timeline: &mut Timeline,
        found: Result<SolveResult, Failure>,
    ) -> Result<(), Refusal> {
        let Some(board) = timeline.credited().map(|round| round.play.puzzle().clone()) else {
            return Ok(());
        };
        let solution = found.as_ref().ok().and_then(SolveResult::solution);
        let moves = solution.map_or(0, |solution| solution.length());
        self.shortest = Some(Shortest { board, moves });
        if solution.is_some_and(|solution| solution.is_best) && timeline.is_for_credit() {
            timeline.round_mut().minimum = Some(moves);
        }
        if let Err(failure) = found {
            return Err(Refusal::translated(sentences([
                t!("grades-no-minimum"),
                &failure.words(),
            ])));
        }
        Ok(())
    }

    /// Remembers the round if it is the player's best win for credit.
    pub(super) fn note_win(&mut self, timeline: &Timeline) {
        let play = timeline.play();
        let rank = |play: &Playthrough| (play.current().marks(), Reverse(play.moves()));
        let beats =
            |best: &Playthrough| rank(play) >= rank(best) || !is_same(play.puzzle(), best.puzzle());
        if timeline.is_won() && timeline.is_for_credit() && self.best_win.as_ref().is_none_or(beats)
        {
            self.best_win = Some(play.clone());
        }
    }
}

/// Whether the marks of the round that is being played hang on its minimum.
pub(super) fn hangs_on_minimum(timeline: &Timeline) -> bool {
    timeline.link.settings().within.is_some() && timeline.is_for_credit()
}

/// The record of `play`, unless its early moves were folded away.
pub(super) fn whole_record(link: &Link, play: &Playthrough) -> Option<String> {
    (play.words().count() == play.moves()).then(|| Record::new(link, play).to_string())
}
