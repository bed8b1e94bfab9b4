use std::rc::Rc;

use ninefold_core::sliding::Board;

use crate::Test;
use crate::check::HeuristicTest;

/// A heuristic's value for every position that can reach a goal. It is cheap to clone.
#[derive(Clone, PartialEq)]
pub struct HeuristicTable {
    pub(super) test: Test,
    /// In the order of the test's positions.
    pub(super) values: Rc<[f64]>,
}

impl HeuristicTable {
    /// The solved position.
    pub fn goal(&self) -> &Board {
        self.positions().goal()
    }

    /// Each position with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&Board, f64)> {
        self.positions().boards().zip(self.values.iter().copied())
    }

    fn positions(&self) -> &HeuristicTest {
        self.test.positions().expect("only a heuristic's test has a table")
    }
}
