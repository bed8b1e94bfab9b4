//! Somebody who takes a lesson, for each game's tests.

use std::rc::Rc;

use ninefold_core::Position;
use ninefold_protocol::{Hint, Problem, Reply, Request, Solution};
use yew::{Callback, Reducible};

use super::contents::lessons_of;
use super::{Lesson, Verdict};
use crate::session::{Action, Session};
use crate::view::{AnyView, ShownHint, StageState};

#[derive(Clone)]
pub struct Pupil {
    view: &'static dyn AnyView,
    lesson: &'static Lesson,
    pub session: Rc<Session>,
}

impl Pupil {
    /// At the start of the lesson with this `number`, from 1.
    pub fn new(view: &'static dyn AnyView, number: usize) -> Self {
        let lesson = &lessons_of(view)[number - 1];
        Self { view, lesson, session: Rc::new(lesson.begin(view)) }
    }

    /// After `moves`, which must be legal.
    pub fn after(&self, moves: &str) -> Self {
        let session = self.session.clone().reduce((Action::Play(moves.trim().into()), 0.0));
        assert!(session.play().moves() > self.session.play().moves(), "{moves} is refused");
        Self { session, ..*self }
    }

    pub fn position<G: Position>(&self) -> &G {
        self.session.play().current().of()
    }

    pub fn verdict(&self) -> Verdict {
        self.lesson.verdict(&self.session)
    }

    /// What the coach says.
    pub fn shown_hint(&self) -> ShownHint {
        let state = StageState::of(self.view, &self.session, &Callback::noop());
        state.hint().unwrap_or_else(|| panic!("{}", self.lesson.title)).clone()
    }

    /// What the solver answers to Hint.
    pub fn ask_solver(&self) -> Solution {
        let problem = Problem::new(self.session.game(), &**self.session.play().current());
        let mut job = ninefold_solve::start(&Request::Hint(Hint(problem))).unwrap();
        job.finish();
        let Reply::Hint(found) = job.finding() else { panic!("{}", self.lesson.title) };
        found.solution().unwrap_or_else(|| panic!("{}", self.lesson.title)).clone()
    }
}
