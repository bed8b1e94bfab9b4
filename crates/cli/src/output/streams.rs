//! Answers go to standard output; notices, errors and progress to standard error.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use indicatif::ProgressBar;

use super::exit::{CommandError, CommandResult, Exit};
use super::progress::ProgressDisplay;

/// The two streams and the exit status, which all threads share.
pub struct Output {
    exit: AtomicU8,
    /// There is none unless standard error is a terminal.
    progress: Option<Mutex<ProgressDisplay>>,
}

impl Output {
    pub fn new() -> Self {
        let progress = io::stderr().is_terminal().then(|| Mutex::new(ProgressDisplay::new()));
        Self { progress, ..Self::without_progress() }
    }

    pub fn without_progress() -> Self {
        Self { exit: AtomicU8::new(Exit::Answered as u8), progress: None }
    }

    /// Writes `text` as whole lines.
    pub fn print(&self, text: &str) -> CommandResult {
        self.write(format!("{}\n", text.strip_suffix('\n').unwrap_or(text)).as_bytes())
    }

    /// Writes `bytes` at once, so that a program at the other end of a pipe can reply to them.
    pub fn write(&self, bytes: &[u8]) -> CommandResult {
        self.above_bar(|| io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
            .map_err(CommandError::Write)
    }

    pub fn notice(&self, text: &str) {
        self.write_stderr("note", text);
    }

    pub fn error(&self, text: &str, exit: Exit) {
        self.write_stderr("error", text);
        self.raise(exit);
    }

    /// Makes the exit status at least `exit`.
    pub fn raise(&self, exit: Exit) {
        self.exit.fetch_max(exit as u8, Relaxed);
    }

    /// Shows how far some work has come, from 0 to 1, if it is time to.
    pub fn progress(&self, share: f64, message: impl FnOnce() -> String) {
        if let Some(mut progress) = self.lock_progress() {
            progress.show(share, message);
        }
    }

    pub fn finish(self) -> ExitCode {
        if let Some(bar) = self.bar() {
            bar.finish_and_clear();
        }
        ExitCode::from(self.exit.into_inner())
    }

    fn write_stderr(&self, kind: &str, text: &str) {
        // With standard error closed there is nobody left to tell.
        let _ = self.above_bar(|| io::stderr().write_all(format!("{kind}: {text}\n").as_bytes()));
    }

    fn above_bar(&self, write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        match self.bar() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn bar(&self) -> Option<ProgressBar> {
        self.lock_progress()?.bar()
    }

    fn lock_progress(&self) -> Option<MutexGuard<'_, ProgressDisplay>> {
        self.progress.as_ref()?.lock().ok()
    }
}
