//! DPLL on a puzzle's own clauses, one event at a time, for watching.
//!
//! It is the procedure of Davis, Putnam, Logemann and Loveland without the rule for pure literals.
//! It learns no clauses, and goes back to the latest decision whose other value is untried.

mod formula;

use std::cmp::Reverse;

use ninefold_core::Refusal;
use ninefold_core::lightup::Board;
use ninefold_core::lightup::cnf::{Clause, cell_of};

use formula::Formula;

/// Why a literal was made true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It was guessed.
    Decided,
    /// All other literals of the clause with this index were false.
    Forced(usize),
    /// Its opposite was guessed, and led only to conflicts.
    Flipped,
}

/// A literal of the trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// What was made true.
    pub literal: i32,
    /// Why.
    pub cause: Cause,
    /// How many decisions are open, counting this one.
    pub level: usize,
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DpllEvent {
    /// The trail grew by a decision or a propagation.
    Assigned(Assignment),
    /// Every literal of the clause with this index is false.
    Conflict(usize),
    /// So many assignments were undone, and the last decision now has its other value.
    Backtracked(usize, Assignment),
    /// Every clause has a true literal.
    Satisfied,
    /// There is a conflict, and no decision to take back.
    Refuted,
}

/// How many of each kind of step there were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DpllCounts {
    /// All of them.
    pub steps: u64,
    /// Literals that were guessed.
    pub decisions: u64,
    /// Literals that a clause forced.
    pub propagations: u64,
    /// Clauses that turned false.
    pub conflicts: u64,
}

/// A run of DPLL.
#[derive(Clone)]
pub struct Dpll {
    formula: Formula,
    trail: Vec<Assignment>,
    /// For each cell, the number of the latest conflict that it had a part in.
    blamed: Vec<u64>,
    last: Option<DpllEvent>,
    counts: DpllCounts,
}

impl Dpll {
    /// A run that has not begun. The board's own lights play no part.
    pub fn new(puzzle: &Board) -> Result<Self, Refusal> {
        let (formula, blamed) = (Formula::new(puzzle)?, vec![0; puzzle.size().area()]);
        Ok(Self { formula, trail: Vec::new(), blamed, last: None, counts: DpllCounts::default() })
    }

    /// Takes one step. If that is a decision, it is the literal that is `wished`, should that be open.
    pub fn advance(&mut self, wished: Option<i32>) -> DpllEvent {
        let event = match (self.last, self.formula.urgent()) {
            (Some(end @ (DpllEvent::Satisfied | DpllEvent::Refuted)), _) => return end,
            (Some(DpllEvent::Conflict(_)), _) => self.backtrack(),
            (_, Some((clause, None))) => self.blame(clause),
            (_, Some((clause, Some(literal)))) => {
                self.counts.propagations += 1;
                DpllEvent::Assigned(self.assign(literal, Cause::Forced(clause)))
            }
            (_, None) => match self.guess() {
                None => DpllEvent::Satisfied,
                Some(guess) => {
                    let literal = wished.filter(|&it| self.is_open(it)).unwrap_or(guess);
                    self.counts.decisions += 1;
                    DpllEvent::Assigned(self.assign(literal, Cause::Decided))
                }
            },
        };
        self.counts.steps += 1;
        *self.last.insert(event)
    }

    fn assign(&mut self, literal: i32, cause: Cause) -> Assignment {
        let level = self.level() + usize::from(cause == Cause::Decided);
        self.formula.set(literal);
        self.trail.push(Assignment { literal, cause, level });
        Assignment { literal, cause, level }
    }

    /// Notes the cells that led to the conflict in `clause`, since the latest decision.
    fn blame(&mut self, clause: usize) -> DpllEvent {
        self.counts.conflicts += 1;
        let (now, level) = (self.counts.conflicts, self.level());
        self.formula.clauses[clause].cells().for_each(|cell| self.blamed[cell] = now);
        for step in self.trail.iter().rev().take_while(|step| step.level == level) {
            if let (Cause::Forced(reason), true) =
                (step.cause, self.blamed[cell_of(step.literal)] == now)
            {
                self.formula.clauses[reason].cells().for_each(|cell| self.blamed[cell] = now);
            }
        }
        DpllEvent::Conflict(clause)
    }

    fn backtrack(&mut self) -> DpllEvent {
        let Some(at) = self.trail.iter().rposition(|step| step.cause == Cause::Decided) else {
            return DpllEvent::Refuted;
        };
        let undone = self.trail.split_off(at);
        undone.iter().for_each(|step| self.formula.unset(step.literal));
        DpllEvent::Backtracked(undone.len(), self.assign(-undone[0].literal, Cause::Flipped))
    }

    /// A literal of a clause that isn't true yet: a light if possible, where the latest conflict
    /// was, and else in the shortest clause.
    fn guess(&self) -> Option<i32> {
        let offers = self.formula.unmet().flat_map(|(open, literals)| {
            let literals = literals.iter().filter(|&&literal| self.is_open(literal));
            literals.map(move |&literal| (open, literal))
        });
        let order = |&(open, literal): &(usize, i32)| {
            (literal < 0, Reverse(self.blamed[cell_of(literal)]), open)
        };
        offers.min_by_key(order).map(|(_, literal)| literal)
    }

    /// Whether `literal` is of a cell that has no value yet.
    pub fn is_open(&self, literal: i32) -> bool {
        literal != 0 && self.values().get(cell_of(literal)) == Some(&None)
    }

    /// Whether the next step is a decision.
    pub fn awaits_decision(&self) -> bool {
        self.formula.urgent().is_none() && self.formula.unmet().next().is_some()
    }

    /// Whether it has found a solution, or that there is none.
    pub fn has_ended(&self) -> bool {
        matches!(self.last, Some(DpllEvent::Satisfied | DpllEvent::Refuted))
    }

    /// For each cell, whether it has a light, if that is settled.
    pub fn values(&self) -> &[Option<bool>] {
        &self.formula.values
    }

    /// The cells that have a light.
    pub fn lights(&self) -> Vec<usize> {
        (0..self.values().len()).filter(|&cell| self.values()[cell] == Some(true)).collect()
    }

    /// The assignments that stand, the oldest first.
    pub fn trail(&self) -> &[Assignment] {
        &self.trail
    }

    /// How many decisions are open.
    pub fn level(&self) -> usize {
        self.trail.last().map_or(0, |step| step.level)
    }

    /// The clause with this index. They are in the order of the DIMACS file.
    pub fn clause(&self, index: usize) -> &Clause {
        &self.formula.clauses[index]
    }

    /// What the latest step did.
    pub fn last(&self) -> Option<DpllEvent> {
        self.last
    }

    /// What it has done.
    pub fn counts(&self) -> DpllCounts {
        self.counts
    }
}
