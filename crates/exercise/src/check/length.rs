//! A sliding solution's length, against the minimum.

use std::fmt;

use ninefold_core::sliding::Sliding;
use ninefold_protocol::Problem;
use ninefold_solve::SLICE;
use ninefold_solve::sliding::SlidingSolver;

/// What a solution earns that is right, but past a limit on its length or its search.
pub const HALF_CREDIT: f64 = 0.5;

/// Where the minimum of a solvable board lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// No solution is shorter.
    pub least: usize,
    /// The length of the shortest solution that is known.
    pub most: usize,
}

impl Bounds {
    /// The search whose bounds decide marks, which ends alike on every machine. Unless marks depend
    /// on the minimum through `within`, that is only a remark, and gets less work.
    pub fn search_for_marks(puzzle: &Sliding, within: Option<usize>) -> SlidingSolver {
        let effort = if within.is_some() { Problem::EFFORT } else { Problem::EFFORT / 10 };
        SlidingSolver::for_marks(puzzle, SLICE * u64::from(effort))
    }

    /// What `solver` has found so far. An unsolvable board has no bounds.
    pub fn of(solver: &SlidingSolver) -> Option<Self> {
        let most = solver.solution()?.len();
        Some(Self { least: solver.minimum().unwrap_or(solver.bound()), most })
    }

    /// The minimum, if the bounds have met.
    pub fn minimum(self) -> Option<usize> {
        (self.least >= self.most).then_some(self.most)
    }
}

/// A solution's length beside the minimum. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    /// How many moves it has.
    pub moves: usize,
    /// Where the minimum lies, given this solution too.
    pub bounds: Bounds,
}

/// Whether a solution is near enough to the minimum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LengthRating {
    /// It is, or any length will do.
    ShortEnough,
    /// The bounds can't tell, so it passes.
    Unproved,
    /// It is more than so many moves over.
    TooLong(usize),
}

impl Length {
    /// The length of a solution with so many `moves`, on a board with these `bounds`.
    pub fn new(moves: usize, bounds: Bounds) -> Self {
        Self { moves, bounds: Bounds { most: bounds.most.min(moves), ..bounds } }
    }

    /// How it stands if it may be `within` so many moves of the minimum.
    pub fn rate(self, within: Option<usize>) -> LengthRating {
        match within.map(|spare| (spare, self.moves.saturating_sub(spare))) {
            Some((spare, least)) if least > self.bounds.most => LengthRating::TooLong(spare),
            Some((_, least)) if least > self.bounds.least => LengthRating::Unproved,
            _ => LengthRating::ShortEnough,
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { moves, bounds: Bounds { least, most } } = *self;
        let unit = if moves == 1 { "move" } else { "moves" };
        match self.bounds.minimum() {
            Some(minimum) if minimum == moves => write!(f, "{moves} {unit}, which is the minimum."),
            Some(minimum) => write!(f, "{moves} {unit}; the minimum is {minimum}."),
            None => write!(f, "{moves} {unit}; the minimum lies from {least} to {most}."),
        }
    }
}
