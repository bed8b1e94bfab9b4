//! The time. `std::time::Instant` panics in WebAssembly.

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    gloo::utils::window().performance().map_or(0.0, |performance| performance.now())
}
