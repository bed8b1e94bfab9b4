//! Answers go to standard output; notices, errors and progress to standard error.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows no progress bar.
const QUIET: Duration = Duration::from_millis(300);

/// How often the progress bar is drawn.
const FRAME: Duration = Duration::from_millis(100);

/// The exit status. The highest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Answered,
    Fault,
    Unreadable,
}

pub struct Output {
    exit: Exit,
    bar: Option<ProgressBar>,
    /// When the bar is next drawn. It never is where nobody watches.
    next_frame: Option<Instant>,
}

impl Output {
    pub fn new() -> Self {
        let next_frame = io::stderr().is_terminal().then(|| Instant::now() + QUIET);
        Self { next_frame, ..Self::unwatched() }
    }

    /// One that shows no progress, for work whose results are reported elsewhere.
    pub fn unwatched() -> Self {
        Self { exit: Exit::Answered, bar: None, next_frame: None }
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
        let Some(due) = self.next_frame.as_mut().filter(|due| **due <= Instant::now()) else {
            return;
        };
        *due = Instant::now() + FRAME;
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{bar:24.cyan/dim} {elapsed:>3} {wide_msg}");
            ProgressBar::new(1000).with_style(style.expect("the template is valid"))
        });
        bar.set_position((share * 1000.0) as u64);
        bar.set_message(message());
    }

    pub fn finish(self) -> ExitCode {
        if let Some(bar) = self.bar {
            bar.finish_and_clear();
        }
        ExitCode::from(self.exit as u8)
    }

    fn remark(&self, kind: &str, text: &str) {
        // With standard error closed there is nobody left to tell.
        let _ = self.above_bar(|| io::stderr().write_all(format!("{kind}: {text}\n").as_bytes()));
    }

    fn above_bar(&self, write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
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
