//! Rounds of beam search, one after another.

use std::cmp::Reverse;

use ninefold_core::puzzler::{GAME, Puzzler, read_move, write_moves};
use ninefold_core::{Position, Random, Status};
use ninefold_protocol::puzzler::PuzzlerExplanation;
use ninefold_protocol::{
    Aim, Explanation, News, Problem, Progress, Request, Solution, SolveResult, Unsolvable,
};

use super::beam::{BeamRound, RoundResult, ScoredLine, handle, ranked_colors, round};
use super::column_cost::SavedColors;
use super::planner::Planner;
use crate::job::{Flow, Job};

/// The work after which a search for points is worth helpers.
const SHARED_JOB: u64 = 2_000_000;

/// What setting up a round takes, in a job's units.
const ROUND_COST: u64 = 200;

/// The search for a way to clear a board, or for points.
pub struct PuzzlerSolver {
    puzzler: Puzzler,
    aim: Aim,
    pub(super) planner: Planner,
    round: Option<Box<dyn BeamRound>>,
    /// The best line so far, and what it saves up.
    best: Option<(ScoredLine, SavedColors)>,
    proved: bool,
    done: bool,
    /// How many units of work were done.
    pub(super) spent: u64,
    /// How many helpers it has asked for.
    helpers: usize,
}

impl PuzzlerSolver {
    /// A search from `puzzler`.
    pub fn new(puzzler: &Puzzler, aim: Aim) -> Self {
        let hopeless = aim == Aim::Win && has_loner(puzzler);
        Self {
            puzzler: puzzler.clone(),
            aim,
            planner: Planner::new(aim, puzzler.rules(), Random::from_seed("search")),
            round: None,
            best: None,
            proved: hopeless,
            done: hopeless,
            spent: 0,
            helpers: 0,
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

    fn conclude(&mut self, outcome: RoundResult) {
        match outcome.best {
            Some(line) if self.aim == Aim::Win && line.gain < 0 => self.planner.note_miss(line),
            // An equal line is taken too, so that later rounds branch off somewhere new.
            Some(line) if self.best.as_ref().is_none_or(|(best, _)| line.gain >= best.gain) => {
                self.best = Some((line, self.planner.saving));
            }
            _ => {}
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
                let plan = match self.aim {
                    Aim::Win => self.planner.for_clearing(&self.puzzler),
                    Aim::Points => self.planner.for_points(&self.puzzler, self.best.as_ref()),
                };
                self.round = plan.map(|plan| round(&self.puzzler, plan));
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
        self.planner.limit_memory(bytes);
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
