//! Rounds of beam search, one after another.
//!
//! To clear a board, each round keeps twice as many positions as the last, and one that never runs
//! out of room is a proof. For points, many narrow rounds do better than a few wide ones: most
//! follow the best line for a while and then look for a better ending.

use std::cmp::Reverse;

use ninefold_core::puzzler::{GAME, Puzzler, read_move, write_moves};
use ninefold_core::{Position, Random, Status};
use ninefold_protocol::puzzler::PuzzlerExplanation;
use ninefold_protocol::{
    Aim, Explanation, News, Problem, Progress, Request, Solution, SolveResult, Unsolvable,
};

use super::beam::{
    BeamRound, MEMORY, RoundPlan, RoundResult, ScoredLine, handle, most_room, ranked_colors, round,
};
use super::column_cost::SavedColors;
use super::evaluator::Evaluator;
use crate::job::{Flow, Job};

/// How many rounds for points begin afresh before any follows the best line.
const FIRST_ROUNDS: usize = 10;

/// How rare a fresh beginning is after that.
const FRESH_ONE_IN: usize = 7;

/// Where a search for points gives up improving.
const LAST_ROUND: usize = 3000;

/// The room of the first round for points, and how much more each later one has.
const FIRST_ROOM: usize = 5;
const MORE_ROOM: usize = 3;

/// Out of how many times its room such a round chooses.
const SHORTLIST: usize = 4;

/// The work after which a search for points is worth helpers.
const SHARED_JOB: u64 = 2_000_000;

/// With up to this many marbles, some rounds for points try to see every position.
const PROVABLE: usize = 64;

/// What setting up a round takes, in a job's units.
const ROUND_COST: u64 = 200;

/// The search for a way to clear a board, or for points.
pub struct PuzzlerSolver {
    puzzler: Puzzler,
    aim: Aim,
    pub(super) random: Random,
    round: Option<Box<dyn BeamRound>>,
    /// What the round in play saves up.
    saving: SavedColors,
    rounds: usize,
    /// The room of the latest round that tried for a proof.
    widest: usize,
    /// The best line so far, and what it saves up.
    best: Option<(ScoredLine, SavedColors)>,
    proved: bool,
    done: bool,
    /// How many units of work were done.
    pub(super) spent: u64,
    /// How many helpers it has asked for.
    helpers: usize,
    /// The most bytes that a round may take.
    memory: usize,
}

impl PuzzlerSolver {
    /// A search from `puzzler`.
    pub fn new(puzzler: &Puzzler, aim: Aim) -> Self {
        let hopeless = aim == Aim::Win && has_loner(puzzler);
        Self {
            puzzler: puzzler.clone(),
            aim,
            random: Random::from_seed("search"),
            round: None,
            saving: SavedColors::default(),
            rounds: 0,
            widest: 1,
            best: None,
            proved: hopeless,
            done: hopeless,
            spent: 0,
            helpers: 0,
            memory: MEMORY,
        }
    }

    /// Starts from `moves`, if they end the game as the aim asks. Other moves are ignored.
    pub(super) fn know(&mut self, moves: &str) {
        let Some((cells, end, saving)) = replay(&self.puzzler, moves) else { return };
        let serves = match end.status() {
            Status::Won => true,
            Status::Stuck => self.aim == Aim::Points,
            Status::Playing => false,
        };
        if serves {
            self.best =
                Some((ScoredLine { cells, gain: end.score() - self.puzzler.earned() }, saving));
            self.done |= self.aim == Aim::Win;
        }
    }

    /// The score at the end of the best line, and its moves.
    fn best_line(&self) -> Option<(i32, String)> {
        let (line, _) = self.best.as_ref()?;
        let moves = write_moves(self.puzzler.board().size(), &line.cells);
        Some((self.puzzler.earned() + line.gain, moves))
    }

    /// Plans the next round, unless there is none worth playing.
    fn plan(&mut self) -> Option<RoundPlan> {
        self.rounds += 1;
        let most = most_room(&self.puzzler, self.memory).max(SHORTLIST);
        let must_clear = self.aim == Aim::Win;
        let mut room = (most / SHORTLIST).min(FIRST_ROOM + MORE_ROOM * self.rounds);
        let (mut shortlist, mut opening) = (SHORTLIST * room, Vec::new());
        let may_prove = self.puzzler.board().marbles() <= PROVABLE && self.rounds.is_multiple_of(8);
        if (must_clear || may_prove) && self.widest < most {
            self.widest = most.min(2 * self.widest);
            (room, shortlist) = (self.widest, self.widest);
            self.saving = SavedColors { first: u8::from(!must_clear), second: 0 };
        } else if must_clear || self.rounds > LAST_ROUND {
            return None;
        } else if let Some((line, saved)) = &self.best
            && self.rounds > FIRST_ROUNDS
            && self.random.below(FRESH_ONE_IN) > 0
        {
            opening = line.cells[..self.random.below(line.cells.len() * 3 / 4 + 1)].to_vec();
            self.saving = *saved;
        } else {
            // A colour that is nearly the commonest may lie better.
            let mut colors: Vec<_> = (1..).zip(ranked_colors(&self.puzzler)).collect();
            colors.sort_by_cached_key(|(_, (_, count))| Reverse(count + self.random.below(8)));
            self.saving = SavedColors::of(colors.into_iter().map(|(color, _)| color));
        }
        let evaluator = Evaluator::new(self.saving, &mut self.random);
        Some(RoundPlan { room, shortlist, evaluator, opening, must_clear })
    }

