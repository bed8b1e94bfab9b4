//! Clauses under a partial assignment.

use std::collections::BTreeSet;
use std::rc::Rc;

use ninefold_core::lightup::Board;
use ninefold_core::lightup::cnf::{self, Clause, cell_of};
use ninefold_core::{Refusal, refuse};

/// How many clauses are kept in memory.
const MOST_CLAUSES: usize = 200_000;

/// How a clause stands.
#[derive(Clone, Copy)]
struct LiteralCounts {
    true_literals: usize,
    open_literals: usize,
}

#[derive(Clone)]
pub(super) struct Formula {
    pub clauses: Rc<[Clause]>,
    /// For each cell, the clauses that it is in, each with whether it stands there as a light.
    occurrences: Rc<[Vec<(usize, bool)>]>,
    pub values: Vec<Option<bool>>,
    counts: Vec<LiteralCounts>,
    /// The clauses that are false or unit, each behind its number of open literals.
    urgent: BTreeSet<(usize, usize)>,
}

impl LiteralCounts {
    fn is_urgent(self) -> bool {
        self.true_literals == 0 && self.open_literals <= 1
    }
}

impl Formula {
    pub fn new(puzzle: &Board) -> Result<Self, Refusal> {
        let (mut clauses, area) = (Vec::new(), puzzle.size().area());
        for cell in 0..area {
            cnf::visit_cell(puzzle, cell, &mut |rule, literals| {
                clauses.push(Clause { rule, cell, literals: literals.into() });
            });
            if clauses.len() > MOST_CLAUSES {
                refuse!("DPLL is shown for up to 200,000 clauses, and this board has more.");
            }
        }
        let (mut occurrences, mut counts) = (vec![Vec::new(); area], Vec::new());
        let mut urgent = BTreeSet::new();
        for (index, Clause { literals, .. }) in clauses.iter().enumerate() {
            literals.iter().for_each(|&it| occurrences[cell_of(it)].push((index, it > 0)));
            counts.push(LiteralCounts { true_literals: 0, open_literals: literals.len() });
            if counts[index].is_urgent() {
                urgent.insert((literals.len(), index));
            }
        }
        let (clauses, occurrences) = (clauses.into(), occurrences.into());
        Ok(Self { clauses, occurrences, values: vec![None; area], counts, urgent })
    }

    /// Makes an open literal true.
    pub fn set(&mut self, literal: i32) {
        self.values[cell_of(literal)] = Some(literal > 0);
        self.recount(literal, |count, is_true| {
            count.open_literals -= 1;
            count.true_literals += usize::from(is_true);
        });
    }

    /// Opens a true literal again.
    pub fn unset(&mut self, literal: i32) {
        self.values[cell_of(literal)] = None;
        self.recount(literal, |count, is_true| {
            count.open_literals += 1;
            count.true_literals -= usize::from(is_true);
        });
    }

    /// Calls `change` for each clause with the literal's cell, and whether it has that very literal.
    fn recount(&mut self, literal: i32, change: impl Fn(&mut LiteralCounts, bool)) {
        for &(clause, is_light) in &self.occurrences[cell_of(literal)] {
            let count = &mut self.counts[clause];
            if count.is_urgent() {
                self.urgent.remove(&(count.open_literals, clause));
            }
            change(count, is_light == (literal > 0));
            if count.is_urgent() {
                self.urgent.insert((count.open_literals, clause));
            }
        }
    }

    /// The first false clause, or else the first unit clause with its open literal.
    pub fn urgent(&self) -> Option<(usize, Option<i32>)> {
        let &(_, clause) = self.urgent.first()?;
        let mut literals = self.clauses[clause].literals.iter().copied();
        Some((clause, literals.find(|&literal| self.values[cell_of(literal)].is_none())))
    }

    /// For each clause with no true literal: how many are open, and all its literals.
    pub fn unmet(&self) -> impl Iterator<Item = (usize, &[i32])> {
        let all = self.counts.iter().zip(&*self.clauses);
        let unmet = all.filter(|(count, _)| count.true_literals == 0);
        unmet.map(|(count, clause)| (count.open_literals, &clause.literals[..]))
    }
}
