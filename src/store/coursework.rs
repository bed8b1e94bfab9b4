//! The browser's copy of what a course platform was told, apart for each of its students.

use ninefold_core::Params;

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

/// A backup's copy, if it is to replace the device's `own`: it has higher marks, or else is later.
/// Of two attempts, one that no platform has stored comes first, since it exists nowhere else.
pub(super) fn improved(own: &str, other: &str) -> Option<String> {
    let [own_head, other_head] =
        [own, other].map(|state| Params::parse(state.split(' ').next().unwrap_or_default()));
    let are_two_attempts = own_head.get("attempt") != other_head.get("attempt");
    let rank = |head: &Params| {
        let number = |name| head.get(name)?.parse::<usize>().ok();
        (are_two_attempts && head.get("stored").is_none(), number("best"), number("serial"))
    };
    (rank(&other_head) > rank(&own_head)).then(|| other.into())
}