    fn conclude(&mut self, outcome: RoundResult) {
        // An equal line is taken too, so that later rounds branch off somewhere new.
        if let Some(line) = outcome.best
            && self.best.as_ref().is_none_or(|(best, _)| line.gain >= best.gain)
        {
            self.best = Some((line, self.saving));
        }
        self.round = None;
        self.proved = outcome.is_complete;
        self.done = self.proved || (self.aim == Aim::Win && self.best.is_some());
    }
}

/// Whether some colour has one marble only, which nothing can ever remove.
fn has_loner(puzzler: &Puzzler) -> bool {
    puzzler.board().census().iter().any(|&(_, count)| count == 1)
}

/// The handles of the groups that `moves` remove, the position that they lead to, and the colours
/// of which they make the largest groups.
fn replay(start: &Puzzler, moves: &str) -> Option<(Vec<usize>, Puzzler, SavedColors)> {
    let (mut cells, mut position) = (Vec::new(), start.clone());
    let colors = (1..).zip(ranked_colors(start));
    let mut largest: Vec<_> = colors.map(|(color, (letter, _))| (0, color, letter)).collect();
    for word in moves.split_ascii_whitespace() {
        let ((row, col), board) = (read_move(word).ok()?, position.board());
        let cell = board.size().cell(row, col)?;
        cells.push(handle(&position, cell)?);
        let (most, ..) = largest.iter_mut().find(|(.., letter)| *letter == board.cells()[cell])?;
        *most = board.group(cell).len().max(*most);
        position.remove(row, col).ok()?;
    }
    largest.sort_by_key(|&(most, ..)| Reverse(most));
    Some((cells, position, SavedColors::of(largest.into_iter().map(|(_, color, _)| color))))
}

impl Job for PuzzlerSolver {
    type Finding = SolveResult;

    fn step(&mut self, budget: u64) -> Flow {
        let limit = self.spent.saturating_add(budget.max(1));
        while !self.done && self.spent < limit {
            if let Some(round) = &mut self.round {
                if let Some(outcome) = round.advance(&mut self.spent) {
                    self.conclude(outcome);
                }
            } else {
                self.round = self.plan().map(|plan| round(&self.puzzler, plan));
                self.done = self.round.is_none();
                self.spent += ROUND_COST;
            }
        }
        if self.done { Flow::Done } else { Flow::Working }
    }

    fn finding(&self) -> SolveResult {
        let Some((score, moves)) = self.best_line() else {
            return match (self.proved, has_loner(&self.puzzler), self.aim) {
                (true, true, _) => SolveResult::Unsolvable(Unsolvable::SingleMarble),
                (true, false, _) => SolveResult::Unsolvable(Unsolvable::AlwaysStuck),
                (false, _, Aim::Win) => SolveResult::Searching(Progress::NotRuledOut),
                (false, _, Aim::Points) => SolveResult::Searching(Progress::Started),
            };
        };
        let is_best = self.aim == Aim::Points && self.proved;
        let explanation = Explanation::Puzzler(match self.aim {
            Aim::Win => PuzzlerExplanation::Clears(score),
            Aim::Points if is_best => PuzzlerExplanation::BestPossible(score),
            Aim::Points => PuzzlerExplanation::BestFound(score),
        });
        SolveResult::Solved(Solution { moves, is_best, cells: Vec::new(), explanation })
    }

    fn limit_memory(&mut self, bytes: usize) {
        // The allocator keeps some of what the round before has freed.
        self.memory = MEMORY.min(bytes / 3 * 2);
    }

    fn helper(&mut self) -> Option<Request> {
        // A proof that a board can't be cleared is one wide round, which doesn't divide.
        (self.aim == Aim::Points && self.spent >= SHARED_JOB && !self.done).then(|| {
            self.helpers += 1;
            let problem = Problem { aim: Aim::Points, ..Problem::new(&GAME, &self.puzzler) };
            Request::Help { problem, seat: self.helpers }
        })
    }

    fn news(&self) -> Option<News> {
        let (score, moves) = self.best_line().filter(|_| self.aim == Aim::Points)?;
        Some(News::Score { score, moves, is_best: self.proved })
    }

    fn hear(&mut self, news: &News) {
        let News::Score { score, moves, is_best } = news else { return };
        if self.best.as_ref().is_none_or(|(line, _)| *score > self.puzzler.earned() + line.gain) {
            self.know(moves);
        }
        if *is_best {
            (self.proved, self.done) = (true, true);
        }
    }
}
