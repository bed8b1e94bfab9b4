//! `ninefold_solve::verify`.

use std::fmt::Debug;

use ninefold_core::{Link, Refusal};
use ninefold_solve::Job;
use ninefold_solve::verify::{COLUMNS, Row, Verifier, csv};

const _: [&str; 10] = COLUMNS;
fn any_csv<T: AsRef<str>>(cells: &[T]) -> String {
    csv(cells)
}

fields!(Row {
    student: String,
    game: String,
    board: String,
    valid: bool,
    solved: bool,
    moves: usize,
    minimum: Option<usize>,
    assisted: bool,
    marks: usize,
    message: String,
});
implements!(Row: Clone + Debug + Default + PartialEq + Eq + Send + Sync);
const _: fn(&Row) -> bool = Row::is_fault;
const _: fn(&Row) -> [String; 10] = Row::cells;

implements!(Verifier: Job);
const _: fn(Option<Link>) -> Result<Verifier, Refusal> = Verifier::new;
const _: fn(&mut Verifier, &str) = Verifier::begin;
const _: fn(&Verifier) -> bool = Verifier::may_stop;
const _: fn(&Verifier) -> Row = Verifier::row;
