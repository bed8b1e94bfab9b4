//! Answers go to standard output; notices, errors and progress to standard error.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, MutexGuard};

use indicatif::ProgressBar;

use crate::progress::Progress;

/// The exit status. The highest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Answered,
    Fault,
    Unreadable,
}

pub struct Output {
    exit: Exit,
    /// There is none where nobody watches.
    progress: Option<Arc<Mutex<Progress>>>,
}

impl Output {
    pub fn new() -> Self {
        let progress = io::stderr().is_terminal().then(|| Arc::new(Mutex::new(Progress::new())));
        Self { progress, ..Self::unwatched() }
    }

    /// One that shows no progress, for work whose results are reported elsewhere.
    pub fn unwatched() -> Self {
        Self { exit: Exit::Answered, progress: None }
    }

    /// One for another thread, with the same progress bar. Its exit status counts for nothing.
    pub fn beside(&self) -> Self {
        Self { progress: self.progress.clone(), ..Self::unwatched() }
    }

    /// Writes an answer, at once, so that a program at the other end of a pipe can reply to it.
    pub fn print(&mut self, text: &str) -> io::Result<()> {
        let line = format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
        self.above_bar(|| io::stdout().write_all(line.as_bytes()))
    }

    /// Writes a file's bytes as they are.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.above_bar(|| io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
    }

    pub fn notice(&mut self, text: &str) {
        self.remark("note", text);
    }

    pub fn complain(&mut self, text: &str, exit: Exit) {
        self.remark("error", text);
        self.raise(exit);
    }

    pub fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    /// Shows how far some work has come, from 0 to 1, if it is time to.
    pub fn progress(&mut self, share: f64, message: impl FnOnce() -> String) {
        if let Some(mut progress) = self.locked() {
            progress.show(share, message);
        }
    }

    pub fn finish(self) -> ExitCode {
        if let Some(bar) = self.bar() {
            bar.finish_and_clear();
        }
        ExitCode::from(self.exit as u8)
    }

    fn remark(&self, kind: &str, text: &str) {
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
        self.locked()?.bar()
    }

    fn locked(&self) -> Option<MutexGuard<'_, Progress>> {
        self.progress.as_ref()?.lock().ok()
    }
}

/// `text` without the characters by which a student could control a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// `message`, after the `place` that it is about if that has a name.
pub fn placed(place: &str, message: &str) -> String {
    if place.is_empty() { message.into() } else { format!("{place}: {message}") }
}
