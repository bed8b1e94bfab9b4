//! The rules as a formula in conjunctive normal form.
//!
//! Variable `row * cols + col + 1` says "a light here", and there are no others. A literal is a
//! variable or its negative, as in DIMACS. The board's own lights play no part.

use std::fmt::Write;

use super::{Board, Field};
use crate::{Direction, Size};

/// The rule that a clause comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A block has no light.
    Block,
    /// A numbered block has no more lights beside it than it says.
    AtMost,
    /// A numbered block has no fewer lights beside it than it says.
    AtLeast,
    /// Every other cell has a light or sees one.
    Lit,
    /// No two lights see each other.
    Apart,
}

impl Rule {
    /// All five.
    pub const ALL: [Self; 5] = [Self::Block, Self::AtMost, Self::AtLeast, Self::Lit, Self::Apart];

    /// The rule as a heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Block => "No light on a block",
            Self::AtMost => "No more lights than a clue says",
            Self::AtLeast => "No fewer lights than a clue says",
            Self::Lit => "Every cell is lit",
            Self::Apart => "No two lights see each other",
        }
    }
}

/// Literals of which at least one must hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// The rule that it comes from.
    pub rule: Rule,
    /// The block, clue or cell that it is about. Of two cells that see each other, the first.
    pub cell: usize,
    /// The literals. A clue with too few neighbours gives a clause with none, which can't hold.
    pub literals: Vec<i32>,
}

impl Clause {
    /// The cells that the literals speak of.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.literals.iter().map(|&literal| cell_of(literal))
    }

    /// What the clause says, as a sentence. `board` is the one that it comes from.
    pub fn describe(&self, board: &Board) -> String {
        let size = board.size();
        let place = size.place(self.cell);
        let places = self.cells().map(|cell| size.place(cell)).collect::<Vec<_>>().join("; ");
        let (number, count) = match board.fields()[self.cell] {
            Field::Clue(number) => (number, self.literals.len()),
            _ => (0, 0),
        };
        match (self.rule, count) {
            (Rule::Block, _) => format!("The block at {place} has no light."),
            (Rule::Lit, _) => format!("The cell at {place} needs a light on one of: {places}."),
            (Rule::Apart, _) => {
                format!("These see each other, so not both have a light: {places}.")
            }
            (Rule::AtMost, 1) => format!("The {number} at {place} allows no light at {places}."),
            (Rule::AtMost, _) => {
                format!("The {number} at {place} doesn't allow lights on all of: {places}.")
            }
            (Rule::AtLeast, 0) => {
                format!("The {number} at {place} has too few neighbours, so this can't hold.")
            }
            (Rule::AtLeast, 1) => format!("The {number} at {place} needs a light at {places}."),
            (Rule::AtLeast, _) => {
                format!("The {number} at {place} needs a light on at least one of: {places}.")
            }
        }
    }
}

/// The variable that says "a light on `cell`".
#[inline]
pub fn variable(cell: usize) -> i32 {
    cell as i32 + 1
}

/// The cell that a literal speaks of.
#[inline]
pub fn cell_of(literal: i32) -> usize {
    literal.unsigned_abs() as usize - 1
}

/// The clauses that say "exactly `n` of these literals hold".
///
/// Of any `n + 1` one is false, and of any `len - n + 1` one is true.
///
/// ```
/// # use ninefold_core::lightup::cnf::exactly;
/// let counts = [0, 1, 2, 3, 4].map(|n| exactly(n, &[1, 2, 3, 4]).len());
/// assert_eq!(counts, [4, 7, 8, 7, 4]);
/// ```
pub fn exactly(n: usize, literals: &[i32]) -> Vec<Vec<i32>> {
    let mut clauses = Vec::new();
    visit_exactly(n, literals, &mut Vec::new(), &mut |_, clause| clauses.push(clause.to_vec()));
    clauses
}

type Visitor<'a> = dyn FnMut(Rule, &[i32]) + 'a;

fn visit_exactly(n: usize, literals: &[i32], clause: &mut Vec<i32>, visit: &mut Visitor) {
    clause.clear();
    choose(n.saturating_add(1), literals, -1, clause, &mut |clause| visit(Rule::AtMost, clause));
    let any = (literals.len() + 1).saturating_sub(n);
    choose(any, literals, 1, clause, &mut |clause| visit(Rule::AtLeast, clause));
}

/// Visits `clause` with each choice of `count` more literals, times `sign`.
fn choose(
    count: usize,
    literals: &[i32],
    sign: i32,
    clause: &mut Vec<i32>,
    visit: &mut dyn FnMut(&[i32]),
) {
    if count == 0 {
        return visit(clause);
    }
    for index in 0..(literals.len() + 1).saturating_sub(count) {
        clause.push(sign * literals[index]);
        choose(count - 1, &literals[index + 1..], sign, clause, visit);
        clause.pop();
    }
}

/// Visits the clauses that are about `cell`. Those of all cells make up the formula.
///
/// An empty 128×128 board has two million, so they are lent out one by one and not collected.
pub fn visit_cell(board: &Board, cell: usize, visit: &mut Visitor) {
    let (size, fields) = (board.size(), board.fields());
    let own = variable(cell);
    let mut clause = Vec::with_capacity(16);
    if fields[cell].is_block() {
        visit(Rule::Block, &[-own]);
        if let Field::Clue(number) = fields[cell] {
            let open = size.neighbours(cell).filter(|&other| !fields[other].is_block());
            let literals: Vec<i32> = open.map(variable).collect();
            visit_exactly(number.into(), &literals, &mut clause, visit);
        }
        return;
    }
    clause.push(own);
    for direction in Direction::ALL {
        clause.extend(board.sight(cell, direction).map(variable));
    }
    visit(Rule::Lit, &clause);
    for &other in clause.iter().filter(|&&other| other > own) {
        visit(Rule::Apart, &[-own, -other]);
    }
}

/// The clauses that are about `cell`, with those that keep it apart from cells before it.
pub fn clauses_of(board: &Board, cell: usize) -> Vec<Clause> {
    let mut clauses = Vec::new();
    visit_cell(board, cell, &mut |rule, literals| {
        clauses.push(Clause { rule, cell, literals: literals.to_vec() });
    });
    if !board.fields()[cell].is_block() {
        for other in board.sight(cell, Direction::Left).chain(board.sight(cell, Direction::Up)) {
            let literals = vec![-variable(other), -variable(cell)];
            clauses.push(Clause { rule: Rule::Apart, cell: other, literals });
        }
    }
    clauses
}

/// How many clauses each of [`Rule::ALL`] gives.
pub fn counts(board: &Board) -> [usize; 5] {
    let mut counts = [0; 5];
    for cell in 0..board.size().area() {
        visit_cell(board, cell, &mut |rule, _| counts[rule as usize] += 1);
    }
    counts
}

/// The formula in the DIMACS format, which SAT solvers read.
pub fn dimacs(board: &Board) -> String {
    let size @ Size { rows, cols } = board.size();
    let mut text = format!(
        "c Light Up, {rows} rows and {cols} columns\n\
         c Variable row*{cols}+col+1 says that a light is there; rows and columns count from 0.\n\
         p cnf {} {}\n",
        size.area(),
        counts(board).iter().sum::<usize>()
    );
    for cell in 0..size.area() {
        visit_cell(board, cell, &mut |_, literals| {
            for literal in literals {
                // Writing to a string can't fail.
                let _ = write!(text, "{literal} ");
            }
            text.push_str("0\n");
        });
    }
    text
}
