//! From the clauses that `encode` returned to the comparison that `check --cnf` makes.

use std::fmt::{self, Write};

use ninefold_core::lightup::Board;
use ninefold_core::text::excerpt;
use ninefold_solve::lightup::FormulaComparison;
use serde_json::Value;

use super::verdict::COUNTING;
use super::{BadReturn, Shape};
use crate::check::{self, AnswerFault};

/// How an encoding differs from its puzzle, on the lights of the verdict's replay.
#[derive(Clone, Debug, PartialEq)]
pub enum EncodingFault {
    /// It allows lights that have this fault.
    Allows(AnswerFault),
    /// It forbids a solution, through the clause at this index with these literals, if one is to
    /// blame.
    Forbids(Option<(usize, Vec<i64>)>),
}

pub(super) fn compare(puzzle: &Board, value: &Value) -> Result<FormulaComparison, BadReturn> {
    let literal = |it: &Value| i32::try_from(it.as_i64()?).ok().filter(|&it| it != 0);
    let clause = |it: &Value| it.as_array()?.iter().map(literal).collect::<Option<Vec<i32>>>();
    let mut dimacs = String::from("p cnf 0 0\n");
    for clause in Shape::Clauses.list(value, clause)? {
        clause.iter().for_each(|literal| _ = write!(dimacs, "{literal} "));
        dimacs += "0\n";
    }
    FormulaComparison::new(puzzle, &dimacs).map_err(|_| Shape::Clauses.refusing(value))
}

/// What a finished comparison found, with the cells of the lights that show it.
pub(super) fn fault(
    puzzle: &Board,
    comparison: &FormulaComparison,
) -> Option<(EncodingFault, Vec<usize>)> {
    let lights = comparison.difference()?.lights.clone();
    let fault = match check::lights(puzzle, &lights) {
        Err(fault) => EncodingFault::Allows(fault),
        // The first clause is on the second line.
        Ok(()) => {
            EncodingFault::Forbids(comparison.broken_clause().map(|it| (it.line - 2, it.literals)))
        }
    };
    Some((fault, lights))
}

impl fmt::Display for EncodingFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Allows(fault) => {
                write!(f, "The clauses allow lights that are no solution. {fault} {COUNTING}")
            }
            Self::Forbids(Some((index, literals))) => write!(
                f,
                "The clauses forbid a solution. It breaks {}, the clause at index {index}.",
                excerpt(&format!("{literals:?}"))
            ),
            Self::Forbids(None) => {
                write!(f, "The clauses forbid a solution. No values of your own variables suit it.")
            }
        }
    }
}
