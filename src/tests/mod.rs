//! Tests of the page's rules. They need no browser.

mod bests;
mod coaching;
mod credit;
mod gradebook;
mod history;
mod layers;
mod lessons;
mod presets;
pub(crate) mod session;
mod settings;
mod speech;
mod stars;
mod store;
pub(crate) mod translation;
mod views;
