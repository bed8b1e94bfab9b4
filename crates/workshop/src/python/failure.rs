//! What can go wrong with Python. The scripts fail with one of the names below.

use ninefold_exercise::RunFailure;
use thiserror::Error;
use wasm_bindgen::JsValue;

const TOO_DEEP: &str = "The recursion went too deep for the browser. Look for a call that never \
                        reaches its base case. If the function is cached, it can go only about 300 \
                        calls deep.";

/// Why Python or the editor isn't there.
#[derive(Clone, Copy, Debug, Error, PartialEq)]
pub enum LoadError {
    #[error(
        "Python and the editor are missing from this copy of Ninefold. Whoever hosts it can add \
         them by building it with “./dev build”, or by running “npm ci” before Trunk."
    )]
    NotInstalled,
    #[error(
        "A file of Python or the editor couldn't be loaded. Check your connection, then reload."
    )]
    NotFetched,
    #[error(
        "This site's Content-Security-Policy doesn't let Python's sandbox start. Whoever hosts it \
         can find the two things to allow in Ninefold's manual, under “Hosting”."
    )]
    Blocked,
    #[error("Python couldn't start. Close some other tabs or update this browser, then reload.")]
    NotStarted,
}

/// Why a test has no verdict. Neither is the fault of the student's code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoVerdict {
    Stopped,
    NotStarted,
}

impl LoadError {
    pub(super) fn named(name: JsValue) -> Self {
        match name.as_string().as_deref() {
            Some("NotInstalled") => Self::NotInstalled,
            Some("NotFetched") => Self::NotFetched,
            Some("Blocked") => Self::Blocked,
            _ => Self::NotStarted,
        }
    }
}

/// What the code did to its interpreter, if the failure with this `name` is its doing.
pub(super) fn run_failure(name: &JsValue) -> Result<RunFailure, NoVerdict> {
    match name.as_string().as_deref() {
        Some("Timeout") => Ok(RunFailure::Timeout),
        Some("Memory") => Ok(RunFailure::Memory),
        Some("Recursion") => Ok(RunFailure::Crashed(TOO_DEEP.into())),
        Some("Crashed") => Ok(RunFailure::NoReply),
        Some("Stopped") => Err(NoVerdict::Stopped),
        _ => Err(NoVerdict::NotStarted),
    }
}
