//! A puzzle being played.
//!
//! [`Session`] is a pure reducer: the time and fresh seeds arrive inside its actions. The hooks
//! here carry out what its state calls for: saving, asking the solver, telling the host page.

mod action;
pub mod backup;
pub mod bests;
pub mod effects;
mod help;
pub mod opening;
pub mod reporting;
mod same;
pub mod saves;
pub mod settings;
mod state;
#[cfg(test)]
mod tests;

pub use action::Action;
pub use help::{Help, SPEEDS, Task};
pub use same::Same;
pub use state::Change;
pub use state::Session;
