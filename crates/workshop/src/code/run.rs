//! One press of Run tests, as a pure reducer.

use std::rc::Rc;

use ninefold_app::ptr_eq::PtrEq;
use ninefold_exercise::{HeuristicTable, Outcome, Verdict, score};
use yew::{AttrValue, Reducible};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    /// Nothing has been run yet.
    #[default]
    Idle,
    /// The tests are running, or will be once Python and the boards are there.
    Going,
    Stopped,
    /// Python gave out, through no fault of the code.
    Broken,
    Done,
}

#[derive(Clone, Default, PartialEq)]
pub struct Run {
    /// How many runs have begun.
    pub number: u32,
    /// The code as it was when this one did.
    pub code: AttrValue,
    pub phase: Phase,
    /// Those of the tests so far, in order.
    pub verdicts: Vec<PtrEq<Verdict>>,
    /// A heuristic's values on the 3×3 board.
    pub table: Option<PtrEq<HeuristicTable>>,
}

pub enum RunEvent {
    Start(AttrValue),
    Stop,
    /// The run with this number has judged its next test.
    Judged(u32, Box<Verdict>, Option<HeuristicTable>),
    /// The run with this number has ended so.
    Ended(u32, Phase),
}

impl Run {
    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|it| it.outcome == Outcome::Correct).count()
    }

    /// From 0 to 1, once every test has been judged.
    pub fn score(&self) -> Option<f64> {
        let verdicts = || self.verdicts.iter().map(|it| Verdict::clone(it)).collect::<Vec<_>>();
        (self.phase == Phase::Done).then(|| score(&verdicts())).flatten()
    }

    /// The line of the first exception.
    pub fn faulty_line(&self) -> Option<usize> {
        self.verdicts.iter().find_map(|verdict| verdict.line())
    }
}

/// `score` in whole hundredths. It is 100 only if nothing is missing.
pub fn marks(score: f64) -> usize {
    if score >= 1.0 { 100 } else { ((score * 100.0).round() as usize).min(99) }
}

impl Reducible for Run {
    type Action = RunEvent;

    fn reduce(self: Rc<Self>, event: RunEvent) -> Rc<Self> {
        let is_going = |number| self.phase == Phase::Going && self.number == number;
        let mut run = Self::clone(&self);
        match event {
            RunEvent::Start(code) => {
                run = Self { number: run.number + 1, code, phase: Phase::Going, ..Self::default() };
            }
            RunEvent::Stop if is_going(run.number) => run.phase = Phase::Stopped,
            RunEvent::Judged(number, verdict, table) if is_going(number) => {
                run.verdicts.push(PtrEq(verdict.into()));
                run.table = run.table.or(table.map(|table| PtrEq(Rc::new(table))));
            }
            RunEvent::Ended(number, phase) if is_going(number) => run.phase = phase,
            RunEvent::Stop | RunEvent::Judged(..) | RunEvent::Ended(..) => return self,
        }
        Rc::new(run)
    }
}

#[test]
fn news_of_a_run_that_was_stopped_or_replaced_changes_nothing() {
    let after = |events: Vec<RunEvent>| {
        let run = events.into_iter().fold(Rc::new(Run::default()), Run::reduce);
        (run.code.to_string(), run.phase)
    };
    let (start, done) =
        (|code: &str| RunEvent::Start(code.to_string().into()), || RunEvent::Ended(1, Phase::Done));
    assert_eq!(after(vec![start("a"), RunEvent::Stop, done()]), ("a".into(), Phase::Stopped));
    assert_eq!(after(vec![start("a"), start("b"), done()]), ("b".into(), Phase::Going));
    assert_eq!(after(vec![start("a"), done(), RunEvent::Stop]), ("a".into(), Phase::Done));
}

#[test]
fn marks_are_full_only_if_nothing_is_missing() {
    assert_eq!([0.0, 2.0 / 3.0, 0.999, 1.0].map(marks), [0, 67, 99, 100]);
}
