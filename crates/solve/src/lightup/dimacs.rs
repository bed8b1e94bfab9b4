//! Somebody's formula for a puzzle, read from DIMACS.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use ninefold_core::lightup::Board;
use ninefold_core::text::{displayed, excerpt};
use ninefold_core::{Refusal, refuse};

/// A variable's number from 0, and the value that makes the literal true.
pub(super) type Literal = (usize, bool);

/// How often the clauses are gone through in search of a broken one.
const MAX_PASSES: usize = 50;

/// Which cells have a variable. They are numbered row by row, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// Blocks too.
    AllCells,
    /// Only those that can hold a light.
    OpenCells,
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AllCells => "a variable for each cell, blocks included",
            Self::OpenCells => "variables for the open cells only",
        })
    }
}

/// A clause that a solution breaks. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenClause {
    /// The line on which it ends, from 1.
    pub line: usize,
    /// As they are numbered in the file.
    pub literals: Vec<i64>,
    /// Whether the solution breaks it through values that other clauses then force on helpers.
    pub has_helpers: bool,
}

impl fmt::Display for BrokenClause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = String::from_iter(self.literals.iter().map(|it| format!("{it} "))) + "0";
        let how = if self.has_helpers {
            ", through the values that it forces on helper variables"
        } else {
            ""
        };
        write!(
            f,
            "That solution breaks the clause “{}” on line {}{how}.",
            excerpt(&text),
            self.line
        )
    }
}

pub(super) struct DimacsFormula {
    pub numbering: Numbering,
    pub clauses: Vec<Vec<Literal>>,
    /// How many variables are cells. The helpers follow them, without gaps in their numbers.
    pub cells: usize,
    pub variables: usize,
    /// Whether it has a variable as high as the last cell's.
    pub reaches_last_cell: bool,
    /// The first line whose clause goes on in a later one, and the last line if it has no final 0.
    pub run_on_line: Option<usize>,
    pub unclosed_line: Option<usize>,
    /// The line on which each clause of the file ends.
    lines: Vec<usize>,
    /// Each variable's number in the file.
    numbers: Vec<usize>,
}

impl DimacsFormula {
    /// Reads a formula whose first variables are cells of `puzzle`. The `p` line's counts may be wrong.
    pub fn read(text: &str, puzzle: &Board, numbering: Numbering) -> Result<Self, Refusal> {
        let cells = puzzle.size().area();
        let (numbered, blocks): (Vec<usize>, Vec<usize>) = (0..cells)
            .partition(|&it| numbering == Numbering::AllCells || !puzzle.fields()[it].is_block());
        let mut numbers = vec![0; cells];
        numbered.iter().zip(1..).for_each(|(&cell, number)| numbers[cell] = number);
        let (mut lines, mut run_on_line, mut unclosed_line, mut highest) =
            (Vec::new(), None, None, 0);
        let (mut clauses, mut clause, mut helpers) = (Vec::new(), Vec::new(), HashMap::new());
        let (text, mut has_header) = (displayed(text), false);
        // Some collections end their files with `%`.
        for (line, number) in text.lines().map(str::trim).zip(1..).take_while(|(it, _)| *it != "%")
        {
            has_header |= line.starts_with(['p', 'P']);
            for word in line.split_whitespace().filter(|_| !line.starts_with(['c', 'C', 'p', 'P']))
            {
                let Ok(literal) = word.parse::<i32>() else {
                    refuse!("“{}” on line {number} of the formula isn't a literal.", excerpt(word));
                };
                run_on_line = run_on_line.or(unclosed_line.filter(|&open| open != number));
                unclosed_line = (literal != 0).then_some(number);
                let Some(index) = (literal.unsigned_abs() as usize).checked_sub(1) else {
                    clauses.push(std::mem::take(&mut clause));
                    lines.push(number);
                    continue;
                };
                highest = highest.max(index + 1);
                let variable = numbered.get(index).copied().unwrap_or_else(|| {
                    *helpers.entry(index).or_insert_with(|| {
                        numbers.push(index + 1);
                        numbers.len() - 1
                    })
                });
                clause.push((variable, literal > 0));
            }
        }
        clauses.extend((!clause.is_empty()).then_some(clause));
        lines.extend(unclosed_line);
        if clauses.is_empty() && !has_header {
            refuse!(
                "There is no formula: DIMACS has a line “p cnf …”, and then clauses that end in 0."
            );
        }
        clauses.iter_mut().for_each(|clause| clause.sort_unstable());
        clauses.extend(blocks.into_iter().map(|block| vec![(block, false)]));
        let (variables, reaches_last_cell) = (numbers.len(), highest >= numbered.len());
        Ok(Self {
            numbering,
            clauses,
            cells,
            variables,
            reaches_last_cell,
            run_on_line,
            unclosed_line,
            lines,
            numbers,
        })
    }

    /// A clause that is false with these `lights`, and with the values that they force on helpers.
    pub fn broken_by(&self, lights: &[usize]) -> Option<BrokenClause> {
        let mut values =
            Vec::from_iter((0..self.variables).map(|it| (it < self.cells).then_some(false)));
        lights.iter().for_each(|&cell| values[cell] = Some(true));
        for pass in 0..MAX_PASSES {
            for (clause, &line) in self.clauses.iter().zip(&self.lines) {
                let mut open = clause.iter().filter(|&&(it, value)| values[it] != Some(!value));
                match (open.next(), open.next()) {
                    (None, _) => {
                        let number = |&(it, value): &Literal| {
                            self.numbers[it] as i64 * if value { 1 } else { -1 }
                        };
                        let literals = clause.iter().map(number).collect();
                        return Some(BrokenClause { line, literals, has_helpers: pass > 0 });
                    }
                    // A clause without helpers is the plainest to show, so those are tried first.
                    (Some(&(it, value)), None) if pass > 0 => values[it] = Some(value),
                    _ => {}
                }
            }
        }
        None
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
