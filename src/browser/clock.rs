//! The time. `std::time::Instant` panics in WebAssembly.

use gloo::timers::callback::Interval;
use js_sys::Date;
use ninefold_core::Day;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::events::use_latest;
use crate::store::Timestamp;

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    gloo::utils::window().performance().map_or(0.0, |performance| performance.now())
}

/// The date and time now.
pub fn today() -> Timestamp {
    Date::now() as Timestamp
}

/// The player's own date. There is none only if the device's clock is thousands of years off.
pub(crate) fn day() -> Option<Day> {
    let now = Date::new_0();
    Day::new(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8)
}

/// A date and time in UTC, as ISO 8601 writes it.
pub(crate) fn iso(moment: Timestamp) -> Option<String> {
    JsValue::from(Date::new(&(moment as f64).into()).to_json()).as_string()
}

/// A date and time as the player's language writes them.
pub fn written(moment: Timestamp) -> String {
    super::language::formats().moment(moment)
}

/// Calls `tick` every `delay` milliseconds, while there is a delay.
#[hook]
pub fn use_ticks(delay: Option<u32>, tick: Callback<()>) {
    let tick = use_latest(tick);
    use_effect_with(delay, move |delay| {
        let interval = delay.map(|delay| Interval::new(delay, move || tick.emit(())));
        move || drop(interval)
    });
}
