//! What a Python exercise shares with the games: whose work it is, how that is saved and reported,
//! and the look of a board. The workshop draws the rest of its page.

mod assignment_bar;
mod notices;
mod replay;
mod student;
mod versions;
mod workspace;

pub use crate::browser::host::TestedCode;
pub use assignment_bar::CodeAssignmentBar;
pub use notices::CodeNotices;
pub use replay::Replay;
pub use student::CodeStudent;
pub use versions::EarlierVersions;
pub use workspace::Workspace;
