//! The browser's copy of what a course platform was told, apart for each of its students.

use super::key_value::{Store, Unsaved, fingerprint};

pub(super) const PREFIX: &str = "coursework:";

fn key(slot: &str, student: &str) -> String {
    format!("{PREFIX}{slot}:{}", fingerprint(student))
}

/// The copy that `student` has of the work in `slot`.
pub fn get(device: &dyn Store, slot: &str, student: &str) -> Option<String> {
    device.get(&key(slot, student))
}

pub fn put(device: &dyn Store, slot: &str, student: &str, state: &str) -> Result<(), Unsaved> {
    device.set(&key(slot, student), state)
}

pub fn remove(device: &dyn Store, slot: &str, student: &str) {
    device.remove(&key(slot, student));
}
