//! Whether somebody's formula has exactly a puzzle's solutions.
//!
//! It allows too much if it has a model that breaks one of our clauses, so each of those is tried.
//!
//! It forbids a solution if no values of its helpers suit that solution. Values that suit one
//! solution mostly suit many, so all of those are set aside at once. Clauses that share no helper
//! are taken separately, which keeps a puzzle with millions of solutions quick.

use std::collections::HashSet;

use ninefold_core::lightup::{Board, cnf};

use super::dimacs::{DimacsFormula, Literal};
use super::sat::{Sat, SatAnswer};

/// Lights on which a formula and its puzzle differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Whether the formula allows them though they are no solution, or else forbids a solution.
    pub is_accepted: bool,
    /// Their cells, which may be blocks.
    pub lights: Vec<usize>,
}

/// Compares a formula, as one numbering reads it, with its puzzle.
pub(super) struct Comparison {
    pub formula: DimacsFormula,
    /// How likely it is that this numbering was meant: how many of our clauses the formula has as
    /// they are, and whether it has a variable as high as the last cell's.
    pub likelihood: (usize, bool),
    ours: Sat,
    theirs: Sat,
    /// Our clauses that the formula hasn't got as they are, and that it may yet be found to break.
    unchecked: Vec<Vec<Literal>>,
    /// The groups of its clauses that may yet be found to forbid a solution. The last is in hand.
    parts: Vec<ClauseGroup>,
    /// A solution that the formula is being asked about.
    solution: Option<Vec<Literal>>,
    /// Whether it has allowed one, and so has values for its helpers.
    has_helpers_values: bool,
    difference: Option<Difference>,
}

struct ClauseGroup {
    clauses: Vec<usize>,
    /// The variable of ours that says “a solution that isn't yet known to suit these clauses”.
    open: Option<usize>,
}

impl Comparison {
    pub fn new(puzzle: &Board, formula: DimacsFormula) -> Self {
        let mut theirs = Sat::without_rules(puzzle, formula.variables);
        formula.clauses.iter().for_each(|clause| theirs.add(clause));

        let given: HashSet<&[Literal]> = formula.clauses.iter().map(Vec::as_slice).collect();
        let (mut unchecked, mut shared) = (Vec::new(), HashSet::new());
        for cell in 0..formula.cells {
            cnf::visit_cell(puzzle, cell, &mut |_, literals| {
                let mut clause =
                    Vec::from_iter(literals.iter().map(|&it| (cnf::cell_of(it), it > 0)));
                clause.sort_unstable();
                match given.get(&clause[..]) {
                    Some(&same) => drop(shared.insert(same)),
                    None => unchecked.push(clause),
                }
            });
        }
        // Those about blocks come last: lights on open cells say more about a mistake.
        unchecked.sort_by_key(
            |clause| !matches!(clause[..], [(cell, _)] if puzzle.fields()[cell].is_block()),
        );
        let part = |mut clauses: Vec<usize>| {
            clauses.retain(|&at| !shared.contains(&formula.clauses[at][..]));
            (!clauses.is_empty()).then_some(ClauseGroup { clauses, open: None })
        };
        let parts = formula.parts().into_iter().rev().filter_map(part).collect();
        let is_about_block = |clause: &[Literal]| puzzle.fields()[clause[0].0].is_block();
        let alike = shared.iter().filter(|it| !it.is_empty() && !is_about_block(it)).count();
        Self {
            likelihood: (alike, formula.reaches_last_cell),
            formula,
            ours: Sat::new(puzzle),
            theirs,
            unchecked,
            parts,
            solution: None,
            has_helpers_values: false,
            difference: None,
        }
    }

    /// Where the two differ, once that is found. If the job is done without one, they don't.
    pub fn difference(&self) -> Option<&Difference> {
        self.difference.as_ref()
    }

    pub fn puzzle(&self) -> &Board {
        &self.ours.puzzle
    }

    pub fn is_done(&self) -> bool {
        self.difference.is_some() || self.unchecked.is_empty() && self.parts.is_empty()
    }

    fn differ(&mut self, is_accepted: bool, cells: impl Iterator<Item = bool>) {
        let lights = cells.enumerate().filter(|&(_, light)| light).map(|(cell, _)| cell).collect();
        self.difference = Some(Difference { is_accepted, lights });
    }

    /// Works on whether the formula allows lights that break the last unchecked clause.
    fn try_breaking(&mut self) {
        let Some(clause) = self.unchecked.last() else { return };
        let broken: Vec<Literal> = clause.iter().map(|&(cell, light)| (cell, !light)).collect();
        match self.theirs.ask(&broken) {
            Some(SatAnswer::Found(lights)) => self.differ(true, lights.into_iter()),
            Some(SatAnswer::None(_)) => drop(self.unchecked.pop()),
            None => {}
        }
    }

    /// Works on whether the part in hand forbids a solution.
    fn try_forbidding(&mut self) {
        let Some(part) = self.parts.last_mut() else { return };
        let Some(open) = part.open else {
            let open = *part.open.insert(self.ours.new_variable());
            // The values that suited the last part's solutions are a good start.
            if self.has_helpers_values {
                self.set_aside(open);
            }
            return;
        };
        let Some(solution) = self.solution.take() else {
            match self.ours.ask(&[(open, true)]) {
                Some(SatAnswer::Found(lights)) => {
                    self.solution = Some(lights.into_iter().enumerate().collect())
                }
                Some(SatAnswer::None(_)) => drop(self.parts.pop()),
                None => {}
            }
            return;
        };
        match self.theirs.ask(&solution) {
            Some(SatAnswer::Found(_)) => {
                self.has_helpers_values = true;
                self.set_aside(open);
            }
            Some(SatAnswer::None(_)) => {
                self.differ(false, solution.into_iter().map(|(_, light)| light))
            }
            None => self.solution = Some(solution),
        }
    }

    /// Says that a solution is still `open` only if it breaks a clause under the helpers' last values.
    fn set_aside(&mut self, open: usize) {
        let cells = self.formula.cells;
        let mut any_broken = vec![(open, false)];
        for &at in self.parts.last().into_iter().flat_map(|part| &part.clauses) {
            let clause = &self.formula.clauses[at];
            if !clause.iter().any(|&literal| literal.0 >= cells && self.theirs.holds(literal)) {
                let broken = self.ours.new_variable();
                for &(cell, light) in clause.iter().filter(|it| it.0 < cells) {
                    self.ours.add(&[(broken, false), (cell, !light)]);
                }
                any_broken.push((broken, true));
            }
        }
        self.ours.add(&any_broken);
    }

    /// Does about `budget` units of work.
    pub fn step(&mut self, budget: u64) {
        let work = |it: &Self| it.ours.work + it.theirs.work;
        let end = work(self).saturating_add(budget);
        while !self.is_done() {
            match self.unchecked.is_empty() {
                false => self.try_breaking(),
                true => self.try_forbidding(),
            }
            if work(self) >= end {
                break;
            }
        }
    }
}
