//! Python exercises: their tasks, boards, harness and verdicts.
//!
//! An [`Exercise`] is what a link asks for, and deals its [`Test`]s. A test writes a request for the
//! Python harness in [`FILES`], which the page runs in Pyodide and the command in `python3`. The
//! harness only reports what the student's function returned, and the test judges that.
//!
//! ```
//! use ninefold_exercise::{Exercise, Outcome};
//! use ninefold_solve::Job;
//!
//! let exercise = Exercise::parse("#/code?game=sliding&boards=1+2/0+3")?;
//! let mut dealer = exercise.deal();
//! dealer.finish();
//! let tests = dealer.finding()?.unwrap();
//!
//! // What `harness.run(tests[0].request(code))` replies for `def solve(board): return [3]`.
//! let reply = r#"{"value": [3], "expansions": 0, "printed": ""}"#;
//! let mut judging = tests[0].judge(Ok(reply));
//! judging.finish();
//! assert_eq!(judging.finding().unwrap().outcome, Outcome::Correct);
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```
//!
//! Nothing here touches a clock or a file, and long work is a [`Job`](ninefold_solve::Job).

mod deal;
mod exercise;
mod games;
mod harness;
mod judge;
mod kit;
mod statement;
mod task;
mod test;

pub mod check;
pub mod limits;

pub use check::{AnswerFault, HeuristicReport};
pub use deal::TestDealer;
pub use exercise::Exercise;
pub use harness::{FILES, PythonError, PythonFailure, RunFailure};
pub use judge::{
    BadReturn, EncodingFault, Finding, HeuristicTable, Judging, Outcome, Replay, Shape, Verdict,
    score,
};
pub use task::Task;
pub use test::{Baseline, Test, TestKind};
