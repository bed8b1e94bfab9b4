//! The course platform or page around the puzzle. This only carries calls and messages; what is
//! said is decided in `gradebook`.

mod connection;
mod context;
mod element;
mod frame;
mod handover;
mod scorm;
mod splice;

pub use context::{Host, Part, use_gradebook, use_host};
pub use element::{TestedCode, announce_set, announce_tests};
pub(super) use frame::{object, property};
pub use handover::own_tab;
