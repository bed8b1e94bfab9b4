//! The progress bar, which all threads share.

use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows no bar. And once a thread has drawn the bar, it is that thread's
/// until it has left it alone for so long.
const QUIET: Duration = Duration::from_millis(300);

/// How often the bar is drawn.
const FRAME: Duration = Duration::from_millis(100);

pub struct ProgressDisplay {
    bar: Option<ProgressBar>,
    drawn: Instant,
    drawer: Option<ThreadId>,
}

impl ProgressDisplay {
    pub fn new() -> Self {
        Self { bar: None, drawn: Instant::now(), drawer: None }
    }

    /// Shows how far some work has come, from 0 to 1, if it is time to.
    pub fn show(&mut self, share: f64, message: impl FnOnce() -> String) {
        let drawer = Some(thread::current().id());
        if self.drawn.elapsed() < if drawer == self.drawer { FRAME } else { QUIET } {
            return;
        }
        (self.drawn, self.drawer) = (Instant::now(), drawer);
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{bar:24.cyan/dim} {elapsed:>3} {wide_msg}");
            ProgressBar::new(1000).with_style(style.expect("the template is valid"))
        });
        bar.set_position((share * 1000.0) as u64);
        bar.set_message(message());
    }

    /// The bar, once it has been shown.
    pub fn bar(&self) -> Option<ProgressBar> {
        self.bar.clone()
    }
}
