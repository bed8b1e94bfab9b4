//! What a gradebook is told, against fake platforms.

mod any_mishap;
mod code_work;
mod restoration;
mod score_sheet;
mod scorm;
mod shared_computer;
mod splice;

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::gradebook::{CoursePlatform, Report, StudentWork};
use crate::store::fake::FakeStore;

fn student_work(device: &FakeStore) -> StudentWork<'_> {
    static VISITS: AtomicUsize = AtomicUsize::new(0);
    let attempt = format!("{:016}", VISITS.fetch_add(1, Ordering::Relaxed));
    StudentWork::new(device, vec!["week-1".into()], attempt)
}

/// A text that passes for a save of this release.
fn save(name: &str) -> String {
    format!("version=1&check=0 {name}")
}

fn report(name: &str, marks: Option<usize>) -> Report {
    Report { save: Some(save(name)), marks, ..Report::default() }
}

/// Lets the time pass until the gradebook's next alarm, if it has one.
fn wait(gradebook: &mut dyn CoursePlatform) {
    if let Some(due) = gradebook.alarm() {
        gradebook.wake(due);
    }
}
