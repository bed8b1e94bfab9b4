//! Tests of the page's rules. They need no browser.

mod bests;
mod gradebook;
mod layers;
mod saves;
mod session;
mod settings;
mod views;
