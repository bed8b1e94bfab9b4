//! Dealing the tests, loading Python and running the code, while the page goes on drawing.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use ninefold_exercise::{Exercise, RunFailure, Test};
use ninefold_solve::{Flow, Job, SLICE};
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

use super::run::{Phase, Run, RunEvent};
use crate::lab::time_slicing::for_a_frame;
use crate::python::{self, Failure, Interpreter, Python};

/// How far Python has come.
#[derive(Clone, PartialEq)]
pub enum Loading {
    /// Nothing has called for it yet.
    Unasked,
    /// So many hundredths of it are here. With all of them, it is starting.
    Fetching(u8),
    Ready(PtrEq<Python>),
    Failed(Refusal),
}

/// The exercise's tests, once they are dealt.
pub type Tests = Option<Result<PtrEq<[Test]>, Refusal>>;

#[derive(Clone, PartialEq)]
pub struct Runner {
    pub tests: Tests,
    pub python: Loading,
    pub run: Run,
    /// Has Python loaded, unless that was tried. It runs nothing.
    pub prepare: Callback<()>,
    /// Runs the tests on this code, in place of any that are running.
    pub start: Callback<AttrValue>,
    pub stop: Callback<()>,
}

#[hook]
pub fn use_runner(exercise: &Exercise) -> Runner {
    let tests = use_tests(exercise);
    let python = use_state_eq(|| Loading::Unasked);
    let run = use_reducer(Run::default);

    let setter = python.setter();
    let load = Callback::from(move |()| {
        setter.set(Loading::Fetching(0));
        let (setter, progress) = (setter.clone(), setter.clone());
        let progress = move |share: f64| progress.set(Loading::Fetching((share * 100.0) as u8));
        spawn_local(async move {
            setter.set(match python::load(progress.into()).await {
                Ok(python) => Loading::Ready(PtrEq(Rc::new(python))),
                Err(why) => Loading::Failed(Refusal::new(why.to_string())),
            });
        });
    });
    let load_if = |is_due: bool| if is_due { load.clone() } else { Callback::noop() };
    let prepare = load_if(*python == Loading::Unasked);
    let load_again = load_if(matches!(*python, Loading::Unasked | Loading::Failed(_)));

    let going = (run.phase == Phase::Going).then(|| (run.number, run.code.clone()));
    let (tell, limit) = (run.dispatcher(), Duration::from_secs(exercise.seconds().into()));
    use_effect_with((going, tests.clone(), (*python).clone()), move |needs| {
        let mut stop = None;
        match needs.clone() {
            (Some((number, _)), Some(Err(_)), _) | (Some((number, _)), _, Loading::Failed(_)) => {
                tell.dispatch(RunEvent::Ended(number, Phase::Idle));
            }
            (Some((number, code)), Some(Ok(tests)), Loading::Ready(python)) => {
                let (interpreter, is_wanted) = (python.interpreter(), Rc::new(Cell::new(true)));
                stop = Some((interpreter.clone(), is_wanted.clone()));
                let running = Running { number, code, limit, interpreter, is_wanted, tell };
                spawn_local(running.all(tests));
            }
            _ => {}
        }
        move || {
            if let Some((interpreter, is_wanted)) = stop {
                is_wanted.set(false);
                interpreter.stop();
            }
        }
    });

    let (starting, stopping) = (run.dispatcher(), run.dispatcher());
    let start = Callback::from(move |code| {
        load_again.emit(());
        starting.dispatch(RunEvent::Start(code));
    });
    let stop = Callback::from(move |()| stopping.dispatch(RunEvent::Stop));
    Runner { tests, python: (*python).clone(), run: (*run).clone(), prepare, start, stop }
}

#[hook]
fn use_tests(exercise: &Exercise) -> Tests {
    let tests = use_state_eq(|| None);
    let setter = tests.setter();
    use_effect_with(exercise.clone(), move |exercise| {
        let is_wanted = Rc::new(Cell::new(true));
        let (mut dealer, wanted) = (exercise.deal(), is_wanted.clone());
        spawn_local(async move {
            finish(&mut dealer, &wanted).await;
            let tests = dealer.finding().transpose();
            setter.set(tests.map(|tests| tests.map(|tests| PtrEq(tests.into()))));
        });
        move || is_wanted.set(false)
    });
    (*tests).clone()
}

/// Steps `job` to its end, a frame at a time, for as long as it `is_wanted`.
async fn finish(job: &mut impl Job, is_wanted: &Cell<bool>) {
    while is_wanted.get() && for_a_frame(|| job.step(SLICE)) == Flow::Working {
        sleep(Duration::ZERO).await;
    }
}

/// A run that has all that it needs.
struct Running {
    number: u32,
    code: AttrValue,
    /// The time for one test.
    limit: Duration,
    interpreter: Interpreter,
    is_wanted: Rc<Cell<bool>>,
    tell: UseReducerDispatcher<Run>,
}

impl Running {
    async fn all(self, tests: PtrEq<[Test]>) {
        for test in tests.iter() {
            match self.one(test).await {
                Ok(judged) => self.tell.dispatch(judged),
                Err(phase) => return self.tell.dispatch(RunEvent::Ended(self.number, phase)),
            }
        }
        self.tell.dispatch(RunEvent::Ended(self.number, Phase::Done));
    }

    /// The verdict on `test`, or how the run has ended instead.
    async fn one(&self, test: &Test) -> Result<RunEvent, Phase> {
        let reply = self.interpreter.run(&test.request(&self.code), self.limit).await;
        let mut judging = test.judge(match &reply {
            Ok(reply) => Ok(reply),
            Err(Failure::Timeout) => Err(RunFailure::Timeout),
            Err(Failure::Memory) => Err(RunFailure::Memory),
            Err(Failure::Crashed) => Err(RunFailure::Crashed(String::new())),
            Err(Failure::Stopped) => return Err(Phase::Stopped),
            Err(Failure::NotStarted) => return Err(Phase::Broken),
        });
        finish(&mut judging, &self.is_wanted).await;
        let verdict = judging.finding().ok_or(Phase::Stopped)?;
        Ok(RunEvent::Judged(self.number, verdict.into(), judging.heuristic_table()))
    }
}
