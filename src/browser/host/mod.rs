//! The course platform or page around the puzzle. This only carries calls and messages; what is
//! said is decided in `gradebook`.

mod connection;
mod frame;
mod scorm;
mod splice;

pub use connection::{Host, use_gradebook, use_host};
pub use frame::announce;
pub(super) use frame::object;
