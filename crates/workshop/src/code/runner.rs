//! Dealing the tests, loading Python and running the code, while the page goes on drawing.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use ninefold_exercise::{Exercise, HeuristicTable, Test, Verdict};
use ninefold_solve::Job;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::run::{Phase, Run, RunEvent};
use crate::python::{self, Interpreter, NoVerdict, Python, finish};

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
    let begin = Callback::from(move |()| {
        setter.set(Loading::Fetching(0));
        spawn_local(load(setter.clone()));
    });
    let load_if = |is_due: bool| if is_due { begin.clone() } else { Callback::noop() };
    let prepare = load_if(*python == Loading::Unasked);
    let load_again = load_if(matches!(*python, Loading::Unasked | Loading::Failed(_)));

    let going = (run.phase == Phase::Going).then(|| (run.number, run.code.clone()));
    let (tell, limit) = (run.dispatcher(), Duration::from_secs(exercise.seconds().into()));
    use_effect_with((going, tests.clone(), (*python).clone()), move |needs| {
        let mut running = None;
        match needs.clone() {
            (Some((number, _)), Some(Err(_)), _) | (Some((number, _)), _, Loading::Failed(_)) => {
                tell.dispatch(RunEvent::Ended(number, Phase::Idle));
            }
            (Some((number, code)), Some(Ok(tests)), Loading::Ready(python)) => {
                let interpreter = running.insert(python.interpreter()).clone();
                spawn_local(async move {
                    let judged =
                        |verdict, table| tell.dispatch(RunEvent::Judged(number, verdict, table));
                    let phase = run_all(&interpreter, &tests, &code, limit, judged).await;
                    tell.dispatch(RunEvent::Ended(number, phase));
                });
            }
            _ => {}
        }
        move || running.iter().for_each(Interpreter::stop)
    });

    let (starting, stopping) = (run.dispatcher(), run.dispatcher());
    let start = Callback::from(move |code| {
        load_again.emit(());
        starting.dispatch(RunEvent::Start(code));
    });
    let stop = Callback::from(move |()| stopping.dispatch(RunEvent::Stop));
    Runner { tests, python: (*python).clone(), run: (*run).clone(), prepare, start, stop }
}

/// Loads Python, and tells `setter` how that goes.
async fn load(setter: UseStateSetter<Loading>) {
    // One file may still be arriving when another has failed.
    let has_ended = Rc::new(Cell::new(false));
    let (is_late, tell) = (has_ended.clone(), setter.clone());
    let progress = move |share: f64| {
        if !is_late.get() {
            tell.set(Loading::Fetching((share * 100.0) as u8));
        }
    };
    let loaded = python::load(progress.into()).await;
    has_ended.set(true);
    setter.set(match loaded {
        Ok(python) => Loading::Ready(PtrEq(Rc::new(python))),
        Err(why) => Loading::Failed(Refusal::new(why.to_string())),
    });
}

#[hook]
fn use_tests(exercise: &Exercise) -> Tests {
    let tests = use_state_eq(|| None);
    let setter = tests.setter();
    use_effect_with(exercise.clone(), move |exercise| {
        let is_wanted = Rc::new(Cell::new(true));
        let (mut dealer, wanted) = (exercise.deal(), is_wanted.clone());
        spawn_local(async move {
            finish(&mut dealer, || wanted.get()).await;
            let tests = dealer.finding().transpose();
            setter.set(tests.map(|tests| tests.map(|tests| PtrEq(tests.into()))));
        });
        move || is_wanted.set(false)
    });
    (*tests).clone()
}

/// Runs each of the `tests` for at most `limit`, and gives how that has ended.
async fn run_all(
    interpreter: &Interpreter,
    tests: &[Test],
    code: &str,
    limit: Duration,
    judged: impl Fn(Box<Verdict>, Option<HeuristicTable>),
) -> Phase {
    for test in tests {
        match interpreter.test(test, code, limit).await {
            Ok(judging) => {
                let verdict = judging.finding().expect("it is judged to the end");
                judged(verdict.into(), judging.heuristic_table());
            }
            Err(NoVerdict::Stopped) => return Phase::Stopped,
            Err(NoVerdict::NotStarted) => return Phase::Broken,
        }
    }
    Phase::Done
}
