//! What becomes of an assignment that is changed after it was handed out.
//!
//! Students' saves are found by its `id`, and their records hold for its boards. So a change makes
//! a *copy*, with another id and other seeds, unless the instructor calls it a *correction*.

mod changes;
mod notice;
mod original;

pub use changes::{describe, kept_boards, lost_work};
pub use notice::{VersionNotice, status};
pub use original::{Original, renewed_seeds};
