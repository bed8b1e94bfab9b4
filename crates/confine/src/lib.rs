//! Runs a student's program within limits, and away from the user's files.
//!
//! Each run has a *supervisor*: a second process of the caller's own executable, whose `main` must
//! begin with [`supervise_if_asked`]. It starts the program in the system's sandbox, measures all
//! of its processes, and ends them. It does so even if the caller is killed.
//!
//! | Module | Job |
//! |---|---|
//! | `messages` | What the supervisor is asked, and what it answers |
//! | `client` | The caller's side |
//! | `supervisor` | The supervisor's side, which keeps the limits |
//! | `shortage` | Tells the machine's failures from the program's |
//! | `processes` | Measures and ends a program's processes, on each system |
//! | `sandbox` | Keeps a program to its [`Access`], on each system |
//! | `access`, `toolchain` | Work out which files a program needs |

mod access;
mod client;
mod messages;
mod pipe;
mod processes;
mod sandbox;
mod shortage;
mod supervisor;
mod toolchain;

pub use access::Access;
pub use client::Supervisor;
pub use messages::{End, Limits, MAX_FILE_MEGABYTES, MAX_PROCESSES, Request, Run, WAITING_FACTOR};
pub use sandbox::check_support;
pub use supervisor::supervise_if_asked;
pub use toolchain::Toolchain;
