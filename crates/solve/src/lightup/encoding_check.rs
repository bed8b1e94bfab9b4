//! Whether somebody's formula encodes a puzzle, by either of two ways to number the cells.

use ninefold_core::Refusal;
use ninefold_core::lightup::Board;

use super::comparison::{Comparison, Difference};
use super::dimacs::{BrokenClause, DimacsFormula, Numbering};
use crate::job::{Flow, Job};

/// The job that compares a formula with its puzzle.
pub struct FormulaComparison {
    /// One for each numbering that is worth trying, the likelier first. If the formula is wrong by
    /// both, that one's difference is reported.
    attempts: Vec<Comparison>,
}

impl FormulaComparison {
    /// A job that has only read the formula in `dimacs`.
    pub fn new(puzzle: &Board, dimacs: &str) -> Result<Self, Refusal> {
        let mut numberings = vec![Numbering::AllCells];
        numberings
            .extend(puzzle.fields().iter().any(|it| it.is_block()).then_some(Numbering::OpenCells));
        let attempt = |numbering| {
            DimacsFormula::read(dimacs, puzzle, numbering).map(|it| Comparison::new(puzzle, it))
        };
        let mut attempts: Vec<Comparison> =
            numberings.into_iter().map(attempt).collect::<Result<_, _>>()?;
        attempts.sort_by_key(|it| std::cmp::Reverse(it.likelihood));
        Ok(Self { attempts })
    }

    /// Where the two differ, once that is found. If the job is done without one, they don't.
    pub fn difference(&self) -> Option<&Difference> {
        self.reported().difference()
    }

    /// The numbering that the verdict rests on.
    pub fn numbering(&self) -> Numbering {
        self.reported().formula.numbering
    }

    /// If the formula forbids a solution, a clause that this solution breaks. There may be none to
    /// blame, if it takes a search through the values of helpers to show that.
    pub fn broken_clause(&self) -> Option<BrokenClause> {
        let solution = self.difference().filter(|it| !it.is_accepted)?;
        self.reported().formula.broken_by(&solution.lights)
    }

    fn reported(&self) -> &Comparison {
        self.attempts.iter().find(|it| it.difference().is_none()).unwrap_or(&self.attempts[0])
    }
}

impl Job for FormulaComparison {
    type Finding = String;

    fn step(&mut self, budget: u64) -> Flow {
        if let Some(attempt) = self.attempts.iter_mut().find(|it| it.difference().is_none()) {
            attempt.step(budget);
        }
        if self.reported().is_done() { Flow::Done } else { Flow::Working }
    }

    /// What was found, in words for whoever wrote the formula.
    fn finding(&self) -> String {
        let reported = self.reported();
        let (puzzle, formula) = (reported.puzzle(), &reported.formula);
        let mut sentences = vec![match reported.difference() {
            None if !reported.is_done() => return "Comparing…".into(),
            None => "The formula has exactly the puzzle's solutions.".into(),
            Some(Difference { is_accepted: false, .. }) => match self.broken_clause() {
                Some(clause) => format!("The formula forbids a solution. {clause}"),
                None => {
                    "The formula forbids a solution. No values of its helper variables suit it."
                        .into()
                }
            },
            Some(Difference { lights, .. }) => {
                let fault = puzzle.judge(lights).1.first().map(|it| it.describe(puzzle.size()));
                let fault = fault.unwrap_or_default();
                format!("The formula allows lights that are no solution. {fault}")
            }
        }];
        // A clause may go on over several lines, so that is worth a word only beside a fault.
        let run_on = formula.run_on_line.filter(|_| reported.difference().is_some());
        sentences.extend(match (run_on, formula.unclosed_line) {
            (Some(line), _) => {
                Some(format!("Line {line} has no final 0, so its clause goes on in the next line."))
            }
            (_, Some(line)) => Some(format!("Line {line} has no final 0, which SAT solvers need.")),
            _ => None,
        });
        sentences.extend(
            (self.attempts.len() > 1).then(|| format!("It was read with {}.", formula.numbering)),
        );
        sentences.join(" ")
    }
}
