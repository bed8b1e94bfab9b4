//! What a student has done on each puzzle of a problem set, and the id that they typed for it.

use super::envelope;
use super::key_value::{Store, Unsaved, fingerprint};

/// One student's work on one puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleWork {
    /// The best marks, once there are any.
    pub marks: Option<usize>,
    /// How many changes came before this one.
    pub serial: usize,
    /// The game. It may be empty.
    pub save: String,
    /// The record of the best win, or else of the game so far. It may be empty.
    pub record: String,
}

impl PuzzleWork {
    /// The best of this and `other`: the higher marks with their record, and the later game.
    #[must_use]
    pub fn merged(self, other: Self) -> Self {
        let (marks, serial) = (self.marks.max(other.marks), self.serial.max(other.serial));
        let by_save = |it: &Self| (!it.save.is_empty(), it.serial, it.save.len());
        let by_record = |it: &Self| (!it.record.is_empty(), it.marks, it.serial);
        let takes = (by_save(&other) > by_save(&self), by_record(&other) > by_record(&self));
        let save = if takes.0 { other.save } else { self.save };
        Self { marks, serial, save, record: if takes.1 { other.record } else { self.record } }
    }
}

pub(super) const WORK: &str = "set-work:";

fn key(slot: &str, owner: &str) -> String {
    format!("{WORK}{slot}:{}", fingerprint(owner))
}

/// The work that `owner` has done on the puzzle in `slot`.
pub fn work(device: &dyn Store, slot: &str, owner: &str) -> PuzzleWork {
    read_work(&device.get(&key(slot, owner)).unwrap_or_default())
}

fn read_work(text: &str) -> PuzzleWork {
    let Ok((head, save)) = envelope::split(text) else { return PuzzleWork::default() };
    PuzzleWork {
        marks: head.number("marks", 0..=100).ok().flatten(),
        serial: envelope::text(&head, "serial").parse().unwrap_or(0),
        save: save.into(),
        record: envelope::text(&head, "record"),
    }
}

pub fn put_work(
    device: &dyn Store,
    slot: &str,
    owner: &str,
    work: &PuzzleWork,
) -> Result<(), Unsaved> {
    device.set(&key(slot, owner), &write_work(work))
}

fn write_work(work: &PuzzleWork) -> String {
    let mut head = envelope::head(None).with("serial", work.serial).with("record", &work.record);
    if let Some(marks) = work.marks {
        head.set("marks", marks);
    }
    envelope::join(&head, &work.save)
}

/// The best of the device's `own` work and a backup's, as it is stored, if that is more than `own`.
pub(super) fn improved(own: &str, other: &str) -> Option<String> {
    let merged = read_work(own).merged(read_work(other));
    (envelope::split(own).is_ok() && merged != read_work(own)).then(|| write_work(&merged))
}

/// The id that was typed for the set in `slot`. It goes with the tab, since computers are shared.
pub fn typed_id(tab: &dyn Store, slot: &str) -> Option<String> {
    tab.get(&format!("set-id:{slot}"))
}

/// Remembers that id, if the tab can.
pub fn put_typed_id(tab: &dyn Store, slot: &str, id: &str) {
    let _ = tab.set(&format!("set-id:{slot}"), id);
}

/// A short name for the puzzle in `slot`, which outlasts a new order of the set.
pub fn short_name(slot: &str) -> String {
    fingerprint(slot)[..6].into()
}
