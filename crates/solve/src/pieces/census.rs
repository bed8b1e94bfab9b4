//! Counting a set's solutions.

use std::fmt;

use ninefold_core::pieces::Board;
use ninefold_core::{Difficulty, Params, Reply, Size, Verdict};

use super::grade::grade;
use super::scout::Scout;
use super::search::{Event, NO_SOLUTION, Search, events_in, kinds, looks, shortage};
use crate::{Flow, Job};

/// How many solutions are kept to be shown.
const KEPT: usize = 120;

/// Once there is a solution, counting stops after this many events: a few seconds' worth.
const LIMIT: u64 = 400_000_000;

/// How many events it costs to look at a solution, for each of its pieces.
const SOLUTION_COST: u64 = 2;

/// A count, or a lower bound of it. It displays as `12` or `at least 12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The count is no less than this.
    pub value: u64,
    /// False if the search was cut off, or the count doesn't fit 64 bits.
    pub exact: bool,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.exact { "" } else { "at least " }, self.value)
    }
}

/// The number of solutions, in the three ways that people count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// Pieces told apart, and all four turns of each counted even where they look alike.
    pub raw: Tally,
    /// As `raw`, with the turns of the whole board as one.
    pub up_to_rotation: Tally,
    /// Those that look different however the whole board is turned.
    pub distinct: Tally,
}

impl Counts {
    /// Whether all three are exact.
    pub fn is_exact(&self) -> bool {
        self.raw.exact
    }
}

/// The job of finding and counting all solutions of a set.
///
/// ```
/// use ninefold_solve::{Job, pieces::Census};
///
/// let mut census = Census::new(&ninefold_core::pieces::classic());
/// census.finish();
/// let counts = census.counts();
/// assert_eq!([counts.raw.value, counts.up_to_rotation.value, counts.distinct.value], [4, 1, 1]);
/// ```
pub struct Census {
    search: Search,
    scout: Scout,
    size: Size,
    shortage: Option<String>,
    /// How many raw solutions look exactly like any given one.
    lookalikes: u128,
    /// Whether a solution could look the same after a turn of the board.
    may_be_symmetric: bool,
    /// How many solutions that look different were found.
    found: u64,
    /// The sum, over those, of how many turns of the board leave them as they are. By Burnside's
    /// lemma, dividing it by the number of turns counts each family of turned boards once.
    fixed: u64,
    solutions: Vec<Board>,
    spent: u64,
    exhausted: bool,
}

impl Census {
    /// The job for the pieces of `set`, on a board of its shape.
    pub fn new(set: &Board) -> Self {
        let kinds = kinds(set);
        let factors = kinds
            .iter()
            .flat_map(|&(piece, count)| (1..=count).map(move |nth| nth * 4 / looks(piece)));
        let shortage = shortage(set);
        Self {
            search: Search::new(set),
            scout: Scout::new(set),
            size: set.size(),
            exhausted: shortage.is_some(),
            shortage,
            lookalikes: factors.fold(1, |product, factor| product.saturating_mul(factor as u128)),
            // A half turn pairs every piece but the middle one with a twin.
            may_be_symmetric: kinds.iter().filter(|(_, count)| count % 2 == 1).count() <= 1,
            found: 0,
            fixed: 0,
            solutions: Vec::new(),
            spent: 0,
        }
    }

    /// The counts so far.
    pub fn counts(&self) -> Counts {
        let tally = |count: u128| Tally {
            value: count.try_into().unwrap_or(u64::MAX),
            exact: self.exhausted && count <= u64::MAX.into(),
        };
        let turns = board_turns(self.size);
        let raw =
            self.lookalikes.saturating_mul(self.found.max(self.solutions.len() as u64).into());
        let distinct = self.fixed.div_ceil(turns).max(self.solutions.len() as u64);
        // Each solution that was found brings its turns, even those that the search never reached.
        let up_to_rotation = raw.div_ceil(turns.into()).max(distinct.into());
        Counts {
            raw: tally(up_to_rotation.saturating_mul(turns.into())),
            up_to_rotation: tally(up_to_rotation),
            distinct: tally(distinct.into()),
        }
    }

    /// The distinct solutions, up to the first 120.
    pub fn solutions(&self) -> &[Board] {
        &self.solutions
    }

    /// The effort of the set, which is how often the whole search placed a piece, and its grade.
    /// Only a set that is proved to have one distinct solution has them: more would make it easier.
    pub fn effort(&self) -> Option<(u64, Difficulty)> {
        let tries = self.search.tries();
        (self.exhausted && self.solutions.len() == 1).then(|| (tries, grade(self.size, tries)))
    }

    #[cold]
    fn record(&mut self) {
        self.found += 1;
        self.fixed += 1;
        let wanted = self.solutions.len() < KEPT;
        if !wanted && !self.may_be_symmetric {
            return;
        }
        let Some(solution) = self.search.solution() else { return };
        self.spent += SOLUTION_COST * self.size.area() as u64;
        let turned = std::iter::successors(Some(solution.turned()), |board| Some(board.turned()));
        let turned: Vec<Board> = turned.take(3).collect();
        self.fixed += turned.iter().filter(|&board| *board == solution).count() as u64;
        if wanted && !turned.iter().chain([&solution]).any(|board| self.solutions.contains(board)) {
            self.solutions.push(solution);
        }
    }

    fn is_done(&self) -> bool {
        self.exhausted || (self.spent >= LIMIT && !self.solutions.is_empty())
    }
}

impl Job for Census {
    fn step(&mut self, budget: u64) -> Flow {
        let until = self.spent.saturating_add(events_in(budget));
        while self.spent < until && !self.is_done() {
            self.spent += 1;
            match self.search.advance() {
                Event::Placed { .. } if self.search.is_full() => self.record(),
                Event::Exhausted => self.exhausted = true,
                _ => {}
            }
            if self.scout.is_due(self.spent) && self.solutions.is_empty() {
                self.solutions.extend(self.scout.sortie());
            }
        }
        if self.is_done() { Flow::Done } else { Flow::Working }
    }

    fn reply(&self) -> Reply {
        let Counts { raw, up_to_rotation, distinct } = self.counts();
        let mut reply = match (distinct.value, self.exhausted) {
            (0, false) => Reply::new(Verdict::Unknown, "No solution has been found so far."),
            (0, true) => {
                Reply::new(Verdict::Impossible, self.shortage.as_deref().unwrap_or(NO_SOLUTION))
            }
            (_, true) => Reply::new(Verdict::Best, ways(distinct)),
            (_, false) => Reply::new(Verdict::Solved, ways(distinct)),
        };
        let solutions: Vec<String> = self.solutions.iter().map(Board::to_string).collect();
        reply.details = Params::new()
            .with("raw", raw)
            .with("up_to_rotation", up_to_rotation)
            .with("distinct", distinct)
            .with("solutions", solutions.join("\n"));
        if let Some((effort, difficulty)) = self.effort() {
            reply.details.set("effort", effort);
            reply.details.set("difficulty", difficulty.name());
        }
        reply
    }
}

fn ways(distinct: Tally) -> String {
    match (distinct.value, distinct.exact) {
        (1, true) => "These pieces can be solved in 1 way.".into(),
        (1, false) => "These pieces can be solved in at least 1 way.".into(),
        (count, true) => format!("These pieces can be solved in {count} ways."),
        (count, false) => format!("These pieces can be solved in at least {count} ways."),
    }
}

/// How many turns of a board give it the same shape.
pub(super) fn board_turns(size: Size) -> u64 {
    if size.rows == size.cols { 4 } else { 2 }
}
