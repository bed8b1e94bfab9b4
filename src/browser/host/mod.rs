//! The course platform or page around the puzzle. This only carries calls and messages; what is
//! said is decided in `gradebook`.

mod connection;
mod frame;
mod hooks;
mod scorm;
mod splice;

pub use connection::Host;
pub(super) use frame::object;
pub use frame::{ProgressEvent, announce};
pub use hooks::{use_gradebook, use_host};
