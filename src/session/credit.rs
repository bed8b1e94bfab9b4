//! The marks that a win earns, and what a gradebook is told of them.

use std::cmp::Reverse;
use std::rc::Rc;

use ninefold_core::{Link, MinimumBounds, Playthrough, Position, Record, Refusal, Status};
use ninefold_language::{Words, sentences, t};
use ninefold_protocol::{Failure, Problem, Solve, SolveResult};

use super::timeline::{Timeline, is_same};

/// How far the solver has come on a board whose marks hang on the minimum.
#[derive(Clone)]
struct Search {
    board: Rc<dyn Position>,
    bounds: MinimumBounds,
    /// Once it has ended, the length of its best solution. That is 0 if the solver failed.
    shortest: Option<usize>,
}

/// What the player has earned in this visit.
#[derive(Clone, Default)]
pub struct Credit {
    /// The player's best win for credit.
    pub(super) best_win: Option<Playthrough>,
    search: Option<Search>,
}

impl Credit {
    /// The marks from 0 to 100 of `play`, once it is won and they are known.
    pub(super) fn marks(&self, timeline: &Timeline, play: &Playthrough) -> Option<usize> {
        if play.status() != Status::Won {
            return None;
        }
        let (link, marks, moves) = (&timeline.link, play.current().marks(), play.moves());
        let bounds = self.bounds(timeline, play).and(MinimumBounds::of_win(moves, play.words()));
        let by_shortest =
            || Some(link.grade(marks, moves, Some(self.shortest_for(timeline, play)?)));
        bounds.settled_marks(link, marks, moves).or_else(by_shortest)
    }

    /// What the deal and the solver have shown so far of the minimum of `play`.
    pub(super) fn bounds(&self, timeline: &Timeline, play: &Playthrough) -> MinimumBounds {
        let searched = self.search_of(play).map_or(MinimumBounds::UNKNOWN, |search| search.bounds);
        noted_minimum(timeline, play).map_or(searched, MinimumBounds::exactly)
    }

    pub(super) fn shortest_for(&self, timeline: &Timeline, play: &Playthrough) -> Option<usize> {
        noted_minimum(timeline, play).or_else(|| self.search_of(play)?.shortest)
    }

    fn search_of(&self, play: &Playthrough) -> Option<&Search> {
        self.search.as_ref().filter(|search| is_same(&search.board, play.puzzle()))
    }

    /// The search that marks wait for, until its bounds settle them. It begins with the game, and it
    /// is the one that `verify` makes.
    pub fn minimum_request(&self, timeline: &Timeline) -> Option<Solve> {
        let play = &timeline.link.settings().within.and(timeline.credited())?.play;
        let problem = || Problem {
            effort: Some(Problem::EFFORT),
            ..Problem::new(play.game(), &**play.puzzle())
        };
        self.shortest_for(timeline, play).is_none().then(|| Solve(problem()))
    }

    /// Whether that search has `found` more than is known.
    pub fn is_news(&self, timeline: &Timeline, found: MinimumBounds) -> bool {
        let known = timeline.credited().map(|round| self.bounds(timeline, &round.play));
        known.is_some_and(|known| known.and(found) != known)
    }

    /// Takes what that search has `found` so far.
    pub(super) fn narrow(&mut self, timeline: &Timeline, found: MinimumBounds) {
        let Some(play) = timeline.credited().map(|round| &round.play) else { return };
        self.search = Some(Search {
            board: play.puzzle().clone(),
            bounds: self.bounds(timeline, play).and(found),
            shortest: self.shortest_for(timeline, play),
        });
    }

    /// Takes the answer to that search.
    pub(super) fn take_minimum(
        &mut self,
        timeline: &mut Timeline,
        found: Result<SolveResult, Failure>,
    ) -> Result<(), Refusal> {
        let Some(play) = timeline.credited().map(|round| &round.play) else { return Ok(()) };
        let solution = found.as_ref().ok().and_then(SolveResult::solution);
        let moves = solution.map_or(0, |solution| solution.length());
        let bounds = self.bounds(timeline, play);
        self.search = Some(Search { board: play.puzzle().clone(), bounds, shortest: Some(moves) });
        if solution.is_some_and(|solution| solution.is_best) && timeline.is_for_credit() {
            timeline.round_mut().minimum = Some(moves);
        }
        if let Err(failure) = found {
            return Err(Refusal::translated(sentences([
                t!("assignment-no-minimum"),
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

/// The minimum of `play` that the deal or an earlier search has left in the round.
fn noted_minimum(timeline: &Timeline, play: &Playthrough) -> Option<usize> {
    timeline.credited().filter(|round| is_same(round.play.puzzle(), play.puzzle()))?.minimum
}

/// Whether the marks of the round that is being played hang on its minimum.
pub(super) fn hangs_on_minimum(timeline: &Timeline) -> bool {
    timeline.link.settings().within.is_some() && timeline.is_for_credit()
}

/// The record of `play`, unless its early moves were folded away.
pub(super) fn whole_record(link: &Link, play: &Playthrough) -> Option<String> {
    (play.words().count() == play.moves()).then(|| Record::new(link, play).to_string())
}
