//! Somebody's formula for a puzzle, read from DIMACS.

use std::collections::{BTreeMap, HashMap};

use ninefold_core::text::excerpt;
use ninefold_core::{Refusal, refuse};

/// A variable's number from 0, and the value that makes the literal true.
pub(super) type Literal = (usize, bool);

pub(super) struct DimacsFormula {
    pub clauses: Vec<Vec<Literal>>,
    /// How many variables are cells. The helpers follow them, without gaps in their numbers.
    pub cells: usize,
    pub variables: usize,
}

impl DimacsFormula {
    /// Reads a formula whose first variables are so many `cells`. The `p` line's counts may be wrong.
    pub fn read(text: &str, cells: usize) -> Result<Self, Refusal> {
        let (mut clauses, mut clause, mut helpers) = (Vec::new(), Vec::new(), HashMap::new());
        let mut has_header = false;
        // Some collections end their files with `%`.
        for (line, number) in text.lines().map(str::trim).zip(1..).take_while(|(it, _)| *it != "%")
        {
            has_header |= line.starts_with(['p', 'P']);
            for word in line.split_whitespace().filter(|_| !line.starts_with(['c', 'C', 'p', 'P']))
            {
                let Ok(literal) = word.parse::<i32>() else {
                    refuse!("“{}” on line {number} of the formula isn't a literal.", excerpt(word));
                };
                let Some(mut variable) = (literal.unsigned_abs() as usize).checked_sub(1) else {
                    clauses.push(std::mem::take(&mut clause));
                    continue;
                };
                if variable >= cells {
                    let next = cells + helpers.len();
                    variable = *helpers.entry(variable).or_insert(next);
                }
                clause.push((variable, literal > 0));
            }
        }
        clauses.extend((!clause.is_empty()).then_some(clause));
        if clauses.is_empty() && !has_header {
            refuse!(
                "There is no formula: DIMACS has a line “p cnf …”, and then clauses that end in 0."
            );
        }
        clauses.iter_mut().for_each(|clause| clause.sort_unstable());
        Ok(Self { clauses, cells, variables: cells + helpers.len() })
    }

    /// The places of the clauses, in groups that share no helper. Those without one are one group.
    pub fn parts(&self) -> Vec<Vec<usize>> {
        let mut leaders: Vec<usize> = (0..self.variables).collect();
        let helpers = |clause: &[Literal]| {
            Vec::from_iter(clause.iter().map(|it| it.0).filter(|&it| it >= self.cells))
        };
        for clause in &self.clauses {
            for pair in helpers(clause).windows(2) {
                let [one, other] = [pair[0], pair[1]].map(|it| leader(&mut leaders, it));
                leaders[one] = other;
            }
        }
        let mut parts: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
        for (at, clause) in self.clauses.iter().enumerate() {
            let part = helpers(clause).first().map(|&it| leader(&mut leaders, it));
            parts.entry(part).or_default().push(at);
        }
        parts.into_values().collect()
    }
}

fn leader(leaders: &mut [usize], mut variable: usize) -> usize {
    while leaders[variable] != variable {
        leaders[variable] = leaders[leaders[variable]];
        variable = leaders[variable];
    }
    variable
}
