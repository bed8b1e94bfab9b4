//! The time. `std::time::Instant` panics in WebAssembly.

use js_sys::Date;

use super::host::object;
use crate::store::Moment;

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    gloo::utils::window().performance().map_or(0.0, |performance| performance.now())
}

/// The date and time now.
pub fn today() -> Moment {
    Date::now() as Moment
}

/// A date and time as the player's browser writes them.
pub fn written(moment: Moment) -> String {
    let style = object(&[("dateStyle", "medium".into()), ("timeStyle", "short".into())]);
    Date::new(&(moment as f64).into()).to_locale_string("default", &style).into()
}
