//! From an exercise to its tests: first all the boards, and then the facts about each.

mod boards;
mod plan;
mod survey;

use std::sync::Arc;

use ninefold_core::Refusal;
use ninefold_protocol::PositionText;
use ninefold_solve::{Flow, Job};

use crate::{Exercise, Test, TestKind};
use boards::BoardDealer;
pub(crate) use plan::{Recipe, climbing, growing, ramp};
use survey::Survey;

/// The job that deals an exercise's tests. They are the same on every machine.
pub struct TestDealer {
    exercise: Arc<Exercise>,
    /// It is there until the `boards` are.
    dealer: Option<BoardDealer>,
    boards: Vec<(TestKind, PositionText)>,
    /// That of the first board that has no test yet.
    survey: Option<Survey>,
    tests: Vec<Test>,
    refusal: Option<Refusal>,
}

impl TestDealer {
    pub(crate) fn new(exercise: &Exercise) -> Self {
        Self {
            exercise: Arc::new(exercise.clone()),
            dealer: (!exercise.has_own_boards()).then(|| BoardDealer::new(exercise)),
            boards: exercise.own_boards().iter().map(|it| (TestKind::Own, it.clone())).collect(),
            survey: None,
            tests: Vec::new(),
            refusal: None,
        }
    }

    /// How many tests are ready, and how many there will be.
    pub fn progress(&self) -> (usize, usize) {
        (self.tests.len(), self.dealer.as_ref().map_or(self.boards.len(), BoardDealer::count))
    }

    fn is_done(&self) -> bool {
        let (ready, all) = self.progress();
        ready == all || self.refusal.is_some()
    }

    fn advance(&mut self, budget: u64) -> Result<(), Refusal> {
        if let Some(dealer) = &mut self.dealer {
            if let Some(boards) = dealer.step(budget)? {
                (self.boards, self.dealer) = (boards, None);
            }
            return Ok(());
        }
        let (kind, board) = &self.boards[self.tests.len()];
        let mut survey = match self.survey.take() {
            Some(survey) => survey,
            None => Survey::new(&self.exercise, *kind, board)?,
        };
        match survey.step(budget) {
            Flow::Working => self.survey = Some(survey),
            Flow::Done => self.tests.push(Test {
                exercise: self.exercise.clone(),
                kind: *kind,
                board: board.clone().into(),
                facts: survey.into_facts().into(),
            }),
        }
        Ok(())
    }
}

impl Job for TestDealer {
    /// The tests, once all are ready.
    type Finding = Result<Option<Vec<Test>>, Refusal>;

    fn step(&mut self, budget: u64) -> Flow {
        if !self.is_done() {
            self.refusal = self.advance(budget).err();
        }
        if self.is_done() { Flow::Done } else { Flow::Working }
    }

    fn finding(&self) -> Self::Finding {
        match &self.refusal {
            Some(refusal) => Err(refusal.clone()),
            None => Ok(self.is_done().then(|| self.tests.clone())),
        }
    }
}
