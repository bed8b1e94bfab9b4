//! Long work on the page itself, in slices between which it draws and listens.

use gloo::timers::callback::Interval;
use ninefold_app::browser::clock;
use ninefold_app::browser::events::use_latest;
use ninefold_solve::Flow;
use yew::prelude::*;

/// How many milliseconds the page works before it draws and listens again.
const FRAME: f64 = 25.0;

/// Does `slice` until it is done or a frame has passed.
pub(super) fn for_a_frame(mut slice: impl FnMut() -> Flow) -> Flow {
    let began = clock::now();
    while slice() == Flow::Working {
        if clock::now() - began > FRAME {
            return Flow::Working;
        }
    }
    Flow::Done
}

/// Calls `tick` every `delay` milliseconds, while there is one.
#[hook]
pub(super) fn use_ticks(delay: Option<u32>, tick: Callback<()>) {
    let tick = use_latest(tick);
    use_effect_with(delay, move |delay| {
        let interval = delay.map(|delay| Interval::new(delay, move || tick.emit(())));
        move || drop(interval)
    });
}
