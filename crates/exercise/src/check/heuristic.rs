//! Whether a heuristic is admissible, consistent and strong.

use ninefold_core::Random;
use ninefold_core::sliding::Board;
use ninefold_solve::sliding::lab::PositionSample;
use serde_json::{Value, json};

/// By how much a value with a fraction may be too high, through rounding alone.
const ROUNDING: f64 = 1e-9;

/// The positions on which heuristics are tested.
pub struct HeuristicTest {
    sample: PositionSample,
    /// The positions' places in the sample, in the order in which a heuristic gets them.
    order: Vec<usize>,
}

impl HeuristicTest {
    /// The test on the positions of `sample`.
    pub fn new(sample: PositionSample) -> Self {
        // In their own order, the positions would give their minimums away.
        let mut order: Vec<usize> = (0..sample.positions.len()).collect();
        Random::from_seed("heuristic").shuffle(&mut order);
        Self { sample, order }
    }

    /// The positions, in the order in which a heuristic gets them.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.order.iter().map(|&at| &self.sample.positions[at].board)
    }

    /// The solved position.
    pub fn goal(&self) -> &Board {
        &self.sample.positions[0].board
    }

    /// How many positions there are.
    pub fn count(&self) -> usize {
        self.order.len()
    }

    /// Whether they are only some of the puzzle's positions.
    pub fn is_sample(&self) -> bool {
        !self.sample.is_whole
    }

    /// Judges the heuristic that has these `values`, one for each of the [`boards`](Self::boards).
    pub fn judge(&self, values: &[f64]) -> HeuristicReport {
        let PositionSample { positions, moves, .. } = &self.sample;
        let mut h = vec![0.0; self.count()];
        self.order.iter().zip(values).for_each(|(&at, &value)| h[at] = value);

        let board = |at: usize| positions[at].board.clone();
        let over = (0..h.len()).find(|&at| h[at] > positions[at].minimum as f64 + ROUNDING);
        let mut moves = moves.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        let jump = moves.find(|&(from, to)| h[from] > h[to] + 1.0 + ROUNDING);
        let mean = |of: &dyn Fn(usize) -> f64| (0..h.len()).map(of).sum::<f64>() / h.len() as f64;
        HeuristicReport {
            overestimate: over.map(|at| Overestimate {
                board: board(at),
                h: h[at],
                minimum: positions[at].minimum,
            }),
            inconsistency: jump.map(|(at, to)| Inconsistency {
                board: board(at),
                h: h[at],
                next: board(to),
                next_h: h[to],
            }),
            means: HeuristicMeans {
                own: mean(&|at| h[at]),
                manhattan: mean(&|at| positions[at].manhattan.into()),
                conflict: mean(&|at| positions[at].conflict.into()),
                minimum: mean(&|at| positions[at].minimum as f64),
            },
            is_constant: h.iter().all(|&value| value == h[0]),
            is_sample: self.is_sample(),
        }
    }
}

/// A position for which a heuristic guesses too high.
#[derive(Clone, Debug, PartialEq)]
pub struct Overestimate {
    /// The position.
    pub board: Board,
    /// The guess.
    pub h: f64,
    /// The fewest moves that solve it.
    pub minimum: usize,
}

/// A move that lowers a heuristic by more than 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Inconsistency {
    /// The position before the move.
    pub board: Board,
    /// Its value.
    pub h: f64,
    /// The position after the move.
    pub next: Board,
    /// Its value.
    pub next_h: f64,
}

/// Means over all the positions that were tested.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeuristicMeans {
    /// That of the heuristic.
    pub own: f64,
    /// That of Manhattan distance.
    pub manhattan: f64,
    /// That of Manhattan distance with linear conflicts.
    pub conflict: f64,
    /// That of the fewest moves.
    pub minimum: f64,
}

/// What was found of a heuristic. Its counterexamples are those nearest to the goal.
#[derive(Clone, Debug, PartialEq)]
pub struct HeuristicReport {
    /// Why it isn't admissible.
    pub overestimate: Option<Overestimate>,
    /// Why it isn't consistent.
    pub inconsistency: Option<Inconsistency>,
    /// How strong it is.
    pub means: HeuristicMeans,
    /// Whether it has one value for all positions.
    pub is_constant: bool,
    /// Whether only some of the puzzle's positions were tested.
    pub is_sample: bool,
}

impl HeuristicReport {
    /// Whether it is admissible, consistent and strong, each with the reason in English.
    pub fn verdicts(&self) -> [(bool, String); 3] {
        let scope = if self.is_sample { " on this sample" } else { "" };
        let admissible = match &self.overestimate {
            None => format!("Admissible{scope}: h is never above the minimum."),
            Some(Overestimate { board, h, minimum }) => {
                let h = number(*h);
                format!("Not admissible: h is {h} for {board}, whose minimum is {minimum}.")
            }
        };
        let consistent = match &self.inconsistency {
            None => format!("Consistent{scope}: one move never lowers h by more than 1."),
            Some(Inconsistency { board, h, next, next_h }) => {
                let (h, to) = (number(*h), number(*next_h));
                format!("Not consistent: one move takes h from {h} for {board} to {to} for {next}.")
            }
        };
        let HeuristicMeans { own, manhattan, conflict, minimum } = self.means;
        let is_admissible = self.overestimate.is_none();
        let is_strong = is_admissible && own + ROUNDING >= manhattan;
        let strength = match () {
            () if !is_admissible => "Its strength doesn't count, since it isn't admissible.",
            () if own + ROUNDING >= conflict => "It is as strong as linear conflict, or stronger.",
            () if is_strong => {
                "It is as strong as Manhattan distance, but weaker than linear conflict."
            }
            () => "It is weaker than Manhattan distance.",
        };
        let strong = format!(
            "{strength} Its mean is {own:.2}. That of Manhattan distance is {manhattan:.2}, of \
             linear conflict {conflict:.2}, and of the minimum {minimum:.2}."
        );
        [
            (is_admissible, admissible),
            (self.inconsistency.is_none(), consistent),
            (is_strong, strong),
        ]
    }

    /// The fields that the command prints with `--json`.
    pub fn to_json(&self) -> Value {
        let HeuristicMeans { own, manhattan, conflict, minimum } = self.means;
        json!({
            "admissible": self.overestimate.is_none(),
            "consistent": self.inconsistency.is_none(),
            "mean": own,
            "counterexample": self.overestimate.as_ref().map(|it| json!({
                "board": it.board.to_string(), "h": number(it.h), "minimum": it.minimum,
            })),
            "inconsistency": self.inconsistency.as_ref().map(|it| json!({
                "board": it.board.to_string(), "h": number(it.h),
                "next": it.next.to_string(), "next_h": number(it.next_h),
            })),
            "means": { "manhattan": manhattan, "conflict": conflict, "minimum": minimum },
        })
    }
}

/// A value of a heuristic, without a fraction if it has none.
fn number(h: f64) -> Value {
    if h.fract() == 0.0 { json!(h as i64) } else { json!(h) }
}
