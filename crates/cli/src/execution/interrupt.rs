//! Ctrl+C while programs are graded. It only sets a flag, so that what is done can be printed and
//! temporary files are removed.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use ninefold_core::Refusal;
use signal_hook::consts::signal;

pub static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a signal to stop sets the flag.
pub fn catch() -> Result<(), Refusal> {
    signal_hook::flag::register(signal::SIGINT, FLAG.clone())?;
    signal_hook::flag::register(signal::SIGTERM, FLAG.clone())?;
    #[cfg(unix)]
    {
        signal_hook::flag::register(signal::SIGHUP, FLAG.clone())?;
        // With a handler, a write past `ulimit -f` is an error and no longer fatal.
        signal_hook::flag::register(signal::SIGXFSZ, Arc::default())?;
    }
    Ok(())
}

pub fn has_come() -> bool {
    FLAG.load(SeqCst)
}

/// What `work` gives, unless it was cut short.
pub fn unless_interrupted<T>(work: impl FnOnce() -> T) -> Option<T> {
    (!has_come()).then(work).filter(|_| !has_come())
}
