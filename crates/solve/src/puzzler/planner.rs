//! Decides which round is played next.
//!
//! To clear a board, each fresh round keeps twice as many positions as the last, and one that never
//! runs out of room is a proof. A long game is decided near its end, where positions are cheap, so
//! ever wider rounds then replay its last half, its last quarter and so on.
//!
//! For points, many narrow rounds do better than a few wide ones: most follow the best line for a
//! while and then look for a better ending.

use std::cmp::Reverse;

use ninefold_core::Random;
use ninefold_core::puzzler::{Puzzler, Rules};
use ninefold_protocol::Aim;

use super::beam::{MEMORY, RoundPlan, SHORTLIST, ScoredLine, most_room, ranked_colors};
use super::column_cost::SavedColors;
use super::evaluator::Evaluator;
use super::guide::Guide;
use super::weights::Weights;

/// The fewest moves that are replayed as an ending.
const SHORTEST_ENDING: usize = 20;

/// How many times as much room an ending has as one that is twice as long.
const ENDING_GROWTH: usize = 6;

/// How many rounds for points begin afresh before any follows the best line.
const FIRST_ROUNDS: usize = 10;

/// How rare a fresh beginning is after that.
const FRESH_ONE_IN: usize = 7;

/// How many rounds have no [`Guide`], since the best line is still too poor to keep close to.
const UNGUIDED_ROUNDS: usize = 30;

/// How rarely a round that follows the best line has none after that.
const UNGUIDED_ONE_IN: usize = 3;

/// The highest toll of a guide, in sixteenths of a point.
const MOST_TOLL: usize = 400 * 16;

/// Where a search for points gives up improving.
const LAST_ROUND: usize = 3000;

/// The room of the first round for points, and how much more each later one has.
const FIRST_ROOM: usize = 5;
const MORE_ROOM: usize = 3;

/// With up to this many marbles, some rounds for points try to see every position.
const PROVABLE: usize = 64;

pub(super) struct Planner {
    aim: Aim,
    tuned: &'static Weights,
    pub random: Random,
    /// What the latest round saves up.
    pub saving: SavedColors,
    /// The most bytes that a round may take.
    memory: usize,
    rounds: usize,
    /// The room of the latest round that tried for a proof.
    widest: usize,
    /// The line that came nearest to clearing since that round began.
    nearest: Option<ScoredLine>,
    /// How many endings were played since.
    endings: u32,
}

impl Planner {
    pub(super) fn new(aim: Aim, rules: Rules, random: Random) -> Self {
        let (tuned, saving) = (Weights::tuned(aim, rules), SavedColors::default());
        Self {
            aim,
            tuned,
            random,
            saving,
            memory: MEMORY,
            rounds: 0,
            widest: 1,
            nearest: None,
            endings: 0,
        }
    }

    /// Keeps later rounds within so many `bytes`.
    pub(super) fn limit_memory(&mut self, bytes: usize) {
        // The allocator keeps some of what the round before has freed.
        self.memory = MEMORY.min(bytes / 3 * 2);
    }

    /// Takes note of a `line` that failed to clear the board.
    pub(super) fn note_miss(&mut self, line: ScoredLine) {
        if self.nearest.as_ref().is_none_or(|nearest| line.gain >= nearest.gain) {
            self.nearest = Some(line);
        }
    }

    /// The next round that tries to clear `puzzler`, unless there is none worth playing.
    pub(super) fn for_clearing(&mut self, puzzler: &Puzzler) -> Option<RoundPlan> {
        let most = most_room(puzzler, self.memory).max(SHORTLIST);
        self.endings += 1;
        if let Some(ScoredLine { cells, .. }) = &self.nearest
            && let ending @ SHORTEST_ENDING.. = cells.len() >> self.endings
        {
            let opening = cells[..cells.len() - ending].to_vec();
            let room =
                (most / SHORTLIST).min(self.widest.saturating_mul(ENDING_GROWTH.pow(self.endings)));
            return Some(RoundPlan { opening, ..self.plan(room) });
        }
        (self.nearest, self.endings) = (None, 0);
        (self.widest < most).then(|| self.proof(most))
    }

    /// The next round for points, given the `best` line so far and what that saves up.
    pub(super) fn for_points(
        &mut self,
        puzzler: &Puzzler,
        best: Option<&(ScoredLine, SavedColors)>,
    ) -> Option<RoundPlan> {
        self.rounds += 1;
        let most = most_room(puzzler, self.memory).max(SHORTLIST);
        let room = (most / SHORTLIST).min(FIRST_ROOM + MORE_ROOM * self.rounds);
        let may_prove = puzzler.board().marbles() <= PROVABLE && self.rounds.is_multiple_of(8);
        if may_prove && self.widest < most {
            self.saving = SavedColors { first: 1, second: 0 };
            Some(self.proof(most))
        } else if self.rounds > LAST_ROUND {
            None
        } else if let Some((line, saved)) = best
            && self.rounds > FIRST_ROUNDS
            && self.random.below(FRESH_ONE_IN) > 0
        {
            self.saving = *saved;
            Some(self.following(&line.cells, room))
        } else {
            // A colour that is nearly the commonest may lie better.
            let mut colors: Vec<_> = (1..).zip(ranked_colors(puzzler)).collect();
            colors.sort_by_cached_key(|(_, (_, count))| Reverse(count + self.random.below(8)));
            self.saving = SavedColors::of(colors.into_iter().map(|(color, _)| color));
            Some(self.plan(room))
        }
    }

    /// A round for points that begins as the line of these `cells` does.
    fn following(&mut self, cells: &[usize], room: usize) -> RoundPlan {
        let mut plan = self.plan(room);
        plan.opening = cells[..self.random.below(cells.len() * 3 / 4 + 1)].to_vec();
        if self.rounds > UNGUIDED_ROUNDS && self.random.below(UNGUIDED_ONE_IN) > 0 {
            plan.evaluator.guide = Some(Guide::new(cells, self.random.below(MOST_TOLL) as i32));
        }
        plan
    }

    /// A round that is twice as wide as the last of its kind, and keeps all that it lists.
    fn proof(&mut self, most_room: usize) -> RoundPlan {
        self.widest = most_room.min(2 * self.widest);
        RoundPlan { shortlist: self.widest, ..self.plan(self.widest) }
    }

    fn plan(&mut self, room: usize) -> RoundPlan {
        let weights = self.tuned.varied(&mut self.random);
        RoundPlan::new(self.aim, room, Evaluator::new(weights, self.saving))
    }
}
