//! One student's Python, and running a test in it.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use js_sys::Promise;
use ninefold_exercise::{Judging, Test};
use ninefold_solve::{Flow, Job, SLICE};
use wasm_bindgen::prelude::*;
use yew::platform::time::sleep;

use super::failure::{NoVerdict, run_failure};
use crate::lab::time_slicing::for_a_frame;

#[wasm_bindgen]
extern "C" {
    /// Python, ready to give interpreters.
    #[derive(Clone)]
    pub type Python;

    /// How many times slower this computer is than the one that time limits are meant for: 1 to 10.
    #[wasm_bindgen(method, getter)]
    fn slowness(this: &Python) -> f64;

    #[wasm_bindgen(method, js_name = interpreter)]
    fn sandbox(this: &Python) -> Sandbox;

    type Sandbox;

    #[wasm_bindgen(method)]
    fn run(this: &Sandbox, request: &str, milliseconds: f64) -> Promise;

    #[wasm_bindgen(method)]
    fn printed(this: &Sandbox) -> String;

    #[wasm_bindgen(method)]
    fn stop(this: &Sandbox);
}

impl Python {
    /// An interpreter in which no student's code has run.
    pub fn interpreter(&self) -> Interpreter {
        let (sandbox, slowness) = (self.sandbox(), self.slowness());
        Interpreter(Rc::new(Shared { sandbox, slowness, is_stopped: Cell::new(false) }))
    }
}

/// One student's Python. It stops when its last clone is dropped.
#[derive(Clone)]
pub struct Interpreter(Rc<Shared>);

struct Shared {
    sandbox: Sandbox,
    slowness: f64,
    is_stopped: Cell<bool>,
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.sandbox.stop();
    }
}

impl Interpreter {
    /// Runs `test` on `code`, and judges it to the end. Run one at a time.
    ///
    /// A slow computer gets more time than `limit`. If the code breaks Python or runs out of time,
    /// the next test gets a new one.
    pub async fn test(
        &self,
        test: &Test,
        code: &str,
        limit: Duration,
    ) -> Result<Judging, NoVerdict> {
        let Shared { sandbox, slowness, is_stopped } = &*self.0;
        let milliseconds = limit.as_secs_f64() * 1000.0 * slowness;
        let mut judging = match sandbox.run(&test.request(code), milliseconds).await {
            Ok(reply) => test.judge(Ok(&reply.as_string().unwrap_or_default())),
            Err(name) => test.judge(Err(run_failure(&name)?)).with_printed(&sandbox.printed()),
        };
        finish(&mut judging, || !is_stopped.get()).await;
        if is_stopped.get() { Err(NoVerdict::Stopped) } else { Ok(judging) }
    }

    /// Ends it at once. The test that is running has no verdict, nor has any later one.
    pub fn stop(&self) {
        self.0.is_stopped.set(true);
        self.0.sandbox.stop();
    }
}

/// Steps `job` to its end, a frame at a time, for as long as it `is_wanted`.
pub async fn finish(job: &mut impl Job, is_wanted: impl Fn() -> bool) {
    while is_wanted() && for_a_frame(|| job.step(SLICE)) == Flow::Working {
        sleep(Duration::ZERO).await;
    }
}
