//! A puzzle being played.
//!
//! [`Session`] is a pure reducer: the time and fresh seeds arrive inside its actions. The hooks
//! here carry out what its state calls for: saving, asking the solver, telling the host page.

mod action;
pub(crate) mod backup;
pub(crate) mod bests;
pub(crate) mod effects;
mod help;
pub(crate) mod opening;
pub(crate) mod reporting;
mod same;
pub(crate) mod saves;
pub(crate) mod settings;
mod state;
#[cfg(test)]
mod tests;

pub use action::Action;
pub(crate) use help::{Help, SPEEDS, Task};
pub use same::Same;
pub use state::Change;
pub(crate) use state::Session;
