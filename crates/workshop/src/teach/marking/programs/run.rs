//! Running a class's programs, each in an interpreter of its own.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use gloo::utils::window;
use ninefold_core::Refusal;
use ninefold_exercise::{Exercise, Test};
use ninefold_solve::Job;
use yew::Callback;
use yew::platform::spawn_local;

use super::batch::Results;
use super::result::{Ending, ProgramResult, TestResult};
use crate::python::{self, Interpreter, LoadError, NoVerdict, Python};

/// How many programs run at once. Each may take half a gigabyte.
const MAX_RUNNERS: usize = 2;

/// Which run a program is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    First,
    /// Only the tests that ran out of time, with twice as much, and one program at a time.
    Second,
}

/// How far a run has come.
#[derive(Clone, PartialEq)]
pub enum Progress {
    /// So many hundredths of Python are here.
    Fetching(u8),
    /// Python is starting, or the boards are being dealt.
    Preparing,
    /// So many programs have no result from this run yet.
    Left(usize),
    Failed(Refusal),
}

/// Some programs on their way through an exercise's tests.
pub struct ClassRun {
    exercise: Exercise,
    pass: Pass,
    waiting: RefCell<VecDeque<Rc<str>>>,
    left: Cell<usize>,
    interpreters: RefCell<Vec<Interpreter>>,
    is_stopped: Cell<bool>,
    results: Rc<Results>,
    onprogress: Callback<Progress>,
}

impl ClassRun {
    /// Starts to run each of `codes`, and to put what they come to into `results`.
    pub fn start(
        exercise: Exercise,
        pass: Pass,
        codes: Vec<Rc<str>>,
        results: Rc<Results>,
        onprogress: Callback<Progress>,
    ) -> Rc<Self> {
        let run = Rc::new(Self {
            exercise,
            pass,
            left: codes.len().into(),
            waiting: RefCell::new(codes.into()),
            interpreters: RefCell::default(),
            is_stopped: false.into(),
            results,
            onprogress,
        });
        let started = run.clone();
        spawn_local(async move {
            if let Err(problem) = started.clone().start_runners().await {
                started.fail(problem);
            }
        });
        run
    }

    /// Ends it at once. The programs that were running have no result.
    pub fn stop(&self) {
        self.is_stopped.set(true);
        self.interpreters.take().iter().for_each(Interpreter::stop);
    }

    fn report(&self, progress: Progress) {
        if !self.is_stopped.get() {
            self.onprogress.emit(progress);
        }
    }

    fn fail(&self, problem: Refusal) {
        self.report(Progress::Failed(problem));
        self.stop();
    }

    async fn start_runners(self: Rc<Self>) -> Result<(), Refusal> {
        let run = Rc::downgrade(&self);
        let fetched = Callback::from(move |share: f64| {
            let hundredths = (share < 1.0).then_some((share * 100.0) as u8);
            run.upgrade().inspect(|it| {
                it.report(hundredths.map_or(Progress::Preparing, Progress::Fetching))
            });
        });
        let python = python::load(fetched).await.map_err(refusal)?;
        let mut dealer = self.exercise.deal();
        python::finish(&mut dealer, || !self.is_stopped.get()).await;
        let Some(tests) = dealer.finding()?.map(Rc::<[Test]>::from) else { return Ok(()) };

        self.report(Progress::Left(self.left.get()));
        let cores = window().navigator().hardware_concurrency() as usize;
        for _ in 0..if self.pass == Pass::First { cores.clamp(1, MAX_RUNNERS) } else { 1 } {
            let (run, python, tests) = (self.clone(), python.clone(), tests.clone());
            spawn_local(async move {
                if run.work(&python, &tests).await == Err(NoVerdict::NotStarted) {
                    run.fail(refusal(LoadError::NotStarted));
                }
            });
        }
        Ok(())
    }

    /// Takes the next program, for as long as there is one.
    async fn work(&self, python: &Python, tests: &[Test]) -> Result<(), NoVerdict> {
        let next = || self.waiting.borrow_mut().pop_front().filter(|_| !self.is_stopped.get());
        while let Some(code) = next() {
            let interpreter = python.interpreter();
            self.interpreters.borrow_mut().push(interpreter.clone());
            let result = self.test_all(&interpreter, tests, &code).await;
            interpreter.stop();
            self.results.put(code, result?);
            self.left.update(|left| left - 1);
            self.report(Progress::Left(self.left.get()));
        }
        Ok(())
    }

    async fn test_all(
        &self,
        interpreter: &Interpreter,
        tests: &[Test],
        code: &Rc<str>,
    ) -> Result<ProgramResult, NoVerdict> {
        let earlier = self.results.get(code);
        let seconds = self.exercise.seconds() * if earlier.is_some() { 2 } else { 1 };
        let mut results = Vec::new();
        for (at, test) in tests.iter().enumerate() {
            let settled = earlier.as_ref().and_then(|it| it.0.get(at));
            if let Some(settled) = settled.filter(|it| it.ending != Ending::TimedOut) {
                results.push(settled.clone());
                continue;
            }
            let judging = interpreter.test(test, code, Duration::from_secs(seconds.into())).await?;
            let verdict = judging.finding().ok_or(NoVerdict::Stopped)?;
            results.push(TestResult::new(test.title(), &verdict, earlier.is_some()));
        }
        Ok(ProgramResult(results))
    }
}

fn refusal(why: LoadError) -> Refusal {
    Refusal::new(why.to_string())
}
