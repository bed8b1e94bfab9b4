//! `ninefold_core::lightup::cnf`.

use std::fmt::Debug;

use ninefold_core::lightup::Board;
use ninefold_core::lightup::cnf::{
    Clause, Rule, cell_of, clauses_of, counts, dimacs, exactly, variable, visit_cell,
};

const _: fn(usize) -> i32 = variable;
const _: fn(i32) -> usize = cell_of;
const _: fn(usize, &[i32]) -> Vec<Vec<i32>> = exactly;
const _: fn(&Board, usize, &mut dyn FnMut(Rule, &[i32])) = visit_cell;
const _: fn(&Board, usize) -> Vec<Clause> = clauses_of;
const _: fn(&Board) -> [usize; 5] = counts;
const _: fn(&Board) -> String = dimacs;

variants!(Rule: Block, AtMost, AtLeast, Lit, Apart);
implements!(Rule: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: [Rule; 5] = Rule::ALL;
const _: fn(Rule) -> &'static str = Rule::title;

fields!(Clause { rule: Rule, cell: usize, literals: Vec<i32> });
implements!(Clause: Clone + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&Clause, &Board) -> bool = Clause::holds;
const _: fn(&Clause, &Board) -> String = Clause::describe;
fn clause_cells(this: &Clause) -> impl Iterator<Item = usize> {
    Clause::cells(this)
}
